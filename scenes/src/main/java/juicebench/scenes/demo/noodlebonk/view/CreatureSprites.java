package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import java.util.function.Function;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.CreatureAnimation;
import juicebench.scenes.demo.noodlebonk.sim.CreaturePlacement;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.gl.item.Mesh;
import juicebench.shaders.picture.Bitmap;

/** Draws creatures from their pictures: all horns, then all bodies, then all faces, each in one draw call. */
public record CreatureSprites(Canvas canvas, Rig rig, Document document, Assets assets) {
    static final int COLUMNS = 16;
    static final int ROWS = 4;
    // In the target's pixels. Finer cells show no difference, and a crowd of them is slow without a graphics card.
    private static final double SMALLEST_CELL = 2.5;

    /** The antennae or the spines. */
    public record HornKind(PictureParam picture, ScalarParam length, VectorParam pivot) {
        public static final HornKind ANTENNA =
                new HornKind(CreatureArtParams.HORN, BodyParams.HORN_LENGTH, CreatureArtParams.HORN_PIVOT);
        public static final HornKind SPINE =
                new HornKind(CreatureArtParams.SPINE, BodyParams.SPINE_LENGTH, CreatureArtParams.SPINE_PIVOT);

        /** The scene's pixels for one of the cutout's. */
        public double fit(Bitmap cutout, Values values) {
            return values.get(length) / Math.max(cutout.width(), cutout.height());
        }

        /** In the cutout's pixels, {@code offset} of the scene's from the middle of its lower edge. */
        public Vec pivotIn(Bitmap cutout, Vec offset, Values values) {
            double fit = fit(cutout, values);
            return new Vec(cutout.width() / 2.0 + offset.x() / fit, cutout.height() + offset.y() / fit);
        }
    }

    public void draw(List<CreatureSnapshot> creatures) {
        if (values().get(CreatureSteps.HORNS)) {
            drawHorns(creatures, HornKind.SPINE, Rig.ANTENNAE, rig.mounts().size());
            drawHorns(creatures, HornKind.ANTENNA, 0, Rig.ANTENNAE);
        }
        KeyColouredPicture body =
                KeyColouredPicture.body(rig.body(), assets.picture(CreatureArtParams.MARKINGS, values()));
        for (CreatureSnapshot creature : creatures) {
            coated("body", body, creature.number()).draw(mesh(creature));
        }
        if (values().get(CreatureSteps.EYES)) {
            creatures.forEach(creature -> new FaceView(
                            canvas,
                            creature.place(rig.face()),
                            values().get(BodyParams.EYE_SIZE)
                                    * creature.placement().scale(),
                            creature.eyeAngle())
                    .draw(creature.look(), creature.gaze()));
        }
    }

    /** Of the mesh of a body that is so long in the target. */
    public static int columnsFor(double length) {
        return (int) new Range(4, COLUMNS).clamp(length / SMALLEST_CELL);
    }

    public static int rowsFor(int columns) {
        return columns * ROWS / COLUMNS;
    }

    /** How many of the scene's pixels one of the small target's covers. An export may ask for finer ones. */
    public double pixel() {
        return document.framing().unit().orElse(PassParams.pixel(values()));
    }

    Mesh mesh(CreatureSnapshot creature) {
        int columns = columnsFor(rig.length() * creature.placement().scale());
        int rows = rowsFor(columns);
        Mesh mesh = new Mesh(columns, rows);
        Function<Skeleton.Point, Vec> placing = creature.placement().placing();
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

    private void drawHorns(List<CreatureSnapshot> creatures, HornKind kind, int firstMount, int endMount) {
        for (CreatureSnapshot creature : creatures) {
            CreaturePlacement placement = creature.placement();
            CanvasItem sprite =
                    horn(kind, creature.number(), placement.scale(), placement.facing(), values().get(kind.pivot()));
            for (int i = firstMount; i < endMount; i++) {
                Rig.Mount mount = rig.mounts().get(i);
                Vec root = creature.place(mount.root());
                double base =
                        placement.turned(CreatureAnimation.angleAt(creature.skeleton(), mount.root()) + mount.base());
                sprite.at(root.x(), root.y())
                        .turn(base + creature.hornAngle().applyAsDouble(i))
                        .draw();
            }
        }
    }

    /** Sized, and with its pivot at {@code offset} from the middle of its lower edge. */
    CanvasItem horn(HornKind kind, int number, double scale, int facing, Vec offset) {
        Bitmap cutout = Cutout.of(kind.picture(), values(), assets);
        double fit = kind.fit(cutout, values());
        Vec pivot = kind.pivotIn(cutout, offset, values());
        return coated(kind.picture().key(), KeyColouredPicture.horn(cutout), number)
                .pivot(pivot.x(), pivot.y())
                .scale(facing * fit * scale, fit * scale);
    }

    private CanvasItem coated(String part, KeyColouredPicture keyed, int number) {
        return values().get(CreatureSteps.KEY_COLOURS)
                ? canvas.item(assets.getNow("keyed " + part, keyed))
                        .region(KeyColouredPicture.row(keyed.cutout(), number))
                : canvas.item(keyed.cutout());
    }

    public Values values() {
        return document.main();
    }
}
