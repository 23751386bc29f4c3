package juicebench.app.ui.shell;

import java.util.Map;
import java.util.Optional;
import javafx.scene.Scene;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;

/**
 * Bounds JavaFX's cache of computed styles. That gains an entry for each node's id, times each mix of hover and focus among its
 * ancestors, and loses none until the theme changes. JavaFX has no API for it, and works out again whatever is missing.
 */
public final class StyleCacheLimit {
    /** About 5 MB. */
    public static final int MOST_ENTRIES = 4000;

    private static final int PULSES_BETWEEN_COUNTS = 120;

    private final Scene scene;
    private int pulses;

    private StyleCacheLimit(Scene scene) {
        this.scene = scene;
    }

    /** By pulses, so that a window at rest does no work. */
    public static void install(Scene scene) {
        scene.addPostLayoutPulseListener(new StyleCacheLimit(scene)::pulse);
    }

    public static int entriesOf(Scene scene) {
        return cachesOf(scene).values().stream()
                .mapToInt(cache -> mapIn(cache, "entries").size())
                .sum();
    }

    private void pulse() {
        if (++pulses % PULSES_BETWEEN_COUNTS == 0 && entriesOf(scene) > MOST_ENTRIES) {
            cachesOf(scene).clear();
        }
    }

    private static Map<?, ?> cachesOf(Scene scene) {
        Map<?, ?> byRoot = (Map<?, ?>) Failable.call(() ->
                FieldUtils.readStaticField(Class.forName("com.sun.javafx.css.StyleManager"), "cacheContainerMap"));
        return Optional.ofNullable(byRoot.get(scene.getRoot()))
                .<Map<?, ?>>map(container -> mapIn(container, "styleCache"))
                .orElse(Map.of());
    }

    /** JavaFX makes each only when it first needs it. */
    private static Map<?, ?> mapIn(Object owner, String field) {
        return Failable.call(() -> FieldUtils.readField(owner, field, true)) instanceof Map<?, ?> map ? map : Map.of();
    }
}
