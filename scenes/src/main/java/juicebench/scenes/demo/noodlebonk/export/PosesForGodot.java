package juicebench.scenes.demo.noodlebonk.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import juicebench.effects.creature.Skeleton;
import juicebench.effects.creature.WiggleSettings;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.sim.CreatureAnimation;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * The three poses in an AnimationPlayer, and an AnimationTree whose state machine fades between them.
 *
 * @param horns where each horn's node stands on the rig, by its name
 */
record PosesForGodot(Rig rig, Values values, Map<String, Vec> horns) {
    private static final String PLAYER = "Animations";

    /** {@code curl} as {@link CreatureAnimation#skeleton(Rig, Values, double)} takes it. */
    private record Pose(String name, double curl, Vec inEditor) {}

    private static final Pose REST = new Pose("rest", 0, new Vec(360, 100));
    private static final List<Pose> POSES =
            List.of(REST, new Pose("wiggle_up", -1, new Vec(580, 40)), new Pose("wiggle_down", 1, new Vec(580, 160)));

    GodotObject player() {
        Map<String, GodotObject> animations = new LinkedHashMap<>();
        POSES.forEach(pose -> animations.put(pose.name(), animation(pose)));
        return GodotObject.node(PLAYER, "AnimationPlayer")
                .with(
                        "libraries",
                        Map.of("", GodotObject.resource("AnimationLibrary").with("_data", animations)));
    }

    /** A sibling of the player. The creature steps it, after it has moved. */
    GodotObject tree(GodotExport export) {
        WiggleSettings fades = BodyParams.wiggle(values);
        GodotObject machine = GodotObject.resource("AnimationNodeStateMachine");
        List<Object> transitions = new ArrayList<>();
        for (Pose from : POSES) {
            machine.with(
                            "states/" + from.name() + "/node",
                            GodotObject.resource("AnimationNodeAnimation")
                                    .with("animation", new Variant.Text("&", from.name())))
                    .with("states/" + from.name() + "/position", from.inEditor());
            POSES.stream()
                    .filter(to -> !to.equals(from))
                    .forEach(to -> transitions.addAll(List.of(
                            from.name(),
                            to.name(),
                            GodotObject.resource("AnimationNodeStateMachineTransition")
                                    .with("xfade_time", to.equals(REST) ? fades.toRest() : fades.toWiggle()))));
        }
        return GodotObject.node("Poses", "AnimationTree")
                .with("unique_name_in_owner", true)
                .with("callback_mode_process", 2)
                .with("tree_root", machine.with("transitions", transitions))
                .with("anim_player", Variant.nodePath("../" + PLAYER))
                .with(
                        "script",
                        export.script(PosesForGodot.class, "poses.gd", Map.of("rest_angle", fades.restAngle())));
    }

    private GodotObject animation(Pose pose) {
        double curl = values.get(CreatureSteps.WIGGLE) ? pose.curl() : 0;
        Skeleton skeleton = CreatureAnimation.skeleton(rig, values, curl);
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put(
                "%Poses:weights",
                Variant.call(
                        "Vector3",
                        POSES.stream().map(each -> each.equals(pose) ? 1 : 0).toList()));
        for (int bone = 0; bone < skeleton.bones(); bone++) {
            double joint = skeleton.angle(bone) - (bone == 0 ? 0 : skeleton.angle(bone - 1));
            keys.put(
                    "%Bones/" + SkeletonForGodot.pathOf(bone) + ":rotation", Numbers.snap(Math.toRadians(joint), 1e-6));
        }
        horns.forEach((name, root) -> keys.put(
                "%Body/" + name + ":adjustment",
                Numbers.snap(CreatureAnimation.adjustmentAt(root, rig, values, curl), 1e-4)));
        GodotObject animation = GodotObject.resource("Animation")
                .with("resource_name", pose.name())
                .with("loop_mode", 1);
        int number = 0;
        for (Map.Entry<String, Object> key : keys.entrySet()) {
            String track = "tracks/" + number++ + "/";
            animation
                    .with(track + "type", "value")
                    .with(track + "path", Variant.nodePath(key.getKey()))
                    .with(
                            track + "keys",
                            new TreeMap<>(Map.of(
                                    "times", Variant.call("PackedFloat32Array", 0),
                                    "transitions", Variant.call("PackedFloat32Array", 1),
                                    "update", 0,
                                    "values", List.of(key.getValue()))));
        }
        return animation;
    }
}
