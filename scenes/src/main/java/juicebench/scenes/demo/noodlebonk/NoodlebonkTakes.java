package juicebench.scenes.demo.noodlebonk;

import java.util.List;
import java.util.Set;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;

/** The demonstrations. */
final class NoodlebonkTakes {
    private static final int LIFT = 40;
    private static final int DANGLE = 50;
    private static final int FLING = 9;
    private static final Vec HIGH_UP = new Vec(244, 64);

    static final List<Take> TAKES = List.of(
            new Take(
                    "romp",
                    Take.NO_SETUP,
                    1800,
                    true,
                    (tick, simulation) -> tossing(tick, 600, 330, (NoodlebonkSimulation) simulation)),
            new Take(
                    "toss",
                    Take.NO_SETUP,
                    720,
                    true,
                    (tick, simulation) -> tossing(tick, 240, 40, (NoodlebonkSimulation) simulation)),
            new Take(
                    "hops",
                    document -> document.with(MotionParams.COUNT, 1).with(MotionParams.UNBIDDEN, false),
                    1200,
                    true,
                    NoodlebonkTakes::hopping),
            new Take(
                    "flurry",
                    Take.NO_SETUP,
                    360,
                    true,
                    (tick, simulation) -> tick % 180 >= 60 && tick % 180 < 84 && tick % 4 == 0
                            ? Input.press(Input.Key.ACTION)
                            : Input.NONE));

    private NoodlebonkTakes() {}

    /** One jump every two seconds, towards the middle. */
    private static Input hopping(int tick, Simulation simulation) {
        boolean onTheLeft = ((NoodlebonkSimulation) simulation)
                        .group
                        .creatures
                        .get(0)
                        .centre()
                        .x()
                < HIGH_UP.x();
        return tick % 120 == 90 ? Input.press(onTheLeft ? Input.Key.RIGHT : Input.Key.LEFT) : Input.NONE;
    }

    /** Each creature in turn is picked up by its tail end, dangled and flung. */
    private static Input tossing(int tick, int period, int start, NoodlebonkSimulation run) {
        int since = tick % period - start;
        int round = tick / period;
        if (since < 0 || since >= LIFT + DANGLE + FLING) {
            return Input.NONE;
        }
        Set<Input.Key> button = Set.of(Input.Key.POINTER);
        if (since == 0) {
            Creature chosen = run.group.creatures.get(round % run.group.creatures.size());
            return new Input(
                    button,
                    button,
                    chosen.centre().minus(Vec.heading(chosen.angle()).times(12.0 * chosen.facing())));
        }
        double lifted = Math.min(1, (double) since / LIFT);
        double swing = 36 * StrictMath.sin(2 * Math.PI * new Range(0, DANGLE).clamp(since - LIFT) / DANGLE);
        double flung = 16.0 * Math.max(0, since - LIFT - DANGLE);
        Vec pointer = run.group.grip.grabbedAt().towards(HIGH_UP, lifted * lifted * (3 - 2 * lifted));
        return new Input(
                button, Set.of(), pointer.plus(new Vec((swing + flung) * (round % 2 == 0 ? 1 : -1), flung / 2)));
    }
}
