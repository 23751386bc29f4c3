package juicebench.app.ui.stack;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.workspace.flash.FlashFindings;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.run.HandFiring;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** The Timeline tab: a marker for each event, and under them a lane of bars for each effect. Hidden, it does no work. */
public final class StackLanes extends ScrollPane {
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass SILENT = PseudoClass.getPseudoClass("silent");

    private final OpenStack stack;
    private final Timeline timeline;
    private final Watched<FlashFindings> flashes;
    private final Watched<Boolean> shown;
    private final Pane lanes = new Pane();
    private final LaneParts parts = new LaneParts();
    private final Region playhead = new Region();
    private final LaneInput input;
    private final Watched<List<Arrangement.Event>> byHand;
    private @Nullable LaneLayout layout;
    private List<Object> drawn = List.of();
    private boolean awaited;

    public StackLanes(StackActions actions, Timeline timeline, Watched<FlashFindings> flashes, Watched<Boolean> shown) {
        this.flashes = flashes;
        this.timeline = timeline;
        this.shown = shown;
        stack = actions.stack();
        input = new LaneInput(actions, timeline, () -> requireNonNull(layout));
        byHand = timeline.recording()
                .map(played -> played.filter(unused -> stack.inFront().get())
                        .map(recording -> HandFiring.eventsIn(recording, stack.document()))
                        .orElse(List.of()));
        lanes.setId("lanes");
        lanes.setFocusTraversable(true);
        lanes.setAccessibleText("Events and effects in time");
        lanes.setAccessibleHelp(
                "Up and Down pick an event or an effect. Left and Right move it, and with Shift they change its length.");
        playhead.getStyleClass().add("playhead");
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        lanes.getChildren().addAll(parts, playhead);
        setContent(lanes);
        setFocusTraversable(false);
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        ContextMenu menu = new ContextMenu();
        lanes.setOnMouseMoved(event -> lanes.setCursor(input.cursorAt(event.getX(), event.getY())));
        lanes.setOnMousePressed(event -> {
            menu.hide();
            lanes.requestFocus();
            input.press(event);
            event.consume();
        });
        lanes.setOnMouseDragged(input::drag);
        // A busy system may drop the last move before the release.
        lanes.setOnMouseReleased(input::drag);
        lanes.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                input.doubleClick(event);
            }
        });
        lanes.setOnContextMenuRequested(event -> {
            menu.getItems().setAll(input.menuAt(event.getX()));
            menu.show(lanes, event.getScreenX(), event.getScreenY());
        });
        lanes.setOnKeyPressed(input::keyPressed);
        Stream.of(stack.changes(), timeline.span(), byHand, flashes, shown, input.marker)
                .forEach(cause -> cause.listen(this::refreshSoon));
        layoutBoundsProperty().addListener((property, before, now) -> refresh());
        timeline.position().listen(this::placePlayhead);
        refresh();
    }

    @Override
    public void requestFocus() {
        lanes.requestFocus();
    }

    /** A drag may make several edits for each frame. */
    private void refreshSoon() {
        if (!awaited) {
            awaited = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        awaited = false;
        if (!shown.get() || !stack.inFront().get()) {
            return;
        }
        Document document = stack.document();
        List<Object> now = List.of(
                document,
                byHand.get(),
                flashes.get(),
                stack.subject(),
                timeline.span().get(),
                getLayoutBounds(),
                stack.picked().get(),
                input.marker.get());
        if (now.equals(drawn)) {
            return;
        }
        drawn = now;
        LaneLayout placed = LaneLayout.of(
                document, byHand.get(), stack.subject(), timeline.span().get(), Math.max(100, getWidth()), getHeight());
        layout = placed;
        lanes.setMinHeight(
                LaneLayout.MARKER_ROW + LaneLayout.LEAST_LANE * stack.ids().size());

        PlayableStack playing = PlayableStack.of(document);
        parts.draw(() -> {
            drawSeconds(placed);
            drawFlashes(placed);
            for (int lane = 0; lane < stack.ids().size(); lane++) {
                drawLane(placed, lane, playing.plays(stack.ids().get(lane)));
            }
            drawMarkers(placed, placed.events());
        });
        placePlayhead();
    }

    /** No more than ten or so, at round times. */
    private void drawSeconds(LaneLayout placed) {
        double seconds = placed.span() * Simulation.TICK;
        double stride = DoubleStream.of(0.5, 1, 2, 5, 10)
                .filter(each -> seconds / each <= 10)
                .findFirst()
                .orElse(30);
        for (double time = stride; time < seconds; time += stride) {
            double x = placed.xOf(time);
            parts.region(
                    "second-line", new Box(x, 0, 1, placed.topOf(stack.ids().size())));
            parts.label("lane-name", Numbers.format(time) + " s", new Box(x + 3, 0, 40, LaneLayout.MARKER_ROW));
        }
    }

    private void drawFlashes(LaneLayout placed) {
        for (FlashReport.Stretch past : flashes.get().stretches()) {
            double x = placed.xOf(past.from());
            parts.region(
                    "flashing",
                    new Box(
                            x,
                            0,
                            placed.xOf(past.to()) - x,
                            placed.topOf(stack.ids().size())));
        }
    }

    private void drawLane(LaneLayout placed, int lane, boolean plays) {
        StackedEffect effect = stack.effects().get(lane);
        boolean picked = stack.picked().get().equals(Optional.of(effect.id()))
                && input.marker.get().isEmpty();
        if (picked) {
            parts.region("picked-lane", new Box(0, placed.topOf(lane), placed.width(), placed.laneHeight()));
        }
        List<LaneLayout.Bar> bars = placed.barsOf(lane);
        for (LaneLayout.Bar bar : bars) {
            Region region =
                    parts.region("bar " + effect.kind().about().actsOn().name().toLowerCase(Locale.ROOT), bar.box());
            region.pseudoClassStateChanged(SILENT, !plays);
            region.setId("bar-" + effect.id());
        }
        boolean waitsInVain = bars.isEmpty() && effect.canPlay();
        // After the first bar that has room for it.
        double end = IntStream.range(0, bars.size())
                .filter(i -> i == bars.size() - 1
                        || bars.get(i + 1).box().x()
                                > bars.get(i).end() + 6 * effect.id().length() + 8)
                .mapToObj(bars::get)
                .findFirst()
                .filter(bar -> bar.event().isPresent())
                .map(LaneLayout.Bar::end)
                .orElse(placed.xOf(0));

        boolean onBar = !bars.isEmpty() && (bars.get(0).event().isEmpty() || end > placed.width() - 80);
        parts.label(
                        onBar && plays ? "name-on-bar" : "lane-name of-effect",
                        effect.id()
                                + (waitsInVain ? ": no marker for " + effect.event() : "")
                                + (flashes.get().blames(effect.id()) ? ": too many flashes" : ""),
                        new Box(
                                onBar ? bars.get(0).box().x() + 4 : end + 4,
                                placed.topOf(lane),
                                220,
                                placed.laneHeight()))
                .pseudoClassStateChanged(PICKED, picked);
    }

    private void drawMarkers(LaneLayout placed, List<Arrangement.Event> events) {
        if (events.isEmpty()) {
            parts.label(
                    "lane-name",
                    "Double-click here to add an event",
                    new Box(placed.xOf(0), 0, 300, LaneLayout.MARKER_ROW));
        }
        for (int place = 0; place < events.size(); place++) {
            Arrangement.Event event = events.get(place);
            double x = placed.xOf(event.time());
            parts.region(
                    "marker-line", new Box(x, 2, 1, placed.topOf(stack.ids().size())));
            boolean isHeard =
                    stack.effects().stream().anyMatch(effect -> effect.event().equals(event.name()));
            String text = event.name()
                    + (event.strength() == 1 ? "" : " x" + Numbers.format(event.strength()))
                    + (place >= stack.document().arrangement().events().size() ? ", by hand" : "")
                    + (isHeard ? "" : ": no effect");
            Label flag = parts.label(
                    "marker", text, new Box(x, 2, Math.min(160, 10 + 6.2 * text.length()), LaneLayout.MARKER_ROW - 3));
            flag.setId("marker-" + place);
            flag.pseudoClassStateChanged(PICKED, input.marker.get().equals(OptionalInt.of(place)));
        }
    }

    private void placePlayhead() {
        if (layout != null && shown.get()) {
            playhead.resizeRelocate(
                    layout.xOf(timeline.position().get() * Simulation.TICK),
                    0,
                    1,
                    Math.max(getHeight(), lanes.getMinHeight()));
        }
    }
}
