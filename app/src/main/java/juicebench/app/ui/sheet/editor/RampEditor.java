package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.Widgets;
import juicebench.effects.curve.ColourRamp;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Range;

/** A band of colour with draggable stops, and a colour editor for the selected one. */
public final class RampEditor extends VBox implements Editor<ColourRamp> {
    private static final double INSET = 7;
    private static final double LEAST_GAP = 0.03;

    private final Link<ColourRamp> link;
    private final Pane band = new Pane();
    private final ColourEditor colour;
    private final List<Knob> knobs = new ArrayList<>();
    private ColourRamp ramp = ColourRamp.solid(0);
    private int selected;

    public RampEditor(Link<ColourRamp> link, EditorHost host) {
        super(4);
        this.link = link;
        colour = new ColourEditor(
                link.part(
                        "stop",
                        picked -> changed(stops -> stops.set(
                                selected,
                                new ColourRamp.Stop(stops.get(selected).position(), picked)))),
                host);
        band.getStyleClass().add("ramp-band");
        // Tab would select each later stop on its way there.
        band.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                colour.lookup(".value-field").requestFocus();
            }
        });
        band.widthProperty().addListener((property, before, now) -> select(selected));
        band.heightProperty().addListener((property, before, now) -> select(selected));
        band.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && knobs.size() < RampParam.MOST_STOPS) {
                double position = positionAt(event.getX());
                selected = (int) ramp.stops().stream()
                        .filter(stop -> stop.position() <= position)
                        .count();
                link.edit().accept(changed(stops -> stops.add(new ColourRamp.Stop(position, ramp.at(position)))));
            }
        });

        getChildren()
                .addAll(band, colour, Widgets.paragraph("Double-click adds a stop, right-click removes it", "note"));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(ColourRamp value) {
        if (value.equals(ramp) && !knobs.isEmpty()) {
            return;
        }
        ramp = value;
        List<Stop> stops = value.stops().stream()
                .map(stop -> new Stop(stop.position(), Images.colour(stop.colour())))
                .toList();
        band.setBackground(new Background(new BackgroundFill(
                new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops),
                new CornerRadii(4),
                new Insets(0, INSET, 0, INSET))));
        Knob.keepCount(
                knobs,
                band,
                stops.size(),
                index -> new Knob(
                        link.name() + " stop " + (index + 1),
                        "knob",
                        6,
                        () -> select(index),
                        to -> move(index, to),
                        () -> remove(index)));
        select(Math.min(selected, stops.size() - 1));
    }

    private void select(int index) {
        selected = index;
        colour.show(ramp.stops().get(index).colour());
        for (int i = 0; i < knobs.size(); i++) {
            knobs.get(i)
                    .centreOn(new Point2D(
                            INSET + ramp.stops().get(i).position() * (band.getWidth() - 2 * INSET),
                            band.getHeight() / 2));
            knobs.get(i).setSelected(i == index);
        }
    }

    private void move(int index, Point2D to) {
        link.edit().accept(changed(stops -> {
            // Short of its neighbours, so that it cannot hide under one.
            double from = index == 0 ? 0 : stops.get(index - 1).position() + LEAST_GAP;
            double until = index == stops.size() - 1 ? 1 : stops.get(index + 1).position() - LEAST_GAP;
            double position = from > until
                    ? stops.get(index).position()
                    : Numbers.snap(new Range(from, until).clamp(positionAt(to.getX())), 0.01);
            stops.set(
                    index,
                    new ColourRamp.Stop(
                            Range.UNIT.clamp(position), stops.get(index).colour()));
        }));
    }

    private void remove(int index) {
        if (knobs.size() > 1) {
            link.edit().accept(changed(stops -> stops.remove(index)));
        }
    }

    private ColourRamp changed(Consumer<List<ColourRamp.Stop>> edit) {
        List<ColourRamp.Stop> stops = new ArrayList<>(ramp.stops());
        edit.accept(stops);
        return new ColourRamp(stops);
    }

    private double positionAt(double x) {
        return Range.UNIT.clamp(Numbers.snap((x - INSET) / (band.getWidth() - 2 * INSET), 0.01));
    }
}
