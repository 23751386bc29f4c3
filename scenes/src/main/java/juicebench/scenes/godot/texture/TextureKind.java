package juicebench.scenes.godot.texture;

import static juicebench.scenes.godot.texture.TextureParams.BAKING;
import static juicebench.scenes.godot.texture.TextureParams.BUMP;
import static juicebench.scenes.godot.texture.TextureParams.CHANNELS;
import static juicebench.scenes.godot.texture.TextureParams.CURVE;
import static juicebench.scenes.godot.texture.TextureParams.FILL;
import static juicebench.scenes.godot.texture.TextureParams.FILL_HEIGHT;
import static juicebench.scenes.godot.texture.TextureParams.FILL_WIDTH;
import static juicebench.scenes.godot.texture.TextureParams.FROM;
import static juicebench.scenes.godot.texture.TextureParams.GRADIENT;
import static juicebench.scenes.godot.texture.TextureParams.HAS_RAMP;
import static juicebench.scenes.godot.texture.TextureParams.HDR;
import static juicebench.scenes.godot.texture.TextureParams.INVERT;
import static juicebench.scenes.godot.texture.TextureParams.IN_3D;
import static juicebench.scenes.godot.texture.TextureParams.MIPMAPS;
import static juicebench.scenes.godot.texture.TextureParams.NOISE_HEIGHT;
import static juicebench.scenes.godot.texture.TextureParams.NOISE_WIDTH;
import static juicebench.scenes.godot.texture.TextureParams.NORMALIZE;
import static juicebench.scenes.godot.texture.TextureParams.NORMAL_MAP;
import static juicebench.scenes.godot.texture.TextureParams.RAMP;
import static juicebench.scenes.godot.texture.TextureParams.REPEAT;
import static juicebench.scenes.godot.texture.TextureParams.SEAMLESS;
import static juicebench.scenes.godot.texture.TextureParams.SKIRT;
import static juicebench.scenes.godot.texture.TextureParams.STRIP_WIDTH;
import static juicebench.scenes.godot.texture.TextureParams.TO;

import java.util.List;
import juicebench.scenes.godot.noise.NoiseParams;
import juicebench.scenes.param.Param;

/** Each of Godot's generated textures: its settings, and how it is drawn. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
enum TextureKind {
    NOISE(
            "NoiseTexture2D",
            List.of(
                    List.of(
                            NOISE_WIDTH,
                            NOISE_HEIGHT,
                            SEAMLESS,
                            SKIRT,
                            NORMALIZE,
                            INVERT,
                            NORMAL_MAP,
                            BUMP,
                            IN_3D,
                            MIPMAPS,
                            HAS_RAMP),
                    RAMP.all(),
                    NoiseParams.ALL)),
    STRIP("GradientTexture1D", List.of(GRADIENT.all(), List.of(STRIP_WIDTH, HDR))),
    FILLED("GradientTexture2D", List.of(GRADIENT.all(), List.of(FILL_WIDTH, FILL_HEIGHT, HDR, FILL, FROM, TO, REPEAT))),
    CURVED("CurveTexture", List.of(List.of(CURVE, BAKING, STRIP_WIDTH, CHANNELS)));

    final String type;
    final List<Param<?>> parts;

    TextureKind(String type, List<List<Param<?>>> parts) {
        this.type = type;
        this.parts = parts.stream().flatMap(List::stream).toList();
    }

    /** The property that holds its points. */
    String holder() {
        return (this == NOISE ? RAMP.stops() : this == CURVED ? CURVE : GRADIENT.stops()).key();
    }

    /** Of the resource in one of its properties. */
    static String typeIn(String property) {
        return property.equals("noise") ? "FastNoiseLite" : property.equals("curve") ? "Curve" : "Gradient";
    }
}
