package juicebench.shaders.gl;

import java.util.Set;
import juicebench.shaders.godot.Uniform;

/** How a texture is read between its texels, when shrunk, and beyond its edges. */
public record Sampling(boolean linear, boolean mipmaps, Edge edge) {
    public static final Sampling NEAREST = new Sampling(false, false, Edge.CLAMP);
    public static final Sampling LINEAR = new Sampling(true, false, Edge.CLAMP);

    public enum Edge {
        CLAMP,
        REPEAT,
        MIRROR
    }

    public Sampling withMipmaps(boolean use) {
        return new Sampling(linear, use, edge);
    }

    public Sampling with(Edge other) {
        return new Sampling(linear, mipmaps, other);
    }

    /** What a sampler's hints ask for. With none it is linear and clamped, as in a new Godot project. */
    public static Sampling of(Uniform sampler) {
        Set<String> hints = sampler.hints().keySet();
        return new Sampling(
                hints.stream().noneMatch(hint -> hint.startsWith("filter_nearest")),
                hints.stream().anyMatch(hint -> hint.contains("_mipmap")),
                sampler.has("repeat_enable") ? Edge.REPEAT : Edge.CLAMP);
    }
}
