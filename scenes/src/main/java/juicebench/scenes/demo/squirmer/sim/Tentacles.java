package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.List;
import juicebench.effects.chain.Chain;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** Tethers on both sides of the head. Each tip gropes after a point that circles near the end of its reach. */
public final class Tentacles {
    private static final int LINKS = 12;
    private static final int SETTLING_TICKS = 30;

    public final List<Chain> chains = new ArrayList<>();
    private double cycles;

    void step(Placement head, Values values) {
        int wanted = WormArtParams.hasTentacles(values) ? 2 * values.get(LookParams.TENTACLES) : 0;
        if (wanted != chains.size()) {
            chains.clear();
            while (chains.size() < wanted) {
                chains.add(new Chain(LINKS, head.at().x(), head.at().y()));
            }
            // New ones would otherwise start as straight spokes.
            for (int tick = 0; tick < SETTLING_TICKS; tick++) {
                grope(head, values);
            }
        }
        grope(head, values);
    }

    private void grope(Placement head, Values values) {
        cycles += values.get(LookParams.TENTACLE_RATE) * TICK;
        for (int i = 0; i < chains.size(); i++) {
            int side = i % 2 == 0 ? 1 : -1;
            int pair = i / 2;
            double rank = (pair + 0.5) * 2 / chains.size();
            double length = values.get(LookParams.TENTACLE_LENGTH) * (0.85 + 0.3 * rank);
            double phase = 360 * cycles * (1 + 0.13 * pair) + 137 * i;
            Vec sweep = Vec.heading(side * (62 + 78 * rank)).times(0.74 * length);
            Vec root = values.get(WormArtParams.TENTACLE_ROOT).plus(new Vec(8 - 16 * rank, 0));
            Vec pin = head.place(root, side);
            Vec tip = pin.plus(sweep.plus(Vec.heading(side * phase).times(0.3 * length))
                    .turnedBy(Vec.heading(head.degrees()))
                    .times(head.scale()));
            chains.get(i)
                    .stepTethered(
                            WormParams.chain(length * head.scale() / LINKS, values),
                            tip.x(),
                            tip.y(),
                            pin.x(),
                            pin.y(),
                            TICK);
        }
    }
}
