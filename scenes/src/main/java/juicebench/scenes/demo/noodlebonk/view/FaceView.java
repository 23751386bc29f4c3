package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import juicebench.effects.creature.Eyes;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.item.CanvasItem;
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
    private final int size;
    private final Vec centre;
    private final double zoom;

    /** {@code width} is that of one eye, in the target's pixels. */
    public FaceView(Canvas canvas, Vec centre, double width, double angle) {
        size = sheetFor(width);
        zoom = zoomOf(width);
        Bitmap sheet = Assets.builtIn(NoodlebonkArt.named("face-" + size));
        side = sheet.height();
        sprite = canvas.item(sheet).scale(zoom).turn(angle);
        this.centre = centre.rounded();
    }

    /** How far the pupils of such eyes can move, in the target's pixels. */
    public static double glanceOf(double width) {
        return Math.floor(sheetFor(width) / 7.0) * zoomOf(width);
    }

    private static int sheetFor(double width) {
        return width >= 3 && width < 11 ? (int) new Range(5, 9).clamp(2 * Math.floor(width / 2) + 1) : SMOOTH;
    }

    private static double zoomOf(double width) {
        return sheetFor(width) == SMOOTH ? width / SMOOTH : 1;
    }

    void draw(Eyes.Look look, Vec gaze) {
        drawWithoutPupils(look);
        if (look == Eyes.Look.OPEN) {
            drawPupils(gaze);
        }
    }

    /** Those of open eyes. */
    public void drawPupils(Vec gaze) {
        eyes(Eyes.Look.OPEN)
                .forEach(eye -> stamp(
                        Cell.PUPIL, eye.plus(gaze.times(Math.floor(size / 7.0)).rounded())));
    }

    /** A surprised look keeps its own, which never move. */
    public void drawWithoutPupils(Eyes.Look look) {
        for (Vec eye : eyes(look)) {
            switch (look) {
                case OPEN -> stamp(Cell.WHITE, eye);
                case SURPRISED -> {
                    stamp(Cell.WIDE_WHITE, eye);
                    stamp(Cell.SMALL_PUPIL, eye);
                }
                case BLINK -> stamp(Cell.SHUT, eye);
                case HAPPY -> stamp(Cell.ARCH, eye);
            }
        }
        Cell mouth = switch (look) {
            case HAPPY -> Cell.GRIN;
            case SURPRISED -> Cell.GASP;
            case OPEN, BLINK -> Cell.SMILE;
        };
        stamp(mouth, new Vec(0, Math.rint(size * 0.55)));
    }

    private List<Vec> eyes(Eyes.Look look) {
        double above = -Math.rint(size * (look == Eyes.Look.SURPRISED ? 0.35 : 0.22));
        double apart = Math.floor(size * (look == Eyes.Look.SURPRISED ? 0.6 : 0.46));
        return List.of(new Vec(-apart, above), new Vec(apart, above));
    }

    private void stamp(Cell cell, Vec offset) {
        Vec at = centre.plus(offset.times(zoom));
        sprite.region(new Box(cell.column * side, 0, side, side))
                .pivot(side >> 1, side >> 1)
                .at(at.x(), at.y())
                .draw();
    }
}
