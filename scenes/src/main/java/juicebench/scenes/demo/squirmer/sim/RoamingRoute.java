package juicebench.scenes.demo.squirmer.sim;

import java.util.List;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.param.Vec;

/** A loose figure of eight through the cavern, which keeps the body stretched out and in view. */
final class RoamingRoute {
    private static final List<Vec> LAP =
            List.of(new Vec(396, 92), new Vec(372, 196), new Vec(112, 78), new Vec(92, 184));
    private static final Vec SCATTER = new Vec(30, 22);
    // A goal inside the turning circle can never be touched, so near is enough.
    private static final double NEAR = 52;
    private static final int PATIENCE = 300;

    private final long seed;
    private int leg;
    private int ticksOnLeg;

    RoamingRoute(long seed) {
        this.seed = seed;
    }

    SwimOrder next(Vec head) {
        if (++ticksOnLeg > PATIENCE || head.distanceTo(goal()) < NEAR) {
            leg++;
            ticksOnLeg = 0;
        }
        return new SwimOrder(goal(), SwimOrder.Gait.CRUISE);
    }

    private Vec goal() {
        return LAP.get(leg % LAP.size())
                .plus(new Vec(
                        SCATTER.x() * WhiteNoise.signed(seed, 2L * leg),
                        SCATTER.y() * WhiteNoise.signed(seed, 2L * leg + 1)));
    }
}
