package juicebench.scenes.stack.effect.shake;

import java.util.List;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.effects.shake.Trauma;
import juicebench.scenes.godot.noise.FastNoise;
import juicebench.scenes.godot.noise.NoiseParams;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;

/** The screen shake scene's two modes, and trauma, on Godot's own noise and chance. */
public record ShakeEffect() implements Effect {
    // A shake is over at a hundredth of its strength.
    private static final double LEFT_AT_THE_END = 0.01;
    private static final double LANE_SPACING = 200;
    private static final double GAP_BETWEEN_HITS = 37;

    private static final ChoiceParam MODE = Param.in("", "mode")
            .help("Noise follows a smooth path, and random jumps 60 times a second. With trauma, hits add up.")
            .choice("noise", "random", "trauma");
    private static final ScalarParam STRENGTH =
            Timing.pixels("strength", "The strength that a hit starts at. Noise rarely passes 0.7 of it.", 12, 60);
    private static final ScalarParam DECAY = Param.in("", "decay")
            .unit("1/s")
            .when(MODE.is("trauma").negate())
            .when(Timing::hasEvent)
            .help("How fast it dies away: each 1/60 s takes decay / 60 of the strength.")
            .scalar(9)
            .slider(1, 25)
            .limits(0.1, 59);
    private static final ScalarParam SPEED = Param.in("", "speed")
            .unit("/s")
            .when(MODE.is("random").negate())
            .help("How fast the cursor moves through the noise.")
            .scalar(30)
            .slider(0, 100)
            .limits(0, 1000);
    private static final ScalarParam TRAUMA = Param.in("", "trauma")
            .when(MODE.is("trauma"))
            .when(Timing::hasEvent)
            .help("What a hit adds, up to 1 in all. The camera shakes by the square of it.")
            .scalar(0.7);
    private static final ScalarParam FALL = Param.in("", "fall")
            .unit("1/s")
            .when(MODE.is("trauma"))
            .when(Timing::hasEvent)
            .help("How much trauma it loses in a second.")
            .scalar(1.5)
            .slider(0.3, 5)
            .limits(0.05, 60);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "shake",
                "Shake",
                ActsOn.CAMERA,
                "A hit throws the camera about, along smooth noise or at random, and that dies away. With trauma, hits add up and the shake goes by their square.",
                Shake.class,
                Trauma.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(MODE, STRENGTH, DECAY, SPEED, TRAUMA, FALL);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of();
    }

    /** With no event it is a hand-held camera. */
    @Override
    public boolean isSteady() {
        return true;
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        return MODE.is("trauma").test(values)
                ? 1 / values.get(FALL)
                : StrictMath.log(LEFT_AT_THE_END) / (60 * StrictMath.log(1 - values.get(DECAY) / 60));
    }

    @Override
    public Values stretched(Values values, double factor, Subject subject) {
        double decay = 60 * (1 - StrictMath.pow(1 - values.get(DECAY) / 60, 1 / factor));
        return MODE.is("trauma").test(values)
                ? Timing.scaled(values, FALL, 1 / factor)
                : Timing.scaled(values, DECAY, decay / values.get(DECAY));
    }

    @Override
    public EffectRun start(Setup setup) {
        return new Shaking(setup.seed());
    }

    private static final class Shaking implements EffectRun {
        private final int seed;
        private final FastNoise noise;
        private Trauma trauma = new Trauma();
        private Shake shake = new Shake(0);
        private double speed;
        private double newTrauma;

        Shaking(int seed) {
            this.seed = seed;
            // The size and the layers of the scene's noise.
            noise = new FastNoise(NoiseParams.fractal(seed, 0.285, 3), false);
        }

        @Override
        public void start(Firing firing) {
            shake = new Shake((axis, seconds) -> MODE.is("random").test(firing.values())
                    ? 2
                                    * firing.random(seed, 3 * (int) ((seconds + Firing.ROUNDING) * 60) + axis)
                                            .unit()
                            - 1
                    : noise.at(
                            (float) (1 + axis * LANE_SPACING),
                            (float) (firing.count() % 100 * GAP_BETWEEN_HITS + seconds * speed),
                            0));
            shake.hit(ShakeSettings.random(0, 0));
            newTrauma += firing.get(TRAUMA) * firing.strength();
        }

        @Override
        public double step(Firing firing, double delta, Pose pose) {
            boolean byTrauma = MODE.is("trauma").test(firing.values()) && !firing.endless();
            speed = firing.get(SPEED);
            // A hit may come within a step.
            double sinceHit = Math.min(delta, firing.age());
            trauma.step(firing.get(FALL), delta - sinceHit);
            trauma.hit(newTrauma);
            trauma.step(firing.get(FALL), sinceHit);
            newTrauma = 0;
            shake.step(
                    ShakeSettings.random(
                            byTrauma ? trauma.shake() : firing.strength(),
                            byTrauma || firing.endless() ? 0 : firing.get(DECAY)),
                    sinceHit);
            pose.moveCamera(new Vec(shake.offsetX(), shake.offsetY()).times(firing.get(STRENGTH)));
            return shake.strength();
        }

        @Override
        public void end() {
            trauma = new Trauma();
        }
    }
}
