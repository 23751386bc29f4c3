package juicebench.scenes.playback;

import java.nio.file.Path;
import java.util.Collection;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;

/** Everything but the tick that decides a frame. The values already include the take's setup. */
public record Shot(Scene scene, Values values, long seed, Take take) {
    public static final long DEFAULT_SEED = 1;

    /** The defaults, on the first take. */
    public static Shot of(Scene scene) {
        Take first = scene.takes().get(0);
        return new Shot(scene, Values.defaults(scene.params()).with(first.setup()), DEFAULT_SEED, first);
    }

    /** The files of the user's own art. */
    public Collection<Path> ownPictures() {
        return values.ownPictures(scene.params(values)).values();
    }

    /** Whether the file is one of its pictures, by whatever path. */
    public boolean shows(Path file) {
        return ownPictures().stream().map(Art::realFolder).anyMatch(Art.realFolder(file)::equals);
    }

    public Shot with(Values other) {
        return new Shot(scene, other, seed, take);
    }

    public <T> Shot with(Param<T> param, T value) {
        return with(values.with(param, value));
    }
}
