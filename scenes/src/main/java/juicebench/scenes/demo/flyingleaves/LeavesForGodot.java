package juicebench.scenes.demo.flyingleaves;

import juicebench.effects.curve.ColourRamp;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.scenes.demo.tree.TreeForGodot;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.ScriptText;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;

/** The emitter as a GPUParticles2D, whose randomness is a minimum and a maximum. */
final class LeavesForGodot {
    private LeavesForGodot() {}

    static GodotExport of(FlyingLeavesSimulation scene, Document tuned) {
        Document document = scene.inGamePixels(tuned);
        GodotExport export = new GodotExport();
        TreeForGodot tree = new TreeForGodot(scene.tree, document, export);
        EmitterSettings settings = LeafParams.settings(document);
        GodotObject leaves = particles(settings)
                .with(
                        "position",
                        scene.origin(document).minus(scene.tree.foot(document)).times(1 / tree.zoom()))
                .with("scale", new Vec(1, 1).times(1 / tree.zoom()))
                .with("texture", export.picture("leaf", scene.leaf(document)));
        GodotObject root = tree.node().holding(leaves);
        export.remark("Each leaf follows the same rules with Godot's own random numbers.");
        if (settings.air().gust() > 0 || settings.air().flutter() > 0) {
            export.remark("Gusts and flutter are left out: Godot's particles have neither.");
        }
        GodotObject pasted = particles(settings)
                .with(
                        "texture",
                        document.get(LeafParams.LEAF) instanceof Art.Own own
                                ? TextureWriter.link(own)
                                : GodotObject.resource("GradientTexture2D")
                                        .with("gradient", TextureWriter.gradient(ColourRamp.solid(0xffffffff)))
                                        .with("width", 4)
                                        .with("height", 3));
        export.offerScript(new GodotExport.Snippet(
                "the sway and the flying leaves",
                paths -> ScriptText.settingUp(
                        GodotObject.node("Leaves", "Sprite2D")
                                .with("material", tree.pastedMaterial())
                                .holding(pasted),
                        "Put this on the Sprite2D that shows a tree's leaves. It makes them sway, and sheds some.",
                        paths)));
        return tree.standing("shedding_tree", root);
    }

    private static GodotObject particles(EmitterSettings settings) {
        EmitterSettings.Launch launch = settings.launch();
        EmitterSettings.Look look = settings.look();
        EmitterSettings.Air air = settings.air();
        Vec direction = Vec.heading(launch.direction());
        GodotObject process = GodotObject.resource("ParticleProcessMaterial")
                .with("particle_flag_disable_z", true)
                .with("emission_shape", 3)
                .with("emission_box_extents", Variant.call("Vector3", launch.extentX(), launch.extentY(), 0))
                .with(
                        "direction",
                        Variant.call(
                                "Vector3", Numbers.snap(direction.x(), 1e-6), Numbers.snap(direction.y(), 1e-6), 0))
                .with("spread", launch.spread())
                .with("gravity", Variant.call("Vector3", air.gravityX(), air.gravityY(), 0));
        span(process, "initial_velocity", launch.speed(), 0);
        span(process, "angle", look.angle(), 0);
        span(process, "angular_velocity", look.spin(), -look.spin().value());
        span(process, "scale", look.scale(), 1);
        process.with(
                "scale_curve",
                GodotObject.resource("CurveTexture").with("curve", TextureWriter.curve(look.scaleCurve())));
        if (look.colours().stops().size() > 1) {
            process.with(
                    "color_ramp",
                    GodotObject.resource("GradientTexture1D").with("gradient", TextureWriter.gradient(look.colours())));
        } else {
            process.with("color", Variant.colour(look.colours().at(0)));
        }
        double life = settings.lifetime();
        double reach = Math.ceil(launch.speed().value() * life
                        + Math.hypot(air.gravityX(), air.gravityY()) * life * life / 2
                        + Math.max(launch.extentX(), launch.extentY()))
                + 32;
        return GodotObject.node("FlyingLeaves", "GPUParticles2D")
                .unfiltered()
                .with("amount", settings.amount())
                .with("lifetime", life)
                .with("preprocess", settings.preprocess())
                .with("fixed_fps", Simulation.TICKS_PER_SECOND)
                .with("local_coords", true)
                .with("visibility_rect", Variant.call("Rect2", -reach, -reach, 2 * reach, 2 * reach))
                .with("process_material", process);
    }

    /** {@code farEnd} is where full randomness can take the value. */
    private static void span(GodotObject process, String name, EmitterSettings.Varied varied, double farEnd) {
        double other = Numbers.snap(varied.value() + (farEnd - varied.value()) * varied.randomness(), 1e-6);
        process.with(name + "_min", Math.min(varied.value(), other))
                .with(name + "_max", Math.max(varied.value(), other));
    }
}
