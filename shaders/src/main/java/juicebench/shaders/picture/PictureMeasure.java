package juicebench.shaders.picture;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/** Measures each picture once, for all threads, since going through a large one takes seconds. */
public final class PictureMeasure<T> {
    private final Map<Bitmap, T> known = Collections.synchronizedMap(new WeakHashMap<>());
    private final Function<Bitmap, T> measure;

    /** A result must not refer to its picture, or neither would ever be freed. */
    public PictureMeasure(Function<Bitmap, T> measure) {
        this.measure = measure;
    }

    public T of(Bitmap picture) {
        T result = known.get(picture);
        if (result == null) {
            // Outside the map's lock, so that a large picture does not hold up the others.
            result = measure.apply(picture);
            known.put(picture, result);
        }
        return result;
    }
}
