package juicebench.scenes.demo.screenshake;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import juicebench.effects.shake.Shake;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** The last two seconds of the camera's offset: as a path, and against time within the strength. */
final class PathPlot {
    private static final int TICKS = 120;

    private static final Box PATH = new Box(24, 316, 200, 200);
    private static final Box TIME = new Box(240, 316, 696, 200);
    private static final int GLASS = 0xe0000000 | (Pen.PAPER & 0xffffff);

    private record Sample(Vec offset, double strength) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    void add(Shake shake) {
        samples.add(new Sample(new Vec(shake.offsetX(), shake.offsetY()), shake.strength()));
        if (samples.size() > TICKS) {
            samples.remove();
        }
    }

    void draw(Pen pen, double startingStrength) {
        List<Sample> recent = List.copyOf(samples);
        double largest = Math.max(
                Math.max(1, startingStrength),
                recent.stream().mapToDouble(Sample::strength).max().orElse(0));
        double scale = (PATH.height() / 2 - 8) / largest;
        Vec middle = Vec.centreOf(PATH);
        pen.fill(PATH, GLASS);
        pen.fill(TIME, GLASS);
        if (!recent.isEmpty()) {
            double reach = recent.get(recent.size() - 1).strength() * scale + 1;
            pen.outline(new Box(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach), Pen.FAINT);
        }
        for (int i = 1; i < recent.size(); i++) {
            Sample from = recent.get(i - 1);
            Sample to = recent.get(i);
            int age = recent.size() - 1 - i;
            int fading = ((255 - 200 * age / TICKS) << 24) | (Pen.CHALK & 0xffffff);
            pen.line(
                    middle.plus(from.offset().times(scale)),
                    middle.plus(to.offset().times(scale)),
                    fading);
            plot(pen, age, from.strength() * scale, to.strength() * scale, Pen.FAINT);
            plot(pen, age, -from.strength() * scale, -to.strength() * scale, Pen.FAINT);
            plot(pen, age, from.offset().y() * scale, to.offset().y() * scale, Pen.MINT);
            plot(pen, age, from.offset().x() * scale, to.offset().x() * scale, Pen.GOLD);
        }
        pen.label("Path", middle.x(), PATH.y() - 20, Pen.CHALK);
        pen.label("x", TIME.x() + 13, TIME.y() - 20, Pen.GOLD);
        pen.label("y", TIME.x() + 39, TIME.y() - 20, Pen.MINT);
        pen.label("within the strength, over 2 s", TIME.x() + 233, TIME.y() - 20, Pen.CHALK);
    }

    private static void plot(Pen pen, int age, double from, double to, int colour) {
        double perTick = TIME.width() / TICKS;
        double right = TIME.x() + TIME.width() - age * perTick;
        double zero = TIME.y() + TIME.height() / 2;
        pen.line(new Vec(right - perTick, zero + from), new Vec(right, zero + to), colour);
    }
}
