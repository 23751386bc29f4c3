package juicebench.scenes.document;

import java.util.List;
import java.util.Set;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;

/**
 * What the user did during one tick.
 *
 * @param held the keys that are down
 * @param pressed the keys that went down since the last tick, even if they are up again
 * @param pointer in the scene's pixels
 * @param events the names of a stack's events that were fired by hand
 */
public record Input(Set<Key> held, Set<Key> pressed, Vec pointer, List<String> events) {
    public static final Input NONE = new Input(Set.of(), Set.of(), Vec.ZERO);

    /** Where a pointer can be, along either axis. A drag may well leave the scene. */
    public static final Range REACH = new Range(-100_000, 100_000);

    public enum Key {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        /** The space bar. */
        ACTION,
        /** Only a scene with a camera gets these four. The wheel presses a zoom key once for each notch. */
        ORBIT_LEFT,
        ORBIT_RIGHT,
        ZOOM_IN,
        ZOOM_OUT,
        /** The main mouse button. */
        POINTER,
        /** No key: it is held while the pointer is over the scene. */
        HOVER
    }

    public Input {
        held = Set.copyOf(held);
        pressed = Set.copyOf(pressed);
        events = List.copyOf(events);
    }

    public Input(Set<Key> held, Set<Key> pressed, Vec pointer) {
        this(held, pressed, pointer, List.of());
    }

    public static Input press(Key key) {
        return new Input(Set.of(key), Set.of(key), Vec.ZERO);
    }

    /** Whether no key or button is in use, wherever the pointer is. */
    public boolean isIdle() {
        return pressed.isEmpty() && events.isEmpty() && held.stream().allMatch(Key.HOVER::equals);
    }

    /** Whether the key was down at any moment of the tick. */
    public boolean isDown(Key key) {
        return held.contains(key) || pressed.contains(key);
    }

    /** Where the arrow keys point: each axis is -1, 0 or 1. */
    public Vec arrows() {
        return new Vec(axis(Key.LEFT, Key.RIGHT), axis(Key.UP, Key.DOWN));
    }

    /** -1, 0 or 1. */
    public int axis(Key less, Key more) {
        return Boolean.compare(isDown(more), isDown(less));
    }
}
