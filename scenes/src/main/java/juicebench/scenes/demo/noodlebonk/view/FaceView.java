package juicebench.scenes.demo.noodlebonk.view;

import juicebench.effects.creature.Eyes;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** Draws two eyes and a mouth. Small ones would crumble if scaled, so each small size has a sheet of its own. */
public final class FaceView {
    private static final int SMOOTH = 36;

    /** A sheet's cells, each with its place from the left. */
    private enum Cell {
        WHITE(0),
        WIDE_WHITE(1),
        SHUT(2),
        ARCH(3),
        PUPIL(4),
        SMALL_PUPIL(5),
        SMILE(6),
        GRIN(7),
        GASP(8);

        final int column;

        Cell(int column) {
            this.column = column;
        }
    }

    private final CanvasItem sprite;
    private final int side;
    private final Vec centre;
    private final double zoom;

    private FaceView(Canvas canvas, Vec centre, int drawnFor, double zoom, double angle) {
        Bitmap sheet = Assets.builtIn(NoodlebonkArt.named("face-" + drawnFor));
        side = sheet.height();
        sprite = canvas.item(sheet).scale(zoom).turn(angle);
        this.centre = centre;
        this.zoom = zoom;
    }

    /** {@code width} is that of one eye, in the target's pixels. */
    public static void draw(Canvas canvas, Eyes.Look look, Vec gaze, double angle, Vec centre, double width) {
        boolean small = width >= 3 && width < 11;
        int size = small ? (int) new Range(5, 9).clamp(2 * Math.floor(width / 2) + 1) : SMOOTH;
        FaceView face = new FaceView(canvas, centre.rounded(), size, small ? 1 : width / SMOOTH, angle);
        double above = -Math.rint(size * (look == Eyes.Look.SURPRISED ? 0.35 : 0.22));
        double apart = Math.floor(size * (look == Eyes.Look.SURPRISED ? 0.6 : 0.46));
        Vec glance = gaze.times(Math.floor(size / 7.0)).rounded();
        for (int side = -1; side <= 1; side += 2) {
            Vec eye = new Vec(side * apart, above);
            switch (look) {
                case OPEN -> {
                    face.stamp(Cell.WHITE, eye);
                    face.stamp(Cell.PUPIL, eye.plus(glance));
                }
                case SURPRISED -> {
                    face.stamp(Cell.WIDE_WHITE, eye);
                    face.stamp(Cell.SMALL_PUPIL, eye);
                }
                case BLINK -> face.stamp(Cell.SHUT, eye);
                case HAPPY -> face.stamp(Cell.ARCH, eye);
            }
        }
        Cell mouth = switch (look) {
            case HAPPY -> Cell.GRIN;
            case SURPRISED -> Cell.GASP;
            case OPEN, BLINK -> Cell.SMILE;
        };
        face.stamp(mouth, new Vec(0, Math.rint(size * 0.55)));
    }

    private void stamp(Cell cell, Vec offset) {
        Vec at = centre.plus(offset.times(zoom));
        sprite.region(new Box(cell.column * side, 0, side, side))
                .pivot(side >> 1, side >> 1)
                .at(at.x(), at.y())
                .draw();
    }
}
