package juicebench.scenes.demo.squirmer.sim;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** What a shot hits, and what hurts the ship. */
public final class HitTests {
    /** Where a shot ends. */
    public enum Impact {
        NONE,
        JAW,
        /** An egg or a mini-worm, which it destroys. */
        BROOD,
        TAIL,
        /** Any other segment, or the head while a segment is left. */
        ARMOUR
    }

    // Near misses on the tail count, and near misses on the ship do not: both feel fairer.
    private static final double TAIL_GRACE = 4;
    private static final double SHIP_GRACE = 2;

    private HitTests() {}

    public static Impact strike(Vec shot, Worm worm, Boss boss, Values values) {
        if (boss.jaws.stream().anyMatch(jaw -> jaw.at().distanceTo(shot) < jaw.radius(values) + Bolt.RADIUS)) {
            return Impact.JAW;
        }
        if (boss.eggs.removeIf(egg -> egg.at().distanceTo(shot) < Egg.RADIUS + Bolt.RADIUS)
                || boss.minis.removeIf(mini -> mini.touches(shot, Bolt.RADIUS))) {
            return Impact.BROOD;
        }
        if (worm.tail().distanceTo(shot) < Worm.radius(worm.chain.segments(), values) + TAIL_GRACE) {
            return Impact.TAIL;
        }
        return worm.touches(shot, 0, values) ? Impact.ARMOUR : Impact.NONE;
    }

    /** Where the blow comes from, if anything touches the ship. A mini-worm dies of its own bite. */
    static Optional<Vec> on(Ship ship, Worm worm, Boss boss, Values values) {
        Vec at = ship.at();
        double reach = Ship.RADIUS - SHIP_GRACE;
        Optional<MiniWorm> biter = boss.minis.stream()
                .filter(mini -> mini.at().distanceTo(at) < MiniWorm.RADIUS + Ship.RADIUS)
                .findFirst();
        biter.ifPresent(boss.minis::remove);
        return biter.map(MiniWorm::at)
                .or(() -> boss.jaws.stream()
                        .filter(jaw -> jaw.at().distanceTo(at) < jaw.radius(values) + reach)
                        .map(Jaw::at)
                        .findFirst())
                .or(() -> boss.lasers.stream()
                        .filter(Laser::isBurning)
                        .map(laser -> laser.nearest(at))
                        .filter(nearest -> nearest.distanceTo(at) < Laser.HALF_WIDTH + reach)
                        .findFirst())
                .or(() -> worm.touches(at, reach, values)
                        ? IntStream.rangeClosed(0, worm.chain.segments())
                                .mapToObj(joint -> Joints.at(worm.chain, joint))
                                .min(Comparator.comparingDouble(at::distanceTo))
                        : Optional.empty());
    }
}
