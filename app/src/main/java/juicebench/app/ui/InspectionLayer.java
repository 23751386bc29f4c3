package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import juicebench.app.engine.LiveFrame;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Vec;
import org.kordamp.ikonli.feather.Feather;

/** Takes the pointer while inspecting: the wheel zooms, a drag pans, and a frame marks the pixel that is read. */
final class InspectionLayer extends Pane {
    private final Workbench bench;
    private final Viewport viewport;
    private final Inspection inspection;
    private final List<Region> outlines = List.of(new Region(), new Region());
    private final Notches wheel = new Notches();
    private Point2D grabbedAt = Point2D.ZERO;
    private Vec centreWhenGrabbed = Vec.ZERO;

    InspectionLayer(Workbench bench, Viewport viewport, Inspection inspection) {
        this.bench = bench;
        this.viewport = viewport;
        this.inspection = inspection;
        setId("inspection");
        visibleProperty().bind(inspection.on);
        for (Region outline : outlines) {
            outline.getStyleClass().add("loupe");
            outline.setManaged(false);
            outline.setMouseTransparent(true);
        }
        getChildren().addAll(outlines);
        setOnMouseMoved(event -> inspection.putLoupeAt(inScene(event.getX(), event.getY())));
        setOnMousePressed(event -> {
            grabbedAt = new Point2D(event.getX(), event.getY());
            centreWhenGrabbed = inspection.centre();
        });
        setOnMouseDragged(event -> {
            Vec moved = new Vec(event.getX() - grabbedAt.getX(), event.getY() - grabbedAt.getY());
            inspection.centreOn(centreWhenGrabbed.minus(
                    moved.times(1 / viewport.arrangement.get().scale())));
        });
        viewport.addEventFilter(ScrollEvent.SCROLL, event -> {
            int notch = inspection.on.get() || event.isShortcutDown() ? wheel.turn(event.getDeltaY()) : 0;
            if (notch != 0) {
                Vec point = inScene(event.getX(), event.getY());
                inspection.zoomAbout(point, notch);
                inspection.putLoupeAt(point);
            }
        });
        viewport.loupe.addListener((property, before, now) -> placeOutlines());
        viewport.arrangement.addListener((property, before, now) -> placeOutlines());
    }

    ToolStrip strip(Captures captures) {
        return new ToolStrip("Inspect", inspection.on, () -> inspection.on.set(false), () -> controls(captures));
    }

    private List<Node> controls(Captures captures) {
        Button zoom = Widgets.textButton("zoom", "", "Fit the scene to the window", inspection::fit);
        zoom.textProperty().bind(viewport.arrangement.map(now -> Math.round(100 * now.zoom()) + "%"));
        Label place = Widgets.label("", "quiet");
        place.setId("loupe-place");
        place.textProperty()
                .bind(viewport.loupe.map(loupe ->
                        loupe.map(at -> (int) at.x() + ", " + (int) at.y()).orElse("")));
        ToggleButton ghosts = new ToggleButton("Ghosts");
        ghosts.setId("ghosts");
        Widgets.explain(ghosts, "Shows the subject at the last four tenths of a second");
        ghosts.selectedProperty().bindBidirectional(viewport.ghosts);
        return List.of(
                Widgets.iconButton("zoom-out", Feather.ZOOM_OUT, "Zoom out", () -> inspection.zoom(-1)),
                zoom,
                Widgets.iconButton("zoom-in", Feather.ZOOM_IN, "Zoom in", () -> inspection.zoom(1)),
                place,
                reading(Comparison.A),
                reading(Comparison.B),
                Widgets.spacer(),
                ghosts,
                Widgets.iconButton(
                        "screenshot",
                        Feather.CAMERA,
                        "Save a screenshot",
                        () -> bench.notices().attempt(captures::saveScreenshot)),
                Widgets.iconButton(
                        "copy-frame",
                        Feather.COPY,
                        "Copy the frame",
                        () -> bench.notices().attempt(captures::copyFrame)));
    }

    /** One side's colour under the loupe. */
    private Label reading(int place) {
        Rectangle swatch = new Rectangle(14, 14);
        swatch.getStyleClass().add("loupe-swatch");
        Label label = new Label("", swatch);
        label.setId("colour-" + place);
        label.getStyleClass().add("loupe-colour");
        label.setMinWidth(USE_PREF_SIZE);
        label.managedProperty().bind(label.visibleProperty());
        viewport.onFrame(frame -> {
            OptionalInt colour =
                    frame.picture(place).map(LiveFrame.Picture::colour).orElse(OptionalInt.empty());
            String side = bench.tool.get() != Tool.COMPARE ? "" : place == Comparison.A ? "A " : "B ";
            label.setVisible(colour.isPresent());
            colour.ifPresent(argb -> {
                swatch.setFill(Images.colour(argb));
                label.setText(side + ColourParam.format(argb));
            });
        });
        return label;
    }

    private Vec inScene(double x, double y) {
        Arrangement arrangement = viewport.arrangement.get();
        Point2D point = new Point2D(x, y);
        return arrangement.toScene(arrangement.paneAt(point), point);
    }

    private void placeOutlines() {
        Arrangement arrangement = viewport.arrangement.get();
        Optional<Vec> pixel =
                viewport.loupe.get().filter(at -> arrangement.part().contains(at.x() + 0.5, at.y() + 0.5));
        for (int i = 0; i < outlines.size(); i++) {
            Region outline = outlines.get(i);
            outline.setVisible(pixel.isPresent() && i < arrangement.panes().size());
            if (outline.isVisible()) {
                Point2D corner = arrangement.fromScene(arrangement.panes().get(i), pixel.orElseThrow());
                outline.resizeRelocate(
                        corner.getX() - 2, corner.getY() - 2, arrangement.scale() + 4, arrangement.scale() + 4);
            }
        }
    }
}
