package juicebench.app.engine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;

/** Gathers the user's input on one thread until a tick takes it on another, so that the shortest tap counts. */
public final class InputLatch {
    private final Set<Input.Key> held = EnumSet.noneOf(Input.Key.class);
    private final Set<Input.Key> pressed = EnumSet.noneOf(Input.Key.class);
    private final List<String> events = new ArrayList<>();
    private Vec pointer = Vec.ZERO;

    /** A key that is already down is only repeating. */
    public synchronized void press(Input.Key key) {
        if (held.add(key)) {
            pressed.add(key);
        }
    }

    /** One of a stack's events, by name. */
    public synchronized void fire(String event) {
        events.add(event);
    }

    public synchronized void release(Input.Key key) {
        held.remove(key);
    }

    /** The pointer stays where it is. */
    public synchronized void releaseAll() {
        held.retainAll(Set.of(Input.Key.HOVER));
    }

    public synchronized void point(Vec inScene, boolean overScene) {
        pointer = new Vec(storable(inScene.x()), storable(inScene.y()));
        if (overScene) {
            held.add(Input.Key.HOVER);
        } else {
            leave();
        }
    }

    /** The pointer is no longer over the scene. */
    public synchronized void leave() {
        held.remove(Input.Key.HOVER);
    }

    /** A saved take must give back the very number that was played, and should not need seventeen digits for it. */
    private static double storable(double place) {
        return Numbers.snap(Input.REACH.clamp(place), 0.01);
    }

    synchronized Input take() {
        Input input = new Input(held, pressed, pointer, events);
        pressed.clear();
        events.clear();
        return input;
    }
}
