package juicebench.scenes.demo.noodlebonk.sim;

import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Values;

/** When a creature jumps of its own accord, and how it goes about any jump. */
public final class JumpPlanner {
    /**
     * @param sideways the share of the jump's speed, negative to the left
     * @param effort the share of the jump's height
     * @param tumble how far past level to turn, nose first
     */
    record Leap(double sideways, double effort, double tumble) {}

    private static final double CHANCE_TO_TURN_BACK = 0.2;
    // Farther from the middle than this, it heads back.
    public static final double ROAM = 130;

    // In px/s.
    private static final double NEARLY_STILL = 15;

    private final long seed;
    private long rolls;
    private double satFor;
    private double patience;

    JumpPlanner(long seed) {
        this.seed = seed;
        patience = 0.5 * roll();
    }

    /** Counts a tick. A wedged creature has no footing, but must get out too. */
    boolean isRestless(Creature self, Values values) {
        boolean wedged = self.isTouching() && self.velocity().length() < NEARLY_STILL;
        if (self.footing().isEmpty() && !wedged) {
            return false;
        }
        satFor += Simulation.TICK;
        return values.get(MotionParams.UNBIDDEN) && satFor >= patience * values.get(MotionParams.WAIT);
    }

    Leap wander(Creature self, Values values) {
        double fromMiddle = self.centre().x() - ToyBox.FRAME_WIDTH / 2.0;
        double way = roll() < CHANCE_TO_TURN_BACK ? -self.facing() : self.facing();
        if (Math.abs(fromMiddle) > ROAM) {
            way = -Math.signum(fromMiddle);
        }
        return leap(way * (0.6 + 0.7 * roll()), 0.6 + 0.7 * roll(), values);
    }

    Leap leap(double sideways, double effort, Values values) {
        satFor = 0;
        patience = 0.3 + 1.4 * roll();
        double somersault = roll() < values.get(MotionParams.FLIP_CHANCE) ? 360 : 0;
        return new Leap(sideways, effort, somersault + 30 * roll());
    }

    private double roll() {
        return WhiteNoise.unit(seed, rolls++);
    }
}
