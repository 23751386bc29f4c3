package juicebench.scenes.demo.rigidplayer.view;

import java.util.List;
import java.util.Locale;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.picture.Bitmap;

/** The words over the yard. */
final class Captions {
    static final int TOP = 16;

    private static final double MIDDLE = Coordinates.FRAME_WIDTH / 2.0;

    private Captions() {}

    /** Says what to watch for. With the controller that works, it speaks only where the others would fail. */
    static void controller(Canvas canvas, YardWorld world, Values values) {
        String caption = switch (values.get(PlayerParams.CONTROLLER)) {
            case "kinematic" ->
                switch (values.get(PlayerParams.WORKAROUND)) {
                    case "keep_gravity" -> "Keep gravity: the seesaw jerks, and the crane still fails";
                    case "snap" -> "Snap: it sticks to the seesaw, and the crane still fails";
                    default -> "Kinematic: it weighs nothing, so nothing tips or swings";
                };
            case "kinematic_heavy" -> "Kinematic, infinitely heavy: it smashes what it lands on";
            case "plain" -> "Plain rigid body: it bounces, spins and falls over";
            default -> weight(world);
        };
        if (!caption.isEmpty()) {
            new Pen(canvas, 2).label(caption, MIDDLE, Coordinates.FRAME_HEIGHT - 32, Pen.CHALK);
        }
    }

    private static String weight(YardWorld world) {
        if (world.player.lastStoodOn(world.machinery.seesaw.plank)) {
            return "Real weight tips the seesaw. Try it as Kinematic";
        }
        return world.player.lastStoodOn(world.machinery.hoist.platform)
                ? "Real weight only rocks it. Try it as Kinematic heavy"
                : "";
    }

    static void drawCalls(Canvas canvas, SolidFrame solids, Bitmap palette) {
        List<SolidFrame.Piece> yard = solids.still().stream()
                .filter(piece -> piece.picture().equals(palette))
                .toList();
        String text = String.format(
                Locale.ROOT,
                "Static yard: %,d triangles in %d draw call. Sign: %d. Moving parts: %d.",
                yard.stream().mapToInt(piece -> piece.solid().triangles()).sum(),
                yard.size(),
                solids.still().size() - yard.size(),
                solids.moving().size());
        new Pen(canvas, 2).label(text, MIDDLE, TOP, Pen.GOLD);
    }
}
