package juicebench.effects.particles;

import java.util.Arrays;

/** Particles as they are drawn, back to front. It keeps its room, so filling it again allocates nothing. */
public final class ParticleFrame {
    /**
     * The numbers of one particle: its x axis and its y axis; its position, its slot and a spare one; red, green, blue
     * and alpha; and the four of a shader's INSTANCE_CUSTOM, of which the third is its place in its flipbook.
     */
    public static final int STRIDE = 16;

    public static final int POSITION = 4;
    public static final int COLOUR = 8;
    public static final int CUSTOM = 12;

    private static final int BITS_OF_A_HALF = 0xffffe000;

    private float[] numbers = {};
    private int count;
    private int at;

    public void clear() {
        count = 0;
    }

    public int count() {
        return count;
    }

    /** Its own array, which may be longer than its particles need. */
    public float[] numbers() {
        return numbers;
    }

    void makeRoomFor(int more) {
        if (STRIDE * (count + more) > numbers.length) {
            numbers = Arrays.copyOf(numbers, STRIDE * (count + more));
        }
    }

    /** Starts a particle, which the other methods then describe. */
    void add(int slot, double x, double y) {
        at = STRIDE * count++;
        set(POSITION, x, y, slot, 0);
    }

    void setAxes(double acrossX, double acrossY, double downX, double downY) {
        set(0, acrossX, acrossY, downX, downY);
    }

    /** Godot keeps these in 16 bits, which decides the tick at which a flipbook turns. */
    void setCustom(double first, double age, double frame, double life) {
        set(CUSTOM, first, age, Float.intBitsToFloat(Float.floatToRawIntBits((float) frame) & BITS_OF_A_HALF), life);
    }

    void setColour(LifeTable colour) {
        colour.copyFirst(numbers, at + COLOUR);
    }

    void tint(LifeTable table, double place) {
        if (table.isSet()) {
            table.multiply(numbers, at + COLOUR, place);
        }
    }

    void tint(double light, double alpha) {
        for (int channel = 0; channel < LifeTable.CHANNELS; channel++) {
            numbers[at + COLOUR + channel] *= (float) (channel < 3 ? light : alpha);
        }
    }

    /** Round the grey of YIQ, but with its weights laid crosswise, as Godot has them. So a grey takes on colour too. */
    void turnHue(double turns) {
        if (turns == 0) {
            return;
        }
        double cos = Turns.cos(turns);
        double sin = Turns.sin(turns);
        double red = numbers[at + COLOUR];
        double green = numbers[at + COLOUR + 1];
        double blue = numbers[at + COLOUR + 2];
        double sum = (red + green + blue) * (1 - cos);
        set(
                COLOUR,
                0.299 * sum + red * cos + (0.168 * red - 0.328 * green + 1.25 * blue) * sin,
                0.587 * sum + green * cos + (0.33 * red + 0.035 * green - 1.05 * blue) * sin,
                0.114 * sum + blue * cos + (-0.497 * red + 0.292 * green - 0.203 * blue) * sin,
                numbers[at + COLOUR + 3]);
    }

    private void set(int group, double first, double second, double third, double fourth) {
        numbers[at + group] = (float) first;
        numbers[at + group + 1] = (float) second;
        numbers[at + group + 2] = (float) third;
        numbers[at + group + 3] = (float) fourth;
    }
}
