package juicebench.scenes.demo.noodlebonk.sim;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import juicebench.scenes.param.Vec;

/** The stars of a hit, and the dust of a jump. */
public final class Sparks {
    public static final int LIFE = 21;

    /** {@code flight} is all the way that it will go. */
    public record Spark(int row, Vec from, Vec flight, int born, int firstFrame) {}

    private final Deque<Spark> sparks = new ArrayDeque<>();
    private int tick;

    void step() {
        tick++;
        sparks.removeIf(spark -> tick - spark.born() >= LIFE);
    }

    void stars(CreatureContact hit, double scale) {
        double away = hit.push().degrees();
        for (int side = -1; side <= 1; side += 2) {
            add(0, hit.point(), Vec.heading(away + 80 * side).times(34 * scale), scale);
        }
    }

    void dust(Vec point, double scale) {
        for (int side = -1; side <= 1; side += 2) {
            add(1, point.plus(new Vec(22 * side * scale, -4)), new Vec(26.0 * side, -8).times(scale), scale);
        }
    }

    // A crowd's sparks start small, or they would hide it.
    private void add(int row, Vec from, Vec flight, double scale) {
        sparks.add(new Spark(row, from, flight, tick, scale < 0.7 ? 1 : 0));
    }

    public List<Spark> alive() {
        return List.copyOf(sparks);
    }

    /** In ticks. */
    public int age(Spark spark) {
        return tick - spark.born();
    }
}
