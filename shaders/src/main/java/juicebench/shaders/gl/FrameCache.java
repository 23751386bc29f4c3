package juicebench.shaders.gl;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Keeps GL objects for as long as frames use them, and a few {@code spare} ones for longer. */
public final class FrameCache<K, V> implements AutoCloseable {
    private final int spare;
    private final Consumer<V> free;
    // The one that has gone unused for longest comes first.
    private final Map<K, V> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<K> used = new HashSet<>();

    public FrameCache(int spare, Consumer<V> free) {
        this.spare = spare;
        this.free = free;
    }

    public V get(K key, Function<K, V> make) {
        V value = kept.computeIfAbsent(key, make);
        used.add(key);
        return value;
    }

    public boolean isInUse(K key) {
        return used.contains(key);
    }

    public void endFrame() {
        keep(used.size() + spare);
        used.clear();
    }

    private void keep(int count) {
        for (Iterator<V> oldest = kept.values().iterator(); kept.size() > count; oldest.remove()) {
            free.accept(oldest.next());
        }
    }

    @Override
    public void close() {
        keep(0);
    }
}
