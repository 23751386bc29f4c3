package juicebench.scenes.demo.noodlebonk.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import juicebench.effects.creature.CrossFade;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;

/** The first creature, beside its live state machine and over the last seconds of its weights. */
public final class StatesView {
    private static final Box CLOSE_UP = new Box(6, 6, 220, 180);
    private static final Box DIAGRAM = new Box(232, 6, 242, 180);
    private static final Box CHART = new Box(6, 206, 468, 58);
    private static final int CHART_STEP = 2;
    private static final Vec NODE = new Vec(80, 36);

    private record Node(Wiggle.Pose pose, String name, Vec centre, int colour) {}

    private static final List<Node> NODES = List.of(
            new Node(Wiggle.Pose.UP, "Wiggle up", new Vec(284, 40), Pen.GOLD),
            new Node(Wiggle.Pose.REST, "Rest", new Vec(353, 126), 0xff9d94e8),
            new Node(Wiggle.Pose.DOWN, "Wiggle down", new Vec(422, 40), Pen.MINT));

    private final Deque<double[]> history = new ArrayDeque<>();

    public void record(CrossFade<Wiggle.Pose> fade) {
        history.addLast(
                NODES.stream().mapToDouble(node -> fade.weight(node.pose())).toArray());
        if (history.size() * CHART_STEP > CHART.width()) {
            history.removeFirst();
        }
    }

    public void draw(Canvas canvas, Creature creature, Runnable scene) {
        Pen pen = new Pen(canvas, 1);
        Texture whole = canvas.offscreen(ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT, scene);
        pen.paper();
        Box around = PassesView.around(creature.centre(), CLOSE_UP);
        canvas.item(whole).region(around).at(CLOSE_UP.x(), CLOSE_UP.y()).draw();
        canvas.on(Layer.OVERLAY, () -> {
            Vec marker = creature.centre().plus(new Vec(CLOSE_UP.x() - around.x(), CLOSE_UP.y() - around.y() - 56));
            pen.label("This one", new Range(34, 198).clamp(marker.x()), Math.max(10, Math.rint(marker.y())), Pen.CHALK);
            drawMachine(canvas, creature);
            drawChart(pen);
        });
    }

    private static void drawMachine(Canvas canvas, Creature creature) {
        CrossFade<Wiggle.Pose> fade = creature.animation.wiggle.fade();
        Pen pen = new Pen(canvas, 1);
        pen.fill(DIAGRAM, Pen.PANEL);
        for (Node from : NODES) {
            for (Node to : NODES) {
                boolean fading = !from.equals(to) && to.pose() == fade.target() && fade.weight(from.pose()) > 0;
                new Pen(canvas, fading ? 5 : 1).line(from.centre(), to.centre(), fading ? to.colour() : Pen.FAINT);
            }
        }
        for (Node node : NODES) {
            Box box = new Box(node.centre().x() - NODE.x() / 2, node.centre().y() - NODE.y() / 2, NODE.x(), NODE.y());
            pen.fill(box, Pen.PAPER);
            pen.label(node.name(), node.centre().x(), box.y() + 7, node.colour());
            pen.fill(new Box(box.x() + 6, box.y() + 22, box.width() - 12, 8), Pen.PANEL);
            pen.fill(
                    new Box(box.x() + 6, box.y() + 22, Math.rint((box.width() - 12) * fade.weight(node.pose())), 8),
                    node.colour());
            boolean current = node.pose() == fade.target();
            new Pen(canvas, current ? 2 : 1).outline(box, current ? node.colour() : Pen.FAINT);
            if (fade.waiting().equals(Optional.of(node.pose()))) {
                pen.label("waiting", node.centre().x(), box.y() + box.height() + 4, Pen.CHALK);
            }
        }
        pen.label(creature.footing().isPresent() ? "Grounded" : "In the air", 290, 172, Pen.CHALK);
        pen.label(
                Math.round(Math.abs(Math.IEEEremainder(creature.angle(), 360))) + " deg from level",
                406,
                172,
                Pen.CHALK);
    }

    private void drawChart(Pen pen) {
        pen.label("The weights, stacked, over the last 4 seconds", ToyBox.FRAME_WIDTH / 2.0, 193, Pen.CHALK);
        pen.fill(CHART, Pen.PANEL);
        double x = CHART.x() + CHART.width() - history.size() * CHART_STEP;
        for (double[] weights : history) {
            double y = CHART.y();
            for (int i = 0; i < weights.length; i++) {
                pen.fill(
                        new Box(x, y, CHART_STEP, weights[i] * CHART.height()),
                        NODES.get(i).colour());
                y += weights[i] * CHART.height();
            }
            x += CHART_STEP;
        }
    }
}
