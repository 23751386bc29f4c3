package juicebench.app.ui;

import java.util.function.IntConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import juicebench.app.engine.InputLatch;
import juicebench.scenes.document.Input;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** Passes the user's keys and pointer to the scene, unless a click is wanted for picking a colour. */
final class SceneInput {
    private final Workbench bench;
    private final Viewport viewport;
    private final Notches wheel = new Notches();
    private @Nullable IntConsumer picking;
    private Box pane;

    SceneInput(Workbench bench, Viewport viewport) {
        this.bench = bench;
        this.viewport = viewport;
        pane = viewport.paneOf(0);
        bench.scene().addListener((property, before, now) -> cancelPicking());
        viewport.addEventFilter(MouseEvent.ANY, this::mouse);
        viewport.setOnScroll(event -> {
            int notch = event.isShortcutDown() ? 0 : wheel.turn(event.getDeltaY());
            if (notch != 0
                    && event.getTarget().equals(viewport)
                    && bench.scene().get().hasCamera()) {
                tap(notch > 0 ? Input.Key.ZOOM_IN : Input.Key.ZOOM_OUT);
            }
        });
    }

    /** A key for the scene. It also resumes play, or nothing would seem to happen. */
    void press(Input.Key key) {
        latch().press(key);
        bench.playing.set(true);
    }

    void tap(Input.Key key) {
        press(key);
        latch().release(key);
    }

    /** The next click on the picture gives its colour to {@code then}. */
    void pickColour(IntConsumer then) {
        picking = then;
        clearTheView(true);
        bench.notices().say("Click a colour in the scene, or press Esc.");
    }

    /** Returns whether there was a pick to cancel. */
    boolean cancelPicking() {
        if (picking == null) {
            return false;
        }
        picking = null;
        clearTheView(false);
        bench.notices().say("");
        return true;
    }

    private void clearTheView(boolean toPick) {
        viewport.setCursor(toPick ? Cursor.CROSSHAIR : null);
        viewport.hideLayers(toPick);
    }

    private void mouse(MouseEvent event) {
        Point2D point = new Point2D(event.getX(), event.getY());
        boolean pressed = event.getEventType() == MouseEvent.MOUSE_PRESSED;
        // A drag stays with the pane in which it began.
        if (pressed || (!event.isPrimaryButtonDown() && event.getEventType() != MouseEvent.MOUSE_RELEASED)) {
            pane = viewport.arrangement.get().paneAt(point);
        }
        boolean onPicture = event.getTarget().equals(viewport)
                && event.getEventType() != MouseEvent.MOUSE_EXITED
                && pane.contains(point.getX(), point.getY());
        if (event.getTarget().equals(viewport)) {
            latch().point(viewport.arrangement.get().toScene(pane, point), onPicture);
        } else {
            latch().leave();
        }
        if (pressed) {
            viewport.requestFocus();
        }
        if (event.getButton() == MouseButton.PRIMARY && pressed && onPicture) {
            click(point);
        } else if (event.getButton() == MouseButton.PRIMARY && event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            latch().release(Input.Key.POINTER);
        }
    }

    private void click(Point2D point) {
        IntConsumer receiver = picking;
        if (receiver != null) {
            cancelPicking();
            viewport.colourAt(point).ifPresent(receiver);
        } else if (!bench.scene().get().controls().isEmpty()) {
            press(Input.Key.POINTER);
        }
    }

    private InputLatch latch() {
        return bench.engine().input();
    }
}
