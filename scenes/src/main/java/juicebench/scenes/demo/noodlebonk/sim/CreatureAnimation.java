package juicebench.scenes.demo.noodlebonk.sim;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.HornSettings;
import juicebench.effects.creature.Skeleton;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** What is animated on a creature: its pose, eyes and horns. It follows the body, and has no say in the physics. */
public final class CreatureAnimation {
    public final Wiggle wiggle = new Wiggle();
    public final Eyes eyes;

    private final List<Horn> horns = Stream.generate(Horn::new)
            .limit(Rig.ANTENNAE + BodyParams.MOST_SPINES)
            .toList();
    private final double[] boneAngles = new double[horns.size()];

    CreatureAnimation(long seed) {
        eyes = new Eyes(seed);
    }

    /** The bones in the current mix of poses. */
    public Skeleton skeleton(Rig rig, Values values) {
        return skeleton(rig, values, curl(values));
    }

    private double curl(Values values) {
        return values.get(CreatureSteps.WIGGLE) ? wiggle.mix(0, -1, 1) : 0;
    }

    /** {@code curl} runs from -1, with both ends up, to 1. */
    public static Skeleton skeleton(Rig rig, Values values, double curl) {
        double[] joints = new double[values.get(BodyParams.BONES) - 1];
        Arrays.fill(joints, curl * values.get(BodyParams.BEND) / joints.length);
        return new Skeleton(rig.length(), values.get(BodyParams.SOFTNESS), joints);
    }

    /** A horn's parent is the skin at its root, which turns with the body and with the pose. */
    void swingHorns(Rig rig, Values values, double bodyTurn, int facing) {
        HornSettings settings = BodyParams.horns(values);
        Skeleton skeleton = skeleton(rig, values);
        for (int i = 0; i < rig.mounts().size(); i++) {
            Vec root = rig.mounts().get(i).root();
            double boneAngle = angleAt(skeleton, root);
            horns.get(i)
                    .step(
                            settings,
                            bodyTurn + facing * (boneAngle - boneAngles[i]),
                            facing * adjustmentAt(root, rig, values, curl(values)),
                            Simulation.TICK);
            boneAngles[i] = boneAngle;
        }
    }

    /** What a pose asks of the horn at this root, on a creature that faces right. */
    public static double adjustmentAt(Vec root, Rig rig, Values values, double curl) {
        double outwards = new Range(-1, 1).clamp(4 * root.x() / rig.length());
        return outwards * (-curl * values.get(BodyParams.ADJUSTMENT));
    }

    /** From its base, clockwise in the world whichever way the creature faces. */
    public double hornAngle(int mount) {
        return horns.get(mount).angle();
    }

    public static double angleAt(Skeleton skeleton, Vec point) {
        double[] weights = skeleton.weights(point.x());
        double angle = 0;
        for (int bone = 0; bone < weights.length; bone++) {
            angle += weights[bone] * skeleton.angle(bone);
        }
        return angle;
    }
}
