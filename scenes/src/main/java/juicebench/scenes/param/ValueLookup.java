package juicebench.scenes.param;

import java.nio.file.Path;

/** Whatever holds a value for each parameter: one part's {@link Values}, or a whole document. */
public interface ValueLookup {
    <T> T get(Param<T> param);

    default <T> Object write(Param<T> param, Path folder) {
        return param.write(get(param), folder);
    }
}
