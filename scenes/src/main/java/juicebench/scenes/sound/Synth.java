package juicebench.scenes.sound;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.document.Sound;

/** Waves and envelopes, as functions of the time in seconds. */
public final class Synth {
    // Long enough to take the click off each end.
    private static final double FADE = 0.002;

    private Synth() {}

    /** Scaled so that its loudest sample is {@code peak}, which is how no sound can clip. */
    public static double[] render(double seconds, double peak, DoubleUnaryOperator wave) {
        double[] samples = IntStream.range(0, (int) (seconds * Sound.SAMPLES_PER_SECOND))
                .mapToDouble(i -> (double) i / Sound.SAMPLES_PER_SECOND)
                .map(t -> wave.applyAsDouble(t) * Math.min(1, Math.min(t, seconds - t) / FADE))
                .toArray();
        double loudest = Arrays.stream(samples).map(Math::abs).max().orElseThrow();
        return Arrays.stream(samples).map(sample -> sample * peak / loudest).toArray();
    }

    /** The cycles so far, of a pitch that eases from one frequency to another. */
    public static double glide(double t, double fromHertz, double toHertz, double rate) {
        return toHertz * t + (fromHertz - toHertz) * (1 - decay(t, rate)) / rate;
    }

    /** Silent before 0. */
    public static double decay(double t, double rate) {
        return t < 0 ? 0 : StrictMath.exp(-rate * t);
    }

    public static double sine(double cycles) {
        return StrictMath.sin(2 * Math.PI * cycles);
    }

    public static double saw(double cycles) {
        return 2 * (cycles - Math.rint(cycles));
    }

    /** Noise that changes this many times a second: a hiss when high, and a rumble when low. */
    public static double hiss(double t, double hertz) {
        long knot = (long) Math.floor(t * hertz);
        double share = t * hertz - knot;
        return (1 - share) * WhiteNoise.signed(0, knot) + share * WhiteNoise.signed(0, knot + 1);
    }
}
