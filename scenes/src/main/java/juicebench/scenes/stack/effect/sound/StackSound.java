package juicebench.scenes.stack.effect.sound;

import static juicebench.scenes.sound.Synth.decay;
import static juicebench.scenes.sound.Synth.glide;
import static juicebench.scenes.sound.Synth.hiss;
import static juicebench.scenes.sound.Synth.render;
import static juicebench.scenes.sound.Synth.saw;
import static juicebench.scenes.sound.Synth.sine;

/** The recipe of each built-in sound, as a function of the time in seconds. */
enum StackSound {
    HIT,
    THUD,
    JUMP,
    LAND,
    WHOOSH,
    PICKUP,
    FIZZLE;

    double[] samples() {
        return switch (this) {
            case HIT ->
                render(0.14, 0.6, t -> hiss(t, 5000) * decay(t, 60) + sine(glide(t, 620, 150, 40)) * decay(t, 28));
            case THUD ->
                render(
                        0.32,
                        0.85,
                        t -> 0.7 * hiss(t, 2600) * decay(t, 45) + sine(glide(t, 240, 52, 22)) * decay(t, 11));
            case JUMP ->
                render(0.16, 0.4, t -> (sine(glide(t, 240, 760, 9)) + 0.3 * saw(glide(t, 240, 760, 9))) * decay(t, 14));
            case LAND ->
                render(
                        0.13,
                        0.55,
                        t -> 0.5 * hiss(t, 1100) * decay(t, 45) + sine(glide(t, 150, 60, 30)) * decay(t, 26));
            case WHOOSH -> render(0.24, 0.4, t -> (hiss(t, 3400) + hiss(t, 1300)) * Math.min(1, 22 * t) * decay(t, 14));
            case PICKUP -> render(0.36, 0.35, t -> sine(988 * t) * decay(t, 30) + sine(1319 * t) * decay(t - 0.07, 12));
            case FIZZLE ->
                render(
                        0.7,
                        0.45,
                        t -> hiss(t, 7000) * decay(t % 0.031, 90) * decay(t, 4)
                                + sine(glide(t, 520, 70, 4)) * decay(t, 5));
        };
    }
}
