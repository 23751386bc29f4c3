package juicebench.effects.particles;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A curve or a colour ramp over a particle's life: samples of four channels, with straight lines between. */
public final class LifeTable {
    public static final int CHANNELS = 4;
    /** No curve at all, which counts as 1. */
    public static final LifeTable NONE = of();

    private final float[] samples;
    private final float[] starts;
    private final int last;
    private final double stretch;
    private final double shift;

    private LifeTable(float[] samples, float[] starts, double stretch, double shift) {
        this.starts = starts.clone();
        this.samples = samples.clone();
        this.stretch = stretch;
        this.shift = shift;
        last = samples.length / CHANNELS - 1;
    }

    /** The first sample is at birth, and the last at death. */
    public static LifeTable of(float... samples) {
        return new LifeTable(samples, new float[0], (double) samples.length / CHANNELS - 1, 0);
    }

    /** As a shader reads a row of pixels: each sample is in the middle of its share of the life. */
    public static LifeTable ofPixels(float... samples) {
        return new LifeTable(samples, new float[0], (double) samples.length / CHANNELS, -0.5);
    }

    /** With no lines between: each sample holds from its start until the next one's. */
    public static LifeTable ofSteps(float[] starts, float[] samples) {
        return new LifeTable(samples, starts, 0, 0);
    }

    public boolean isSet() {
        return last >= 0;
    }

    /** Its first channel. */
    public double at(double age) {
        return last < 0 ? 1 : at(age, 0);
    }

    public double at(double age, int channel) {
        if (last < 0) {
            return 1;
        } else if (starts.length > 0) {
            int step = last;
            while (step > 0 && starts[step] > (float) age) {
                step--;
            }
            return samples[CHANNELS * step + channel];
        }
        double place = age * stretch + shift;
        if (!(place > 0 && place < last)) {
            return samples[(place > 0 ? CHANNELS * last : 0) + channel];
        }
        int before = (int) place;
        double from = samples[CHANNELS * before + channel];
        return from + (samples[CHANNELS * before + CHANNELS + channel] - from) * (place - before);
    }

    void copyFirst(float[] numbers, int from) {
        if (last < 0) {
            Arrays.fill(numbers, from, from + CHANNELS, 1);
        } else {
            System.arraycopy(samples, 0, numbers, from, CHANNELS);
        }
    }

    /** Multiplies four numbers by its four channels. It finds the place only once, which counts in a crowd. */
    void multiply(float[] numbers, int from, double age) {
        double place = age * stretch + shift;
        if (place > 0 && place < last) {
            int at = CHANNELS * (int) place;
            float share = (float) (place - (int) place);
            for (int channel = 0; channel < CHANNELS; channel++, at++) {
                numbers[from + channel] *= samples[at] + (samples[at + CHANNELS] - samples[at]) * share;
            }
        } else {
            for (int channel = 0; channel < CHANNELS; channel++) {
                numbers[from + channel] *= (float) at(age, channel);
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LifeTable table
                && shift == table.shift
                && Arrays.equals(samples, table.samples)
                && Arrays.equals(starts, table.starts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(samples);
    }
}
