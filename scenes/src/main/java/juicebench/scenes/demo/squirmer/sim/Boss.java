package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The worm's mind in a fight: when it prowls, rears and charges, and which attacks each phase has. */
public final class Boss {
    private static final int REAR_TICKS = 44;
    private static final int CHARGE_TICKS = 78;
    private static final double LASER_FAN = 27;
    private static final double LONGEST_THROW = 170;

    public final List<Egg> eggs = new ArrayList<>();
    public final List<MiniWorm> minis = new ArrayList<>();
    public final List<Jaw> jaws = new ArrayList<>();
    public final List<Laser> lasers = new ArrayList<>();

    private final long seed;
    private final Worm worm;
    private final BurstEffects effects;
    private final RoamingRoute roaming;
    private SwimOrder.Gait gait = SwimOrder.Gait.CRUISE;
    private int ticksInGait;
    private Vec mark = Vec.ZERO;
    private double readiness = 0.5;
    private int thrown;

    Boss(long seed, Worm worm, BurstEffects effects) {
        this.seed = seed;
        this.worm = worm;
        this.effects = effects;
        roaming = new RoamingRoute(WhiteNoise.branch(seed, -1));
    }

    /** With nothing to hunt, it only prowls. */
    void step(Vec prey, boolean hunts, int phase, double topSpeed, Values values) {
        worm.step(nextOrder(prey, hunts, values), topSpeed, values, effects.sounds);
        if (hunts && phase == 1 && isReady(values.get(FightParams.EGG_INTERVAL), values)) {
            throwEgg(prey, values);
        }
        if (hunts && phase == 3 && lasers.isEmpty() && isReady(values.get(FightParams.LASER_INTERVAL), values)) {
            int count = values.get(FightParams.LASERS);
            // The first beam aims at the ship, and the others to either side in turn.
            IntStream.range(0, count)
                    .forEach(i -> lasers.add(new Laser(LASER_FAN * Math.ceil(i / 2.0) * (i % 2 == 0 ? 1 : -1))));
        }
        stepBrood(prey, values);
        stepJaws(prey, hunts && lasers.isEmpty(), phase, values);
        lasers.forEach(laser -> laser.step(worm.mouth(values), prey, values, effects.sounds));
        lasers.removeIf(laser -> laser.spent() >= 1);
    }

    /** Everything that it has sent out bursts. */
    void loseBrood() {
        eggs.forEach(egg -> effects.burst(Burst.SMALL, egg.at()));
        minis.forEach(mini -> effects.burst(Burst.SMALL, mini.at()));
        eggs.clear();
        minis.clear();
        lasers.clear();
    }

    public SwimOrder.Gait gait() {
        return gait;
    }

    private SwimOrder nextOrder(Vec prey, boolean hunts, Values values) {
        if (!lasers.isEmpty()) {
            return new SwimOrder(lasers.get(0).end(), SwimOrder.Gait.AIM);
        }
        ticksInGait++;
        SwimOrder.Gait next = switch (gait) {
            case CRUISE, AIM ->
                hunts && ticksInGait * TICK >= values.get(FightParams.CHARGE_INTERVAL) ? SwimOrder.Gait.REAR : gait;
            case REAR -> ticksInGait >= REAR_TICKS ? SwimOrder.Gait.CHARGE : gait;
            case CHARGE ->
                ticksInGait >= CHARGE_TICKS || worm.swimmer.at().distanceTo(mark) < 12 ? SwimOrder.Gait.CRUISE : gait;
        };
        if (next != gait) {
            gait = next;
            ticksInGait = 0;
        }
        // A charge goes through where the ship was when it began.
        if (gait == SwimOrder.Gait.REAR) {
            mark = CavernBounds.keptInside(
                    prey.plus(prey.minus(worm.swimmer.at()).atMost(50)), 34);
        }
        return gait == SwimOrder.Gait.CRUISE ? roaming.next(worm.swimmer.at()) : new SwimOrder(mark, gait);
    }

    /** An attack waits until the worm is cruising with its mouth in view, so that none comes unannounced. */
    private boolean isReady(double interval, Values values) {
        readiness += TICK / interval;
        Vec mouth = worm.mouth(values);
        if (readiness < 1 || gait != SwimOrder.Gait.CRUISE || !CavernBounds.inFrame(mouth.x(), mouth.y(), 0)) {
            return false;
        }
        readiness = 0;
        return true;
    }

    private void throwEgg(Vec prey, Values values) {
        Vec mouth = worm.mouth(values);
        Vec beside = Vec.heading(360 * WhiteNoise.unit(seed, thrown++)).times(64);
        Vec flight = prey.minus(mouth).times(0.6).plus(beside).atMost(LONGEST_THROW);
        eggs.add(new Egg(mouth, CavernBounds.keptInside(mouth.plus(flight), 20)));
        effects.burst(Burst.SPIT, mouth);
    }

    private void stepBrood(Vec prey, Values values) {
        for (Egg egg : List.copyOf(eggs)) {
            egg.step(values);
            if (egg.ripeness() >= 1) {
                eggs.remove(egg);
                minis.add(new MiniWorm(egg.at(), prey.minus(egg.at()).degrees() + 70));
                effects.burst(Burst.HATCH, egg.at());
            }
        }
        for (MiniWorm mini : List.copyOf(minis)) {
            mini.step(prey, values);
            if (mini.isSpent()) {
                minis.remove(mini);
                effects.burst(Burst.SMALL, mini.at());
            }
        }
    }

    private void stepJaws(Vec prey, boolean mayBite, int phase, Values values) {
        int wanted = phase > 1 ? values.get(FightParams.JAWS) : 0;
        jaws.subList(Math.min(wanted, jaws.size()), jaws.size()).clear();
        while (jaws.size() < wanted) {
            jaws.add(new Jaw(jaws.size(), worm.placement(values)));
        }
        jaws.forEach(jaw -> jaw.step(worm.placement(values), prey, phase == 3, mayBite, values, effects.sounds));
    }
}
