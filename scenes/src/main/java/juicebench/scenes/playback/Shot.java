package juicebench.scenes.playback;

import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Take;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;

/** Everything but the tick that decides a frame. The values already include the take's setup. */
public record Shot(DemoScene scene, Values values, long seed, Take take) {
    public static final long DEFAULT_SEED = 1;

    /** The defaults, on the first take. */
    public static Shot of(DemoScene scene) {
        Take first = scene.takes().get(0);
        return new Shot(scene, Values.defaults(scene.params()).with(first.setup()), DEFAULT_SEED, first);
    }

    public Shot with(Values other) {
        return new Shot(scene, other, seed, take);
    }

    public <T> Shot with(Param<T> param, T value) {
        return with(values.with(param, value));
    }
}
