package juicebench.scenes.demo.squirmer;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Vec;

/** The demonstrations. */
final class SquirmerTakes {
    private static final int LONGEST_FIGHT = 90 * Simulation.TICKS_PER_SECOND;
    private static final List<Vec> BAIT = List.of(
            new Vec(410, 200),
            new Vec(250, 60),
            new Vec(70, 190),
            new Vec(240, 135),
            new Vec(240, 135),
            new Vec(400, 70));
    private static final int TICKS_PER_BAIT = 110;

    static final List<Take> TAKES = List.of(
            new Take("roam", Take.NO_SETUP, 0, false, (tick, simulation) -> Input.NONE),
            new Take(
                    "chase",
                    document -> document.with(WormParams.MODE, "follow"),
                    4 * BAIT.size() * TICKS_PER_BAIT,
                    true,
                    (tick, simulation) -> luring(tick)),
            fight("fight", Take.NO_SETUP),
            fight("jaws", document -> document.with(FightParams.START_PHASE, 2)),
            fight("lasers", document -> document.with(FightParams.START_PHASE, 3)));

    private SquirmerTakes() {}

    private static Take fight(String name, UnaryOperator<Document> setup) {
        return new Take(
                name,
                document -> setup.apply(document).with(WormParams.MODE, "fight"),
                LONGEST_FIGHT,
                true,
                new FightAutopilot());
    }

    /** The pointer glides from spot to spot, and clicks at each. */
    private static Input luring(int tick) {
        int leg = tick / TICKS_PER_BAIT;
        int since = tick % TICKS_PER_BAIT;
        Vec pointer = BAIT.get(leg % BAIT.size())
                .towards(BAIT.get((leg + 1) % BAIT.size()), Math.max(0, 3.0 * since / TICKS_PER_BAIT - 2));
        return new Input(Set.of(Input.Key.HOVER), since == 20 ? Set.of(Input.Key.POINTER) : Set.of(), pointer);
    }
}
