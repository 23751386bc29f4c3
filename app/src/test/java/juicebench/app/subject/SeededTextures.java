package juicebench.app.subject;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of Godot's generated textures, with settings by chance. */
public final class SeededTextures {
    private SeededTextures() {}

    /** Every type with every fractal, in the plane and in space, with the rest by chance. */
    public static String noise(int number, Random random) {
        boolean ramp = number % 5 == 4;
        boolean warp = number >= 48;
        // The last ones are as the editor makes a warp, whose octaves magnify every rounding.
        boolean usualWarp = number >= 84;
        return resource(
                "NoiseTexture2D",
                "[sub_resource type=\"FastNoiseLite\" id=\"n\"]",
                "noise_type = " + number % 6,
                "seed = " + random.nextInt(),
                "frequency = " + pick(random, 0.01, 0.03, 0.08),
                "offset = Vector3(" + (random.nextInt(200) - 100) + ", " + (random.nextInt(200) - 100) + ", 7.5)",
                "fractal_type = " + number / 6 % 4,
                "fractal_octaves = " + (1 + random.nextInt(5)),
                "fractal_lacunarity = " + pick(random, 2, 1.7),
                "fractal_gain = " + pick(random, 0.5, 0.7),
                "fractal_weighted_strength = " + pick(random, 0, 0.6),
                "fractal_ping_pong_strength = " + pick(random, 2, 1.3),
                "cellular_distance_function = " + random.nextInt(4),
                "cellular_jitter = " + pick(random, 1, 0.45),
                "cellular_return_type = " + number / 6 % 7,
                "domain_warp_enabled = " + warp,
                "domain_warp_type = " + number / 2 % 3,
                usualWarp
                        ? ""
                        : "domain_warp_amplitude = 12.0\ndomain_warp_fractal_type = " + random.nextInt(3)
                                + "\ndomain_warp_fractal_octaves = 3\ndomain_warp_fractal_lacunarity = 2.0\ndomain_warp_fractal_gain = 0.4",
                stops(random, 1),
                "[resource]",
                "width = 72",
                "height = 51",
                "noise = SubResource(\"n\")",
                ramp ? "color_ramp = SubResource(\"g\")" : "",
                "in_3d_space = " + (number / 24 % 2 == 1 && number < 96),
                "seamless = " + random.nextBoolean(),
                "seamless_blend_skirt = " + pick(random, 0.1, 0.35, 0.8),
                "invert = " + random.nextBoolean(),
                "normalize = " + random.nextBoolean(),
                "as_normal_map = " + (number % 7 == 3),
                "bump_strength = " + pick(random, 8, 2.5));
    }

    public static String gradient(Random random) {
        boolean flat = random.nextInt(3) > 0;
        return resource(
                flat ? "GradientTexture2D" : "GradientTexture1D",
                stops(random, 1.5),
                "[resource]",
                "gradient = SubResource(\"g\")",
                "width = " + (4 + random.nextInt(60)),
                "use_hdr = " + random.nextBoolean(),
                !flat
                        ? ""
                        : "height = 37\nfill = " + random.nextInt(3) + "\nrepeat = " + random.nextInt(3)
                                + "\nfill_from = Vector2(" + random.nextInt(100) / 100.0
                                + ", 0.43)\nfill_to = Vector2(0.71, " + random.nextInt(100) / 100.0 + ")");
    }

    public static String curve(Random random) {
        return resource(
                "CurveTexture",
                "[sub_resource type=\"Curve\" id=\"c\"]",
                random.nextBoolean() ? "_limits = [-1.0, 2.0, -0.5, 1.5]" : "",
                "bake_resolution = " + (int) pick(random, 100, 7),
                "_data = ["
                        + Stream.of(0.1, 0.45, 0.9)
                                .map(x -> "Vector2(" + x + ", " + random.nextInt(100) / 100.0 + "), "
                                        + pick(random, -2, 0, 1.5) + ", " + pick(random, -2, 0, 3) + ", 0, 0")
                                .collect(Collectors.joining(", "))
                        + "]",
                "point_count = 3",
                "[resource]",
                "width = " + (int) pick(random, 256, 32),
                "texture_mode = " + random.nextInt(2),
                "curve = SubResource(\"c\")");
    }

    private static String stops(Random random, double brightest) {
        return String.join(
                "\n",
                "[sub_resource type=\"Gradient\" id=\"g\"]",
                "interpolation_mode = " + random.nextInt(3),
                "interpolation_color_space = " + random.nextInt(3),
                "offsets = PackedFloat32Array(0.113, 0.807, 0.371, 0.953)",
                "colors = PackedColorArray("
                        + random.ints(16, 0, (int) (100 * brightest))
                                .mapToObj(level -> String.valueOf(level / 100.0))
                                .collect(Collectors.joining(", "))
                        + ")");
    }

    private static String resource(String type, String... lines) {
        return "[gd_resource type=\"" + type + "\" format=3]\n" + String.join("\n", lines) + "\n";
    }

    private static double pick(Random random, double... options) {
        return options[random.nextInt(options.length)];
    }
}
