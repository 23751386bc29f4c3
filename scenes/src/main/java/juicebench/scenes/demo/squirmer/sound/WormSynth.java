package juicebench.scenes.demo.squirmer.sound;

import static juicebench.scenes.sound.Synth.decay;
import static juicebench.scenes.sound.Synth.glide;
import static juicebench.scenes.sound.Synth.hiss;
import static juicebench.scenes.sound.Synth.render;
import static juicebench.scenes.sound.Synth.saw;
import static juicebench.scenes.sound.Synth.sine;

/** The recipe of each sound, as a function of the time in seconds. */
final class WormSynth {

    private WormSynth() {}

    static double[] samples(WormSound sound) {
        return switch (sound) {
            case TEETH -> render(0.2, 0.5, t -> 0.6 * clack(t) + clack(t - 0.045));
            case EGG_FIRED -> render(0.3, 0.6, WormSynth::gulp);
            case EGG_HATCHED -> render(0.4, 0.4, WormSynth::crackAndSqueal);
            case LASER -> render(0.62, 0.5, WormSynth::beam);
            case SHOT -> render(0.07, 0.1, t -> sine(glide(t, 1900, 500, 45)) * decay(t, 40));
            case HIT -> render(0.08, 0.2, t -> (hiss(t, 3000) + sine(glide(t, 700, 200, 50))) * decay(t, 50));
            case EXPLOSION -> render(0.7, 0.6, WormSynth::boom);
        };
    }

    /** Bone on bone: a tick, two dry resonances, and a thud. */
    private static double clack(double t) {
        return hiss(t, 9000) * decay(t, 260)
                + (sine(1150 * t) + 0.7 * sine(1730 * t)) * decay(t, 75)
                + 0.5 * sine(140 * t) * decay(t, 45);
    }

    /** A bubble that swells and pops: its pitch rises, with a wet wobble. */
    private static double gulp(double t) {
        double cycles = glide(t, 90, 420, 11) + 0.35 * sine(31 * t);
        return (sine(cycles) + 0.35 * sine(2 * cycles) + 0.25 * hiss(t, 900)) * Math.min(1, 25 * t) * decay(t, 12);
    }

    /** The shell crackles, and what was inside cries out. */
    private static double crackAndSqueal(double t) {
        double crackle = hiss(t, 14_000) * decay(t % 0.027, 180) * decay(t, 22);
        double cry = Math.max(0, t - 0.07);
        return crackle
                + 0.8 * sine(glide(cry, 2300, 3700, 9) + 1.1 * sine(37 * cry)) * Math.min(1, 30 * cry) * decay(cry, 12);
    }

    /** Two saws, a little out of tune, that dive and then hum for as long as a beam burns. */
    private static double beam(double t) {
        double cycles = glide(t, 2400, 560, 14);
        return (saw(cycles) + saw(1.012 * cycles) + 0.8 * saw(cycles / 8))
                * (0.8 + 0.2 * sine(27 * t))
                * Math.min(1, 6 * (0.62 - t));
    }

    private static double boom(double t) {
        return hiss(t, 4000) * decay(t, 22) + hiss(t, 420) * decay(t, 6.5) + sine(glide(t, 130, 42, 12)) * decay(t, 7);
    }
}
