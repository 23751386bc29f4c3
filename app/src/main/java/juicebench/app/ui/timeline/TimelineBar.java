package juicebench.app.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import juicebench.app.flash.DocumentMeter;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.workspace.flash.FlashFindings;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.playback.LoopRange;

/** The strip under the scene: drag it to scrub, and drag with Shift to mark a loop. */
final class TimelineBar extends Region {
    private static final double MARGIN = 10;
    private static final double MIDDLE = 11;
    private static final double GRIP = 6;
    private static final double LEAST_MARK_GAP = 24;
    private static final List<Integer> MARK_SECONDS = List.of(1, 2, 5, 10, 30);

    private final Timeline timeline;
    private final Region track = part("track");
    private final Region played = part("played");
    private final Region progress = part("progress");
    private final Region looped = part("looped");
    private final Region loopFrom = part("loop-from");
    private final Region loopTo = part("loop-to");
    private final Region head = part("head");
    private final Group marks = new Group();
    private final Group flashing = new Group();
    private final Watched<FlashFindings> flashes;
    // While a loop's end is dragged, the tick of its other end.
    private OptionalInt fixedEnd = OptionalInt.empty();

    TimelineBar(Playback playback, Timeline timeline, Watched<FlashFindings> flashes) {
        this.flashes = flashes;
        this.timeline = timeline;
        setId("timeline");
        setAccessibleRole(AccessibleRole.SLIDER);
        setAccessibleText("Timeline");
        setFocusTraversable(true);
        Tooltip.install(this, new Tooltip("Drag to scrub. Drag with Shift to mark a loop."));
        marks.setManaged(false);
        flashing.setManaged(false);
        getChildren().addAll(looped, marks, track, played, flashing, progress, loopFrom, loopTo, head);

        widthProperty().addListener((property, before, now) -> placeAll());
        timeline.span().listen(this::placeAll);
        timeline.loop().listen(this::placeLoop);
        timeline.recording().listen(this::placePlayed);
        timeline.position().listen(this::placeHead);
        flashes.listen(this::placeFlashes);
        playback.seekProgress().onChange(now -> {
            progress.setVisible(now < 1);
            stretch(progress, 0, (int) (now * timeline.position().get()), 4);
        });
        setOnMousePressed(this::grab);
        setOnMouseDragged(this::drag);
        // A busy system may drop the last move before the release.
        setOnMouseReleased(event -> {
            if (!event.isStillSincePress()) {
                drag(event);
            }
        });
        setOnKeyPressed(this::keyPressed);
    }

    double xOf(int tick) {
        return Math.rint(MARGIN
                + (getWidth() - 2 * MARGIN)
                        * Math.min(1, (double) tick / timeline.span().get()));
    }

    private int tickAt(double x) {
        return (int) Math.round(
                (x - MARGIN) / (getWidth() - 2 * MARGIN) * timeline.span().get());
    }

    private void grab(MouseEvent event) {
        Optional<LoopRange> loop = timeline.loop().get();
        double toFrom =
                loop.map(range -> Math.abs(xOf(range.from()) - event.getX())).orElse(GRIP + 1);
        double toEnd =
                loop.map(range -> Math.abs(xOf(range.to()) - event.getX())).orElse(GRIP + 1);
        if (event.isShiftDown()) {
            fixedEnd = OptionalInt.of(tickAt(event.getX()));
        } else if (loop.isPresent() && Math.min(toFrom, toEnd) <= GRIP) {
            fixedEnd =
                    OptionalInt.of(toFrom < toEnd ? loop.get().to() : loop.get().from());
        } else {
            fixedEnd = OptionalInt.empty();
            drag(event);
        }
    }

    private void drag(MouseEvent event) {
        int tick = tickAt(event.getX());
        fixedEnd.ifPresentOrElse(other -> timeline.loopBetween(tick, other), () -> timeline.scrubTo(tick));
    }

    private void keyPressed(KeyEvent event) {
        int stride = event.isShiftDown() ? Simulation.TICKS_PER_SECOND : 1;
        int now = Math.min(timeline.position().get(), timeline.span().get());
        switch (event.getCode()) {
            case LEFT -> timeline.scrubTo(now - stride);
            case RIGHT -> timeline.scrubTo(now + stride);
            case HOME -> timeline.scrubTo(0);
            case END -> timeline.scrubTo(timeline.span().get());
            case SPACE -> timeline.togglePlay();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void placeAll() {
        int span = timeline.span().get();
        stretch(track, 0, span, 4);
        int gap = MARK_SECONDS.stream()
                .map(seconds -> seconds * Simulation.TICKS_PER_SECOND)
                .filter(ticks -> xOf(ticks) - MARGIN >= LEAST_MARK_GAP)
                .findFirst()
                .orElse(span);
        marks.getChildren().clear();
        for (int tick = gap; tick < span; tick += gap) {
            Region mark = part("mark");
            mark.resizeRelocate(xOf(tick), MIDDLE + 3, 1, 3);
            marks.getChildren().add(mark);
        }
        placeLoop();
        placePlayed();
        placeFlashes();
        placeHead();
    }

    private void placeFlashes() {
        flashing.getChildren().clear();
        for (FlashReport.Stretch past : flashes.get().stretches()) {
            Region mark = part("flashing");
            stretch(mark, DocumentMeter.tickAt(past.from()), DocumentMeter.tickAt(past.to()), 10);
            flashing.getChildren().add(mark);
        }
    }

    private void placeLoop() {
        Optional<LoopRange> loop = timeline.loop().get();
        List.of(looped, loopFrom, loopTo).forEach(each -> each.setVisible(loop.isPresent()));
        loop.ifPresent(range -> {
            stretch(looped, range.from(), range.to(), 14);
            loopFrom.resizeRelocate(xOf(range.from()) - GRIP, MIDDLE - 7, 2 * GRIP, 14);
            loopTo.resizeRelocate(xOf(range.to()) - GRIP, MIDDLE - 7, 2 * GRIP, 14);
        });
    }

    private void placePlayed() {
        played.setVisible(timeline.recording().get().isPresent());
        timeline.recording().get().ifPresent(recording -> stretch(played, recording.from(), recording.end(), 4));
    }

    private void placeHead() {
        head.resizeRelocate(xOf(timeline.position().get()) - 6, MIDDLE - 6, 12, 12);
    }

    private void stretch(Region part, int from, int to, double height) {
        part.resizeRelocate(xOf(from), MIDDLE - height / 2, xOf(to) - xOf(from), height);
    }

    private static Region part(String styleClass) {
        Region part = new Region();
        part.getStyleClass().add(styleClass);
        part.setManaged(false);
        return part;
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case VALUE -> timeline.position().get() * Simulation.TICK;
            case MIN_VALUE -> 0.0;
            case MAX_VALUE -> timeline.span().get() * Simulation.TICK;
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }
}
