package juicebench.app.ui.stack;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.watch.Settable;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.stack.edit.EventJson;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.run.StackTimes;

/** What the pointer and the keys do on a stack's timeline. A drag goes by the layout that it began in, which so holds still. */
final class LaneInput {
    private static final double SNAP_SECONDS = 0.005;

    /** The place of the event that the keys act on. With none, they act on the picked effect. */
    final Settable<OptionalInt> marker = new Settable<>(OptionalInt.empty());

    private final StackActions actions;
    private final OpenStack stack;
    private final Timeline timeline;
    private final Supplier<LaneLayout> layout;
    private DoubleConsumer dragging = x -> {};

    LaneInput(StackActions actions, Timeline timeline, Supplier<LaneLayout> layout) {
        this.actions = actions;
        this.timeline = timeline;
        this.layout = layout;
        stack = actions.stack();
    }

    Cursor cursorAt(double x, double y) {
        return layout.get()
                .barAt(x, y)
                .filter(bar -> bar.event().isPresent())
                .map(bar -> bar.isEndAt(x) ? Cursor.H_RESIZE : Cursor.MOVE)
                .orElseGet(() -> layout.get().markerAt(x, y).isPresent() ? Cursor.MOVE : Cursor.DEFAULT);
    }

    void press(MouseEvent event) {
        LaneLayout began = layout.get();
        double from = event.getX();
        marker.set(began.markerAt(from, event.getY()));
        Optional<LaneLayout.Bar> bar = began.barAt(from, event.getY());
        stack.ids().stream()
                .skip(Math.max(0, began.laneAt(event.getY())))
                .limit(event.getY() < LaneLayout.MARKER_ROW ? 0 : 1)
                .forEach(stack::pick);
        if (marker.get().isPresent()) {
            int place = marker.get().getAsInt();
            double time = events().get(place).time();
            dragging = x -> moveMarker(place, began.secondsAt(began.xOf(time) + x - from));
        } else if (bar.filter(found -> found.event().isPresent()).isPresent()) {
            dragging = x -> dragBar(began, bar.get(), from, x);
        } else {
            dragging = x -> timeline.scrubTo((int) Math.round(began.secondsAt(x) * Simulation.TICKS_PER_SECOND));
        }
    }

    void drag(MouseEvent event) {
        if (!event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            dragging.accept(event.getX());
        }
    }

    void doubleClick(MouseEvent event) {
        if (marker.get().isPresent()) {
            editMarker();
        } else if (event.getY() < LaneLayout.MARKER_ROW) {
            addAt(event.getX());
        }
    }

    List<MenuItem> menuAt(double x) {
        return marker.get().isPresent()
                ? List.of(
                        Widgets.menuItem("Change the event…", this::editMarker),
                        Widgets.menuItem("Delete the event", this::deleteMarker))
                : List.of(Widgets.menuItem("Add an event here…", () -> addAt(x)));
    }

    void keyPressed(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT, RIGHT -> nudge(event.getCode() == KeyCode.LEFT ? -1 : 1, event.isShiftDown());
            case UP, DOWN -> walk(event.getCode() == KeyCode.UP ? -1 : 1);
            case ENTER -> editMarker();
            case DELETE, BACK_SPACE -> deleteMarker();
            case SPACE -> timeline.togglePlay();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void dragBar(LaneLayout began, LaneLayout.Bar bar, double from, double x) {
        StackedEffect effect = bar.effect();
        Arrangement.Event event = bar.event().orElseThrow();
        StackTimes.Bar was = began.times().barOf(effect, event);
        double moved = began.secondsAt(began.xOf(was.end()) + x - from) - began.secondsAt(began.xOf(was.end()));
        double delay = effect.values().get(Timing.DELAY);
        if (bar.isEndAt(from)) {
            double length = began.times().between(effect, event, was.end() + moved) - delay;
            stack.edit(
                    "length",
                    StackEdits.lasting(
                            began.document(),
                            effect,
                            Numbers.snap(length, SNAP_SECONDS),
                            event.strength(),
                            began.subject()));
        } else {
            double start = was.start()
                    + began.secondsAt(began.xOf(was.start()) + x - from)
                    - began.secondsAt(began.xOf(was.start()));
            setDelay(began.document(), effect, Numbers.snap(began.times().between(effect, event, start), SNAP_SECONDS));
        }
    }

    /** By a hundredth of a second. With Shift, it is the length that changes. */
    private void nudge(int steps, boolean ofLength) {
        if (pickedMarker().isPresent()) {
            int place = pickedMarker().getAsInt();
            moveMarker(place, (events().get(place).tick() + steps * (ofLength ? 6 : 1)) * Simulation.TICK);
            return;
        }
        stack.pickedEffect().filter(StackedEffect::canPlay).ifPresent(effect -> {
            if (ofLength) {
                stack.edit(
                        "length",
                        StackEdits.lasting(
                                stack.document(),
                                effect,
                                effect.length(1, stack.subject()) + 0.01 * steps,
                                1,
                                stack.subject()));
            } else {
                setDelay(
                        stack.document(),
                        effect,
                        Numbers.snap(effect.values().get(Timing.DELAY) + 0.01 * steps, 0.001));
            }
        });
    }

    /** The markers come before the effects. */
    private void walk(int steps) {
        int markers = events().size();
        int now = pickedMarker()
                .orElseGet(() ->
                        markers + stack.picked().get().map(stack.ids()::indexOf).orElse(0));
        int next = Math.max(0, Math.min(now + steps, markers + stack.ids().size() - 1));
        marker.set(next < markers ? OptionalInt.of(next) : OptionalInt.empty());
        stack.ids().stream()
                .skip(Math.max(0, next - markers))
                .limit(next < markers ? 0 : 1)
                .forEach(stack::pick);
    }

    private void setDelay(Document document, StackedEffect effect, double seconds) {
        stack.edit(
                "delay",
                StackEdits.with(
                        document, effect, Timing.DELAY, Timing.DELAY.limits().clamp(seconds)));
    }

    private void moveMarker(int place, double seconds) {
        stack.setEvent(place, Optional.of(events().get(place).at(onTick(seconds))));
    }

    private void addAt(double x) {
        actions.addEvent(onTick(layout.get().secondsAt(x)));
    }

    private void editMarker() {
        pickedMarker().ifPresent(place -> actions.editEvent(place, events().get(place)));
    }

    private void deleteMarker() {
        pickedMarker().ifPresent(place -> stack.setEvent(place, Optional.empty()));
        marker.set(OptionalInt.empty());
    }

    /** An undo may have taken it away. */
    private OptionalInt pickedMarker() {
        return marker.get().stream().filter(place -> place < events().size()).findFirst();
    }

    private List<Arrangement.Event> events() {
        return stack.document().arrangement().events();
    }

    private static double onTick(double seconds) {
        return EventJson.TIME.limits().clamp(Numbers.snap(Numbers.snap(seconds, Simulation.TICK), 0.001));
    }
}
