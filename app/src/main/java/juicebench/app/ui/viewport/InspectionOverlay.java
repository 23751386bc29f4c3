package juicebench.app.ui.viewport;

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
import juicebench.app.ui.widget.ToolStrip;
import juicebench.app.ui.widget.WheelNotches;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Vec;
import org.kordamp.ikonli.feather.Feather;

/** Takes the pointer while inspecting: the wheel zooms, a drag pans, and a frame marks the pixel that is read. */
public final class InspectionOverlay extends Pane {
    private final Comparison comparison;
    private final Playback playback;
    private final Notices notices;
    private final Viewport viewport;
    private final Inspection inspection;
    private final List<Region> outlines = List.of(new Region(), new Region());
    private final WheelNotches wheel = new WheelNotches();
    private Point2D grabbedAt = Point2D.ZERO;
    private Vec centreWhenGrabbed = Vec.ZERO;

    public InspectionOverlay(
            Comparison comparison, Playback playback, Notices notices, Viewport viewport, Inspection inspection) {
        this.comparison = comparison;
        this.playback = playback;
        this.notices = notices;
        this.viewport = viewport;
        this.inspection = inspection;
        setId("inspection");
        inspection.on.follow(this::setVisible);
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
                    moved.times(1 / viewport.panes().get().scale())));
        });
        viewport.addEventFilter(ScrollEvent.SCROLL, event -> {
            int notch = inspection.on.get() || event.isShortcutDown() ? wheel.turn(event.getDeltaY()) : 0;
            if (notch != 0) {
                Vec point = inScene(event.getX(), event.getY());
                inspection.zoomAbout(point, notch);
                inspection.putLoupeAt(point);
            }
        });
        viewport.loupe.listen(this::placeOutlines);
        viewport.panes().listen(this::placeOutlines);
    }

    public ToolStrip strip(CaptureActions captures) {
        return new ToolStrip("Inspect", inspection.on, () -> controls(captures));
    }

    private List<Node> controls(CaptureActions captures) {
        Button zoom = Widgets.textButton("zoom", "", "Fit the scene to the window", inspection::fit);
        viewport.panes().follow(now -> zoom.setText(Math.round(100 * now.zoom()) + "%"));
        Label place = Widgets.label("", "quiet");
        place.setId("loupe-place");
        viewport.loupe.follow(loupe -> place.setText(
                loupe.map(at -> (int) at.x() + ", " + (int) at.y()).orElse("")));
        ToggleButton ghosts = new ToggleButton("Ghosts");
        ghosts.setId("ghosts");
        Widgets.explain(ghosts, "Shows the subject at the last four tenths of a second");
        Widgets.linked(ghosts, viewport.ghosts);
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
                        () -> notices.attempt(captures::saveScreenshot)),
                Widgets.iconButton(
                        "copy-frame", Feather.COPY, "Copy the frame", () -> notices.attempt(captures::copyFrame)));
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
        playback.onFrame(frame -> {
            OptionalInt colour =
                    frame.picture(place).map(LiveFrame.Picture::colour).orElse(OptionalInt.empty());
            String side = !comparison.on.get() ? "" : place == Comparison.A ? "A " : "B ";
            label.setVisible(colour.isPresent());
            colour.ifPresent(argb -> {
                swatch.setFill(Images.colour(argb));
                label.setText(side + Colours.format(argb));
            });
        });
        return label;
    }

    private Vec inScene(double x, double y) {
        PaneLayout layout = viewport.panes().get();
        Point2D point = new Point2D(x, y);
        return layout.toScene(layout.paneAt(point), point);
    }

    private void placeOutlines() {
        PaneLayout layout = viewport.panes().get();
        Optional<Vec> pixel = viewport.loupe.get().filter(at -> layout.part().contains(at.x() + 0.5, at.y() + 0.5));
        for (int i = 0; i < outlines.size(); i++) {
            Region outline = outlines.get(i);
            outline.setVisible(pixel.isPresent() && i < layout.panes().size());
            if (outline.isVisible()) {
                Point2D corner = layout.fromScene(layout.panes().get(i), pixel.orElseThrow());
                outline.resizeRelocate(corner.getX() - 2, corner.getY() - 2, layout.scale() + 4, layout.scale() + 4);
            }
        }
    }
}
