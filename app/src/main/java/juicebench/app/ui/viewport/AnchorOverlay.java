package juicebench.app.ui.viewport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;
import juicebench.app.engine.LiveFrame;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** The scene's anchor points, to be dragged. They show while the pointer is over the scene. */
public final class AnchorOverlay extends Pane {
    public final Settable<Boolean> shown;
    private final OpenDocuments documents;
    private final Viewport viewport;
    private final Predicate<String> isOffered;
    private final Map<String, Marker> markers = new LinkedHashMap<>();

    /** {@code isOffered} tells the groups of the sheet whose handles are wanted. */
    public AnchorOverlay(
            OpenDocuments documents,
            VariationGrid grid,
            Playback playback,
            Preferences preferences,
            Viewport viewport,
            Inspection inspection,
            Predicate<String> isOffered) {
        this.isOffered = isOffered;
        this.documents = documents;
        this.viewport = viewport;
        shown = preferences.flag("anchors", true);
        setPickOnBounds(false);
        BooleanProperty allowed = new SimpleBooleanProperty();
        Watched.of(() -> shown.get() && !grid.on.get() && !inspection.on.get(), shown, grid.on, inspection.on)
                .follow(allowed::set);
        visibleProperty().bind(allowed.and(viewport.hoverProperty().or(pressedProperty())));
        playback.onFrame(frame -> {
            if (frame.document().scene().equals(documents.scene().get())) {
                show(frame);
            }
        });
    }

    private void show(LiveFrame frame) {
        List<? extends Guides.Handle> anchors = frame.guides().anchors().stream()
                .filter(anchor -> isOffered.test(anchor.param().info().group()))
                .toList();
        if (markers.keySet()
                .retainAll(anchors.stream().map(anchor -> anchor.param().key()).toList())) {
            getChildren().retainAll(markers.values());
        }
        for (Guides.Handle anchor : anchors) {
            markers.computeIfAbsent(anchor.param().key(), key -> new Marker(anchor))
                    .place(anchor, frame.document());
        }
    }

    private final class Marker extends Group {
        private final Polyline outline = new Polyline();
        private Guides.Handle anchor;
        private Vec grip = Vec.ZERO;

        Marker(Guides.Handle first) {
            anchor = first;
            Region dot = new Region();
            dot.getStyleClass().add("anchor-dot");
            dot.relocate(-8, -8);
            Label name = new Label(first.label());
            name.getStyleClass().add("anchor-name");
            name.relocate(11, -9);
            outline.getStyleClass().add("anchor-outline");
            outline.setMouseTransparent(true);
            // So that it shows on light and on dark.
            Polyline under = new Polyline();
            under.getStyleClass().add("anchor-underline");
            under.setMouseTransparent(true);
            Bindings.bindContent(under.getPoints(), outline.getPoints());
            getChildren().addAll(under, outline, dot, name);
            setId("anchor-" + first.param().key().replace('.', '-'));
            setAccessibleText(name.getText() + " anchor");
            setCursor(Cursor.MOVE);
            setManaged(false);
            setOnMousePressed(event -> grip = pointer(event).minus(anchor.at(documents.current())));
            setOnMouseDragged(this::follow);
            // A busy system may drop the last move before the release.
            setOnMouseReleased(event -> {
                if (!event.isStillSincePress()) {
                    follow(event);
                }
            });
            AnchorOverlay.this.getChildren().add(this);
        }

        /** One that is out of the picture waits at its edge, where it can still be reached. */
        void place(Guides.Handle current, ValueLookup values) {
            anchor = current;
            Point2D at = onScreen(current.at(values));
            // Side by side, the rest of the viewport is A's.
            Box room = viewport.panes().get().panes().size() > 1
                    ? viewport.paneOf(0)
                    : new Box(0, 0, viewport.getWidth(), viewport.getHeight());
            setTranslateX(Math.rint(room.x()
                    + new Range(10, Math.max(10, room.width() - 70)).clamp(at.getX() - room.x())));
            setTranslateY(Math.rint(room.y()
                    + new Range(10, Math.max(10, room.height() - 10)).clamp(at.getY() - room.y())));
            outline.getPoints()
                    .setAll(current.outline().stream()
                            .map(this::onScreen)
                            .flatMap(point -> Stream.of(point.getX() - getTranslateX(), point.getY() - getTranslateY()))
                            .toList());
        }

        private Point2D onScreen(Vec point) {
            return viewport.panes().get().fromScene(viewport.paneOf(0), point);
        }

        private void follow(MouseEvent event) {
            documents
                    .history()
                    .edit(anchor.param().key(), anchor.movedTo(pointer(event).minus(grip), documents.current()));
        }

        /** In the scene's pixels. */
        private Vec pointer(MouseEvent event) {
            return viewport.panes()
                    .get()
                    .toScene(viewport.paneOf(0), viewport.sceneToLocal(event.getSceneX(), event.getSceneY()));
        }
    }
}
