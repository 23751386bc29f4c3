package juicebench.scenes.demo.rigidplayer.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import juicebench.effects.player.Vector3;
import juicebench.effects.squash.Squash;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Machines;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.CourierAnimation;
import juicebench.scenes.demo.rigidplayer.sim.Machinery;
import juicebench.scenes.demo.rigidplayer.sim.Seesaw;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Poses every model that moves. */
public final class ModelPoses {
    // The courier's joints, each from the part that it hangs on. The hips are from the feet.
    public static final Vector3fc HIPS = new Vector3f(0, 0.38f, 0);
    public static final Vector3fc WAIST = new Vector3f(0, -0.04f, 0);
    public static final Vector3fc NECK = new Vector3f(0, 0.53f, 0.02f);
    public static final Vector3fc EYES = new Vector3f(0, 0.37f, 0.34f);
    public static final Vector3fc LEFT_LEG = new Vector3f(0.14f, 0, 0);
    public static final Vector3fc LEFT_ARM = new Vector3f(0.37f, 0.45f, 0);
    public static final double CHIN_UP = -9;

    private static final int LIFT_STAGES = 2;
    private static final Map<Model, Model> LINES = Map.of(
            Model.TORSO,
            Model.TORSO_LINE,
            Model.HEAD,
            Model.HEAD_LINE,
            Model.ARM,
            Model.ARM_LINE,
            Model.LEG,
            Model.LEG_LINE);

    /** A model in the world. */
    public record Placed(Model model, Matrix4fc pose) {}

    private final List<Placed> placed = new ArrayList<>();

    private ModelPoses() {}

    public static List<Placed> of(YardWorld yard) {
        ModelPoses poses = withPlayer(yard);
        Machinery machinery = yard.machinery;
        machinery.crates.forEach(crate -> poses.add(Model.CRATE, crate.pose()));
        poses.add(Model.PLANK, machinery.seesaw.plank.pose());
        poses.lift(machinery.seesaw);
        poses.rope(machinery.hoist.joints());
        poses.add(Model.PLATFORM, machinery.hoist.platform.pose());
        poses.add(Model.FERRY, machinery.ferry.body.pose());
        return poses.placed;
    }

    /** The courier and their dust. */
    static List<Placed> ofPlayer(YardWorld yard) {
        return withPlayer(yard).placed;
    }

    /** The model, and the line round it if it has one. */
    public static Stream<Model> withLine(Model model) {
        return Stream.concat(Stream.of(model), Stream.ofNullable(LINES.get(model)));
    }

    private static ModelPoses withPlayer(YardWorld yard) {
        ModelPoses poses = new ModelPoses();
        poses.courier(yard.player.body().pose(), yard.animation);
        poses.dust(yard.animation);
        return poses;
    }

    private void courier(Matrix4f body, CourierAnimation animation) {
        float height = (float) animation.squash().along();
        float girth = (float) new Squash(height).acrossKeepingVolume();
        Matrix4f hips = body.translate(0, (float) (-Courier.HEIGHT / 2), 0)
                .scale(girth, height, girth)
                .translate(HIPS);
        Matrix4f torso = new Matrix4f(hips)
                .translate(0, (float) animation.bob() + WAIST.y(), 0)
                .rotateX(Coordinates.radians(9 * animation.pace()));
        Matrix4f head = new Matrix4f(torso)
                .translate(NECK)
                .rotateY(Coordinates.radians(animation.glance()))
                .rotateX(Coordinates.radians(CHIN_UP));
        add(Model.TORSO, torso);
        add(Model.HEAD, head);
        add(Model.EYES, new Matrix4f(head).translate(EYES).scale(1, animation.blinks() ? 0.15f : 1, 1));
        for (int side : new int[] {-1, 1}) {
            add(
                    Model.LEG,
                    new Matrix4f(hips)
                            .translate(LEFT_LEG.x() * side, 0, 0)
                            .rotateX(Coordinates.radians(-55 * side * animation.swing())));
            add(
                    Model.ARM,
                    new Matrix4f(torso)
                            .translate(LEFT_ARM.x() * side, LEFT_ARM.y(), 0)
                            .rotateZ(Coordinates.radians(side * (12 + 105 * animation.aloft())))
                            .rotateX(Coordinates.radians(60 * side * animation.swing() * (1 - animation.aloft()))));
        }
    }

    private void dust(CourierAnimation animation) {
        for (CourierAnimation.Puff puff : animation.puffs) {
            double age = animation.age(puff);
            Vector3 at = puff.from().plus(puff.drift().times(age * (2 - age)));
            add(Model.PUFF, new Matrix4f().translation(Coordinates.floats(at)).scale((float)
                            (puff.size() * (1 - age * age))));
        }
    }

    private void lift(Seesaw seesaw) {
        add(Model.LIFT_DECK, seesaw.elevator.pose());
        double stage = (seesaw.elevatorY() - Layout.DECK - 0.05) / LIFT_STAGES;
        float slope = (float) StrictMath.asin(stage / Machines.LIFT_ARM);
        for (int i = 0; i < LIFT_STAGES; i++) {
            Matrix4f pivot =
                    new Matrix4f().translation(Coordinates.floats(Layout.ELEVATOR.withY(0.07 + (i + 0.5) * stage)));
            add(Model.LIFT_ARM, new Matrix4f(pivot).rotateZ(slope));
            add(Model.LIFT_ARM, pivot.rotateY((float) Math.PI).rotateZ(slope).scale(1, 1, 0.87f));
        }
    }

    /** Stretched from joint to joint, so that it never shows a gap. */
    private void rope(List<Vector3> joints) {
        for (int i = 1; i < joints.size(); i++) {
            Vector3f up = Coordinates.floats(joints.get(i - 1).minus(joints.get(i)));
            Vector3 middle = joints.get(i - 1).plus(joints.get(i)).times(0.5);
            add(
                    Model.ROPE_LINK,
                    new Matrix4f()
                            .translation(Coordinates.floats(middle))
                            .rotate(new Quaternionf().rotationTo(Coordinates.floats(Vector3.UP), up))
                            .scale(1, (float) (up.length() / Layout.ROPE_LINK), 1));
        }
    }

    private void add(Model model, Matrix4fc pose) {
        withLine(model).forEach(each -> placed.add(new Placed(each, pose)));
    }
}
