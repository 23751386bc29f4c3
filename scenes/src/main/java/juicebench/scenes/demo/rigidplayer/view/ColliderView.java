package juicebench.scenes.demo.rigidplayer.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import juicebench.effects.player.Vector3;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4fc;

/** What the physics engine sees: boxes and a capsule, coloured by their kind, with the joints and the player's velocity. */
final class ColliderView {
    private static final Bitmap STATIC = Bitmap.solid(0xff8f8cc0);
    private static final Bitmap KINEMATIC = Bitmap.solid(Pen.MINT);
    private static final Bitmap DYNAMIC = Bitmap.solid(Pen.GOLD);
    private static final int JOINT = 0xffff6b8b;
    private static final double VELOCITY_SECONDS = 0.25;

    private ColliderView() {}

    static List<SolidFrame.Piece> pieces(YardWorld yard, boolean still) {
        return yard.world.bodies().stream()
                .filter(body -> (body.kind() == Body.Kind.STATIC) == still)
                .map(body -> {
                    boolean isPlayer = body.equals(yard.player.body());
                    return new SolidFrame.Piece(
                            Unwrap.solid(isPlayer ? Model.CAPSULE : Model.CUBE),
                            isPlayer ? body.pose() : body.pose().scale(Coordinates.floats(body.size())),
                            colour(body.kind()),
                            Sampling.NEAREST);
                })
                .toList();
    }

    static void annotate(Canvas canvas, YardWorld yard, Matrix4fc camera) {
        Pen pen = new Pen(canvas, 2);
        List<Vector3> joints = new ArrayList<>(List.of(Layout.HINGE));
        joints.addAll(yard.machinery.hoist.joints());
        joints.forEach(joint -> Coordinates.project(camera, joint)
                .ifPresent(at -> pen.fill(new Box(at.x() - 4, at.y() - 4, 8, 8), JOINT)));
        line(pen, camera, joints.get(joints.size() - 1), yard.machinery.hoist.platform.at(), JOINT);

        Vector3 middle = yard.player.body().at();
        line(pen, camera, middle, middle.plus(yard.player.velocity().times(VELOCITY_SECONDS)), Pen.CHALK);

        List<Body.Kind> kinds = List.of(Body.Kind.values());
        for (int i = 0; i < kinds.size(); i++) {
            pen.label(
                    kinds.get(i).name().toLowerCase(Locale.ROOT),
                    220 + 130 * i,
                    Captions.TOP,
                    colour(kinds.get(i)).pixel(0, 0));
        }
        pen.label("joint", 600, Captions.TOP, JOINT);
        pen.label("velocity", 720, Captions.TOP, Pen.CHALK);
    }

    private static Bitmap colour(Body.Kind kind) {
        return switch (kind) {
            case STATIC -> STATIC;
            case KINEMATIC -> KINEMATIC;
            case DYNAMIC -> DYNAMIC;
        };
    }

    private static void line(Pen pen, Matrix4fc camera, Vector3 from, Vector3 to, int colour) {
        Coordinates.project(camera, from)
                .ifPresent(start -> Coordinates.project(camera, to).ifPresent(end -> pen.line(start, end, colour)));
    }
}
