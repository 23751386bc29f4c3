package juicebench.scenes.noodlebonk;

import java.util.List;
import java.util.function.Function;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Scalar;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.Vector;
import juicebench.shaders.gl.Mesh;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.picture.Bitmap;

/** Draws creatures from their pictures: all horns, then all bodies, then all faces, each in one draw call. */
record Costume(Painter painter, Rig rig, Values values, Assets assets) {
    static final int COLUMNS = 16;
    static final int ROWS = 4;
    // In the target's pixels. Finer cells show no difference, and a crowd of them is slow without a graphics card.
    private static final double SMALLEST_CELL = 2.5;

    /** The antennae or the spines. */
    record HornKind(Picture picture, Scalar length, Vector pivot) {
        static final HornKind ANTENNA = new HornKind(ArtParams.HORN, BodyParams.HORN_LENGTH, ArtParams.HORN_PIVOT);
        static final HornKind SPINE = new HornKind(ArtParams.SPINE, BodyParams.SPINE_LENGTH, ArtParams.SPINE_PIVOT);

        /** The scene's pixels for one of the cutout's. */
        double fit(Bitmap cutout, Values values) {
            return values.get(length) / Math.max(cutout.width(), cutout.height());
        }

        /** In the cutout's pixels, {@code offset} of the scene's from the middle of its lower edge. */
        Vec pivotIn(Bitmap cutout, Vec offset, Values values) {
            double fit = fit(cutout, values);
            return new Vec(cutout.width() / 2.0 + offset.x() / fit, cutout.height() + offset.y() / fit);
        }
    }

    void draw(List<Likeness> creatures) {
        if (values.get(Steps.HORNS)) {
            drawHorns(creatures, HornKind.SPINE, Rig.ANTENNAE, rig.mounts().size());
            drawHorns(creatures, HornKind.ANTENNA, 0, Rig.ANTENNAE);
        }
        Keyed body = Keyed.body(rig.body(), assets.picture(ArtParams.MARKINGS, values));
        for (Likeness creature : creatures) {
            coated("body", body, creature.number()).draw(mesh(creature));
        }
        if (values.get(Steps.EYES)) {
            creatures.forEach(creature -> Face.draw(
                    painter,
                    creature.look(),
                    creature.gaze(),
                    creature.eyeAngle(),
                    creature.place(rig.face()),
                    values.get(BodyParams.EYE_SIZE) * creature.stance().scale()));
        }
    }

    Mesh mesh(Likeness creature) {
        int columns = (int)
                new Range(4, COLUMNS).clamp(rig.length() * creature.stance().scale() / SMALLEST_CELL);
        int rows = columns * ROWS / COLUMNS;
        Mesh mesh = new Mesh(columns, rows);
        Function<Skeleton.Point, Vec> placing = creature.stance().placing();
        for (int column = 0; column <= columns; column++) {
            double x = gridLine(column, columns, rig.length());
            double[] weights = creature.skeleton().weights(x);
            for (int row = 0; row <= rows; row++) {
                double y = gridLine(row, rows, rig.thickness());
                Vec point = placing.apply(creature.skeleton().skin(x, y, weights));
                mesh.set(column, row, point.x(), point.y());
            }
        }
        return mesh;
    }

    /** A point of the finest mesh, at rest. */
    Vec vertex(int column, int row) {
        return new Vec(gridLine(column, COLUMNS, rig.length()), gridLine(row, ROWS, rig.thickness()));
    }

    /** From the middle of a span that is cut into equal cells. */
    private static double gridLine(int line, int cells, double span) {
        return ((double) line / cells - 0.5) * span;
    }

    private void drawHorns(List<Likeness> creatures, HornKind kind, int firstMount, int endMount) {
        for (Likeness creature : creatures) {
            Stance stance = creature.stance();
            Sprite sprite = horn(kind, creature.number(), stance.scale(), stance.facing(), values.get(kind.pivot()));
            for (int i = firstMount; i < endMount; i++) {
                Rig.Mount mount = rig.mounts().get(i);
                Vec root = creature.place(mount.root());
                double base = stance.turned(Figure.angleAt(creature.skeleton(), mount.root()) + mount.base());
                sprite.at(root.x(), root.y())
                        .turn(base + creature.hornAngle().applyAsDouble(i))
                        .draw();
            }
        }
    }

    /** Sized, and with its pivot at {@code offset} from the middle of its lower edge. */
    Sprite horn(HornKind kind, int number, double scale, int facing, Vec offset) {
        Bitmap cutout = Cutout.of(kind.picture(), values, assets);
        double fit = kind.fit(cutout, values);
        Vec pivot = kind.pivotIn(cutout, offset, values);
        return coated(kind.picture().key(), Keyed.horn(cutout), number)
                .pivot(pivot.x(), pivot.y())
                .scale(facing * fit * scale, fit * scale);
    }

    private Sprite coated(String part, Keyed keyed, int number) {
        return values.get(Steps.KEY_COLOURS)
                ? painter.sprite(assets.getNow("keyed " + part, keyed)).region(Keyed.row(keyed.cutout(), number))
                : painter.sprite(keyed.cutout());
    }
}
