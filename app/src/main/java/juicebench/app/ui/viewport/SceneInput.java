package juicebench.app.ui.viewport;

import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import juicebench.app.engine.InputLatch;
import juicebench.app.ui.widget.WheelNotches;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Input;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** Passes the user's keys and pointer to the scene, unless a click is wanted for picking a colour. */
public final class SceneInput {
    private final OpenDocuments documents;
    private final Playback playback;
    private final Notices notices;
    private final Viewport viewport;
    private final WheelNotches wheel = new WheelNotches();
    private @Nullable IntConsumer picking;
    private Box pane;

    public SceneInput(OpenDocuments documents, Playback playback, Notices notices, Viewport viewport) {
        this.documents = documents;
        this.playback = playback;
        this.notices = notices;
        this.viewport = viewport;
        pane = viewport.paneOf(0);
        documents.scene().listen(this::cancelPicking);
        viewport.addEventFilter(MouseEvent.ANY, this::mouse);
        viewport.focusedProperty().addListener((property, before, now) -> {
            if (!now) {
                latch().releaseAll();
            }
        });
        viewport.setOnScroll(event -> {
            int notch = event.isShortcutDown() ? 0 : wheel.turn(event.getDeltaY());
            if (notch != 0 && event.getTarget().equals(viewport) && hasCamera()) {
                tap(notch > 0 ? Input.Key.ZOOM_IN : Input.Key.ZOOM_OUT);
            }
        });
    }

    public boolean hasControls() {
        return documents.as(HasControls.class).stream()
                .flatMap(scene -> scene.controls().stream())
                .anyMatch(control -> control.applies().test(documents.current()));
    }

    public boolean isSteered() {
        return documents.as(HasControls.class).filter(HasControls::isSteered).isPresent();
    }

    public boolean hasCamera() {
        return documents.as(HasControls.class).filter(HasControls::hasCamera).isPresent();
    }

    public void release(Input.Key key) {
        latch().release(key);
    }

    /** A key for the scene. It also resumes play, or nothing would seem to happen. */
    public void press(Input.Key key) {
        latch().press(key);
        playback.playing.set(true);
    }

    /** One of a stack's events. */
    public void fire(String event) {
        latch().fire(event);
        playback.playing.set(true);
    }

    /** Returns whether the open scene has so many events. They count from 1. */
    public boolean fire(int number) {
        Optional<String> event = documents.as(HasEffects.class).stream()
                .flatMap(stack -> stack.eventNames(documents.current()).stream())
                .skip(number - 1)
                .findFirst();
        event.ifPresent(this::fire);
        return event.isPresent();
    }

    public void tap(Input.Key key) {
        press(key);
        latch().release(key);
    }

    /** The next click on the picture gives its colour to {@code then}. */
    public void pickColour(IntConsumer then) {
        picking = then;
        clearTheView(true);
        notices.say("Click a colour in the scene, or press Esc.");
    }

    /** Returns whether there was a pick to cancel. */
    public boolean cancelPicking() {
        if (picking == null) {
            return false;
        }
        picking = null;
        clearTheView(false);
        notices.say("");
        return true;
    }

    private void clearTheView(boolean toPick) {
        viewport.setCursor(toPick ? Cursor.CROSSHAIR : null);
        viewport.hideOverlays(toPick);
    }

    private void mouse(MouseEvent event) {
        Point2D point = new Point2D(event.getX(), event.getY());
        boolean pressed = event.getEventType() == MouseEvent.MOUSE_PRESSED;
        // A drag stays with the pane in which it began.
        if (pressed || (!event.isPrimaryButtonDown() && event.getEventType() != MouseEvent.MOUSE_RELEASED)) {
            pane = viewport.panes().get().paneAt(point);
        }
        boolean onPicture = event.getTarget().equals(viewport)
                && event.getEventType() != MouseEvent.MOUSE_EXITED
                && pane.contains(point.getX(), point.getY());
        if (event.getTarget().equals(viewport)) {
            latch().point(viewport.panes().get().toScene(pane, point), onPicture);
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
        } else if (hasControls()) {
            press(Input.Key.POINTER);
        }
    }

    private InputLatch latch() {
        return playback.engine().input();
    }
}
