package juicebench.shaders.gl.item;

/**
 * Many copies of one item, as a Godot MultiMesh has them. Each has {@link #STRIDE} numbers: its x axis and its y axis;
 * its position, its INSTANCE_ID and a spare one; its colour; and its INSTANCE_CUSTOM.
 */
@SuppressWarnings("ArrayRecordComponent") // It only lends the array to one draw.
public record Instances(float[] numbers, int count) {
    static final int STRIDE = 16;
    static final int POSITION = 4;
    static final int COLOUR = 8;

    /** How many times as large as the item this one is. */
    double areaScale(int index) {
        int at = STRIDE * index;
        return Math.abs(numbers[at] * numbers[at + 3] - numbers[at + 1] * numbers[at + 2]);
    }
}
