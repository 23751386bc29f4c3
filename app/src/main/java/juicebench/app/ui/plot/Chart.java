package juicebench.app.ui.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.event.EventHandler;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;

/** Lanes on one axis of time, with the playhead. A click or a drag moves the playhead. */
public final class Chart extends Region {
    private static final double AXIS_HEIGHT = 16;
    private static final double RIGHT_MARGIN = 14;
    private static final double LEAST_LANE_HEIGHT = 48;
    private static final double LEAST_LABEL_GAP = 64;
    private static final List<Integer> LABEL_TICKS = List.of(1, 3, 6, 15, 30, 60, 120, 300, 600, 1800, 3600);

    private final Group axis = new Group();
    private final Region playhead = new Region();
    // JavaFX never frees the cache of a node that is thrown away, so these pass from lane to lane.
    private final List<Group> drawings = new ArrayList<>();
    private List<Lane> lanes = List.of();
    private int first;
    private int last = 1;
    private int tick;

    public Chart(IntConsumer scrubTo) {
        setId("chart");
        playhead.getStyleClass().add("playhead");
        playhead.setManaged(false);
        axis.setManaged(false);
        EventHandler<MouseEvent> scrub = event -> scrubTo.accept(first
                + (int) Math.round(Range.UNIT.clamp((event.getX() - Lane.GUTTER) / plotWidth()) * (last - first)));
        setOnMousePressed(scrub);
        setOnMouseDragged(scrub);
        layoutBoundsProperty().addListener((property, before, now) -> drawAxis());
    }

    public void setLanes(List<Lane> shown) {
        lanes = shown;
        for (int i = 0; i < lanes.size(); i++) {
            if (i == drawings.size()) {
                Group drawing = new Group();
                // The playhead passes over it sixty times a second, and tracing the lines again each time is slow in
                // software.
                drawing.setCache(true);
                drawing.setManaged(false);
                drawings.add(drawing);
            }
            lanes.get(i).drawInto(drawings.get(i));
        }
        getChildren().setAll(axis, playhead);
        getChildren().addAll(lanes);
        setMinHeight(AXIS_HEIGHT + LEAST_LANE_HEIGHT * lanes.size());
    }

    public void setTicks(int firstTick, int lastTick) {
        if (firstTick != first || lastTick != last) {
            first = firstTick;
            last = lastTick;
            drawAxis();
        }
    }

    public void movePlayhead(int to) {
        tick = to;
        playhead.setVisible(tick >= first && tick <= last);
        playhead.resizeRelocate(xOf(tick), 0, 1, getHeight() - AXIS_HEIGHT);
    }

    private void drawAxis() {
        int gap = LABEL_TICKS.stream()
                .filter(ticks -> plotWidth() * ticks / (last - first) >= LEAST_LABEL_GAP)
                .findFirst()
                .orElse(last);
        axis.getChildren().clear();
        for (int at = (first + gap - 1) / gap * gap; at <= last; at += gap) {
            Region rule = new Region();
            rule.getStyleClass().add("rule");
            rule.setManaged(false);
            rule.resizeRelocate(xOf(at), 0, 1, getHeight() - AXIS_HEIGHT + 2);
            Label time = Widgets.label(Lane.spell(at * Simulation.TICK) + " s", "moment");
            time.setManaged(false);
            time.resizeRelocate(xOf(at) - LEAST_LABEL_GAP / 2, getHeight() - AXIS_HEIGHT + 2, LEAST_LABEL_GAP, 12);
            axis.getChildren().addAll(rule, time);
        }
        movePlayhead(tick);
    }

    private double xOf(int at) {
        return Math.floor(Lane.GUTTER + plotWidth() * (at - first) / (last - first));
    }

    private double plotWidth() {
        return Math.max(1, getWidth() - Lane.GUTTER - RIGHT_MARGIN);
    }

    @Override
    protected void layoutChildren() {
        double height = Math.floor((getHeight() - AXIS_HEIGHT) / Math.max(1, lanes.size()));
        for (int i = 0; i < lanes.size(); i++) {
            lanes.get(i).resizeRelocate(0, i * height, getWidth() - RIGHT_MARGIN, height);
        }
    }

    // It fills what it is given, and must not hold on to an earlier size.
    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return getMinHeight();
    }
}
