package juicebench.scenes.demo.rigidplayer.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.Values;
import org.joml.Quaternionf;

/** Everything in the world but the player. */
public final class Machinery {
    /** What falls below this height comes back. */
    static final double ABYSS = -6;

    private static final double CRATE_MASS = 12;
    private static final double CRATE_RETURN_HEIGHT = 4;
    private static final List<Vector3> CRATE_PLACES = List.of(
            new Vector3(0.2, 0, -0.4),
            new Vector3(0.3, 1, -0.4),
            new Vector3(0.9, 0, 0.7),
            new Vector3(12.3, 0, 0.4),
            new Vector3(13.5, 0, 0.5),
            new Vector3(12.9, 1, 0.45));

    public final Seesaw seesaw;
    public final Hoist hoist;
    public final Ferry ferry;
    public final List<Body> crates = new ArrayList<>();

    Machinery(World world, long seed) {
        // Only a body that is bouncy itself bounces off these.
        Model.YARD.blocks().forEach(block -> world.addStatic(block).setSurface(1, 1));
        seesaw = new Seesaw(world);
        hoist = new Hoist(world);
        ferry = new Ferry(world);
        for (int i = 0; i < CRATE_PLACES.size(); i++) {
            crates.add(world.addBox(Model.CRATE, cratePlace(i), CRATE_MASS)
                    .rotate(new Quaternionf().rotateY((float) (0.25 * WhiteNoise.signed(seed, i))))
                    .setSurface(0.6, 0));
        }
    }

    void step(Values values) {
        seesaw.step(values);
        ferry.step(values);
        for (int i = 0; i < crates.size(); i++) {
            if (crates.get(i).at().y() < ABYSS) {
                crates.get(i)
                        .place(cratePlace(i).plus(Vector3.UP.times(CRATE_RETURN_HEIGHT)))
                        .setVelocity(Vector3.ZERO);
            }
        }
    }

    /** Levels the seesaw and stills the hanging platform. Returns where feet that were on or over either now are. */
    Vector3 putAtRest(Vector3 feet) {
        Optional<Body> deck = Stream.of(seesaw.plank, hoist.platform)
                .filter(body -> Math.abs(feet.x() - body.at().x()) < body.size().x() / 2 + Courier.RADIUS
                        && Math.abs(feet.z() - body.at().z()) < body.size().z() / 2 + Courier.RADIUS)
                .findFirst();
        Vector3 onDeck = feet.minus(deck.map(Body::at).orElse(feet));
        seesaw.level();
        hoist.hangStill();
        return deck.map(body -> body.at()
                        .plus(onDeck)
                        .withY(Math.max(feet.y(), body.at().y() + Layout.DECK / 2)))
                .orElse(feet);
    }

    private static Vector3 cratePlace(int index) {
        Vector3 place = CRATE_PLACES.get(index);
        return place.withY((place.y() + 0.5) * Layout.CRATE);
    }
}
