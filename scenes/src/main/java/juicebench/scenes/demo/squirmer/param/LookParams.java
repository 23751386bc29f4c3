package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;

/** The glow, the head's moving parts, and the body's build. */
public final class LookParams {
    public static final ColourParam GLOW_COLOUR = glow("color")
            .help("The light in the bright copy. A picture's greens take most of it.")
            .colour(0xffa6ff2e);
    static final ScalarParam GLOW_STRENGTH = glow("strength")
            .help("How far the top sprite fades at a pulse's peak.")
            .scalar(1);
    static final ScalarParam GLOW_SPEED = glow("speed")
            .unit("seg/s")
            .help("How fast a pulse runs towards the tail. Below 0, it runs to the head.")
            .scalar(11)
            .slider(-40, 40);
    static final ScalarParam GLOW_SPACING = glow("spacing")
            .unit("seg")
            .help("How many segments there are from one pulse to the next.")
            .scalar(13)
            .slider(2, 60)
            .limits(1, 10_000);
    static final ScalarParam GLOW_WIDTH = glow("width")
            .help("The share of that spacing that a pulse lights.")
            .scalar(0.6)
            .slider(0.05, 1);
    public static final ScalarParam HALO = glow("halo")
            .help("Our own touch: how much light a pulse spills into the cavern.")
            .scalar(0.8);

    public static final ScalarParam MOUTH_SIZE = face("mouth.size", "Mouth size")
            .unit("x")
            .help("The mouth, with its teeth and pincers.")
            .scalar(1)
            .slider(0, 1.6);
    public static final CountParam TEETH =
            face("mouth.teeth", "Teeth").help("How many are in each ring.").count(9, 0, 20);
    public static final ScalarParam SPIN = face("mouth.spin", "Mouth spin")
            .when(WormSteps.HEAD_ANIMATION)
            .unit("°/s")
            .help("How fast the mouth turns. The inner teeth turn the other way.")
            .scalar(55)
            .slider(-360, 360);
    public static final ScalarParam BITE_RATE = head("mouth.rate", "Bites")
            .when(WormSteps.HEAD_ANIMATION)
            .unit("1/s")
            .help("How often the teeth open and snap shut.")
            .scalar(0.6)
            .slider(0, 4);
    public static final ScalarParam SWELL = head("head.swell", "Swell")
            .when(WormSteps.HEAD_ANIMATION)
            .help("How much the head grows as the teeth open.")
            .scalar(0.14)
            .slider(0, 0.5);
    public static final CountParam ANTENNAE =
            face("antenna.count", "Antennae").help("How many are on each side.").count(2, 0, 4);
    public static final ScalarParam ANTENNA_LENGTH = face("antenna.length", "Antenna length")
            .unit("px")
            .help("How long the foremost are.")
            .scalar(52)
            .slider(8, 100);

    public static final CountParam TENTACLES =
            tentacle("count").help("How many are on each side of the head.").count(2, 1, 6);
    public static final ScalarParam TENTACLE_LENGTH = tentacle("length")
            .unit("px")
            .help("How far each can reach.")
            .scalar(54)
            .slider(15, 140);
    public static final ScalarParam TENTACLE_RATE = tentacle("rate")
            .unit("1/s")
            .help("How often each gropes to and fro.")
            .scalar(0.9)
            .slider(0, 3);
    public static final ColourParam TENTACLE_COLOUR = tentacle("color")
            .when(WormSteps.ART)
            .help("Multiplies their picture.")
            .colour(0xffff86b4);

    public static final ScalarParam SIZE = Param.in("Body", "size")
            .unit("x")
            .help("Enlarges or shrinks the head and the segments, but not the links.")
            .scalar(1)
            .slider(0.3, 2);
    public static final ScalarParam TAPER = Param.in("Body", "taper")
            .help("How much thinner the end of the tail is.")
            .scalar(0.45)
            .slider(0, 0.8);
    public static final CountParam SHELL_EVERY = Param.in("Body", "shell.every")
            .label("Shell every")
            .unit("seg")
            .when(WormSteps.ART)
            .help("One segment in so many is a spiny shell, or none at 0.")
            .count(4, 0, 12);

    public static final List<Param<?>> ALL = List.of(
            GLOW_COLOUR,
            GLOW_STRENGTH,
            GLOW_SPEED,
            GLOW_SPACING,
            GLOW_WIDTH,
            HALO,
            MOUTH_SIZE,
            TEETH,
            SPIN,
            BITE_RATE,
            SWELL,
            ANTENNAE,
            ANTENNA_LENGTH,
            TENTACLES,
            TENTACLE_LENGTH,
            TENTACLE_RATE,
            TENTACLE_COLOUR,
            SIZE,
            TAPER,
            SHELL_EVERY);

    private LookParams() {}

    public static GlowSettings glowSettings(Values values) {
        return new GlowSettings(
                values.get(WormSteps.GLOW) ? values.get(GLOW_STRENGTH) : 0,
                values.get(GLOW_SPEED),
                values.get(GLOW_SPACING),
                values.get(GLOW_WIDTH));
    }

    private static ParamInfo glow(String name) {
        return Param.in("Glow", "glow." + name).when(WormSteps.ART).when(WormSteps.GLOW);
    }

    private static ParamInfo head(String key, String label) {
        return Param.in("Head", key).label(label).when(WormSteps.ART);
    }

    private static ParamInfo face(String key, String label) {
        return head(key, label).when(WormArtParams::hasStockFace);
    }

    private static ParamInfo tentacle(String name) {
        return Param.in("Tentacles", "tentacle." + name).when(WormArtParams::hasTentacles);
    }
}
