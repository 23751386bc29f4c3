package juicebench.scenes;

import java.util.List;
import java.util.Map;
import juicebench.scenes.usershader.StageParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.Resources;

/**
 * A shader to start from.
 *
 * @param shown what it needs to be seen at its best, by key, as a preset would have it
 */
public record ShaderTemplate(String name, String source, Map<String, Object> shown) {
    public static List<ShaderTemplate> all() {
        return List.of(
                own("Blank", "blank", Map.of()),
                new ShaderTemplate(
                        "Leaf sway",
                        EffectShaders.LEAF_SWAY.source(),
                        Map.of(
                                StageParams.TEXTURE.key(),
                                "builtin:oak-leaves",
                                "noise_a",
                                swayNoise(0),
                                "noise_b",
                                swayNoise(1),
                                "distortion",
                                0.15)),
                new ShaderTemplate("Outline", EffectShaders.OUTLINE.source(), Map.of("color", "#fff3cc")),
                new ShaderTemplate(
                        "Colour replacement",
                        EffectShaders.COLOUR_REPLACEMENT.source(),
                        Map.of(StageParams.TEXTURE.key(), "builtin:" + StageParams.KEYED_CARTON.name())),
                own(
                        "Dissolve",
                        "dissolve",
                        Map.of(
                                "pattern",
                                Map.of("type", "NoiseTexture2D", "seamless", true),
                                "amount",
                                Map.of(
                                        "from",
                                        0.05,
                                        "to",
                                        0.85,
                                        "duration",
                                        2,
                                        "ease",
                                        "sine",
                                        "repeat",
                                        "ping_pong"))),
                own("Screen ripple", "ripple", Map.of(StageParams.SCENE.key(), "flying-leaves")));
    }

    private static ShaderTemplate own(String name, String file, Map<String, Object> shown) {
        return new ShaderTemplate(name, Resources.text(ShaderTemplate.class, file + ".gdshader"), shown);
    }

    private static Object swayNoise(int seed) {
        return Map.of("noise", Map.of("octaves", 6, "seed", seed, "normalize", false));
    }
}
