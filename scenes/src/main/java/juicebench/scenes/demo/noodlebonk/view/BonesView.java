package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.sim.CreaturePlacement;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** The first creature's mesh and bones in its live pose, coloured by the weights, over a graph of those weights. */
public final class BonesView {
    private static final CreaturePlacement ENLARGED = CreaturePlacement.posed(new Vec(240, 100), 3);
    private static final double GRAPH_TOP = 206;
    private static final double GRAPH_HEIGHT = 40;
    private static final List<Integer> BONE_COLOURS =
            List.of(0xffff6b8b, 0xffffc24b, 0xff5fdc9a, 0xff4fb0ff, 0xffb98cff, 0xffff9a5c, 0xff5ce1e6, 0xffe6e65c);

    private BonesView() {}

    /** The body with each column in its bones' colours, mixed by its weights. */
    private record Painted(Bitmap body, int bones, double softness) implements Assets.Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            Skeleton straight = new Skeleton(body.width(), softness, new double[bones - 1]);
            int[] columns = IntStream.range(0, body.width())
                    .map(x -> mixed(straight.weights(x + 0.5 - body.width() / 2.0)))
                    .toArray();
            return Bitmap.of(body.width(), body.height(), (x, y) -> body.pixel(x, y) == 0 ? 0 : columns[x]);
        }

        private static int mixed(double[] weights) {
            int colour = 0xff000000;
            for (int shift = 0; shift < 24; shift += 8) {
                double channel = 0;
                for (int bone = 0; bone < weights.length; bone++) {
                    channel += weights[bone] * ((BONE_COLOURS.get(bone) >> shift) & 0xff);
                }
                colour |= (int) channel << shift;
            }
            return colour;
        }
    }

    public static void draw(CreatureSprites sprites, CreatureSnapshot live) {
        Canvas canvas = sprites.canvas();
        CreatureSnapshot creature = live.in(ENLARGED);
        Skeleton skeleton = creature.skeleton();
        Pen pen = new Pen(canvas, 1);
        pen.paper();
        Painted painted = new Painted(
                sprites.rig().body(), skeleton.bones(), sprites.values().get(BodyParams.SOFTNESS));
        canvas.on(
                Layer.SUBJECT,
                () -> canvas.item(sprites.assets().getNow("weights", painted)).draw(sprites.mesh(creature)));
        canvas.on(Layer.OVERLAY, () -> {
            drawWires(pen, sprites, creature);
            drawBones(canvas, skeleton);
            drawGraph(pen, skeleton, sprites.rig().length());
        });
    }

    private static void drawWires(Pen pen, CreatureSprites sprites, CreatureSnapshot creature) {
        for (int column = 0; column <= CreatureSprites.COLUMNS; column++) {
            for (int row = 0; row <= CreatureSprites.ROWS; row++) {
                Vec point = creature.place(sprites.vertex(column, row));
                pen.line(
                        point,
                        creature.place(sprites.vertex(Math.min(CreatureSprites.COLUMNS, column + 1), row)),
                        Pen.FAINT & 0xa0ffffff);
                pen.line(
                        point,
                        creature.place(sprites.vertex(column, Math.min(CreatureSprites.ROWS, row + 1))),
                        Pen.FAINT & 0xa0ffffff);
            }
        }
    }

    private static void drawBones(Canvas canvas, Skeleton skeleton) {
        List<Vec> joints = IntStream.rangeClosed(0, skeleton.bones())
                .mapToObj(skeleton::joint)
                .map(ENLARGED.placing())
                .toList();
        for (int bone = 0; bone < skeleton.bones(); bone++) {
            new Pen(canvas, 7).line(joints.get(bone), joints.get(bone + 1), Pen.PAPER);
            new Pen(canvas, 3).line(joints.get(bone), joints.get(bone + 1), BONE_COLOURS.get(bone));
        }
        Pen pen = new Pen(canvas, 2);
        for (Vec joint : joints) {
            Box knob = new Box(Math.rint(joint.x()) - 5, Math.rint(joint.y()) - 5, 10, 10);
            pen.fill(knob, Pen.CHALK);
            pen.outline(knob, Pen.PAPER);
        }
    }

    private static void drawGraph(Pen pen, Skeleton skeleton, double length) {
        int half = (int) (length * ENLARGED.scale() / 2);
        double middle = ENLARGED.centre().x();
        pen.fill(new Box(middle - half, GRAPH_TOP - 2, 2 * half, GRAPH_HEIGHT + 4), Pen.PANEL);
        for (int x = -half; x < half; x++) {
            double[] here = skeleton.weights(x / ENLARGED.scale());
            double[] next = skeleton.weights((x + 1) / ENLARGED.scale());
            for (int bone = 0; bone < here.length; bone++) {
                if (here[bone] + next[bone] > 0) {
                    pen.line(
                            new Vec(middle + x, GRAPH_TOP + GRAPH_HEIGHT * (1 - here[bone])),
                            new Vec(middle + x + 1, GRAPH_TOP + GRAPH_HEIGHT * (1 - next[bone])),
                            BONE_COLOURS.get(bone));
                }
            }
        }
        pen.label("1", middle - half - 10, GRAPH_TOP - 3, Pen.FAINT);
        pen.label("0", middle - half - 10, GRAPH_TOP + GRAPH_HEIGHT - 4, Pen.FAINT);
        pen.label("Each bone's weight, from tail to head", middle, 256, Pen.CHALK);
    }
}
