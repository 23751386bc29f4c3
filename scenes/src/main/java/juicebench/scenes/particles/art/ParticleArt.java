package juicebench.scenes.particles.art;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.param.Art;

/** Pictures for particles, and for the stage that shows them. */
public final class ParticleArt {
    /** The particles' own. Those that are pale take their colour from the emitter. */
    public static final List<Art> ALL = Stream.of(
                    "streak",
                    "puff",
                    "chunks",
                    "flame",
                    "fireball",
                    "drop",
                    "twinkle",
                    "paper",
                    "raindrop",
                    "flake",
                    "leaves")
            .map(ParticleArt::picture)
            .toList();

    public static final Art NIGHT = picture("night");
    public static final Art DUSK = picture("dusk");
    public static final Art CAMPFIRE = picture("campfire");
    public static final Art ANVIL = picture("anvil");
    public static final Art CHEST = picture("chest");

    private ParticleArt() {}

    private static Art picture(String name) {
        return new Art.BuiltIn(ParticleArt.class, name);
    }
}
