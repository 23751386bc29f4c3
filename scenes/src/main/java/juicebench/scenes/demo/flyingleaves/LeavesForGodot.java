package juicebench.scenes.demo.flyingleaves;

import java.util.Map;
import java.util.TreeMap;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.scenes.demo.tree.TreeForGodot;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.shaders.Resources;

/** The emitter as a GPUParticles2D, whose process shader is our rule with our random numbers. */
final class LeavesForGodot {
    private static final String SHADER = "flying_leaves.gdshader";

    private LeavesForGodot() {}

    static GodotExport of(FlyingLeavesSimulation scene, Document tuned) {
        Document document = scene.inGamePixels(tuned);
        GodotExport export = new GodotExport();
        export.looksLike(tuned.with(LeafParams.VIEW, LeafParams.VIEW.initial()));
        TreeForGodot tree = new TreeForGodot(scene.tree, document, export);
        String code = Resources.text(LeavesForGodot.class, SHADER);
        GodotObject leaves = particles(document, scene.leafZoomInGame(document), export.file("Shader", SHADER, code))
                .with(
                        "position",
                        scene.origin(document).minus(scene.tree.foot(document)).times(1 / tree.zoom()))
                .with("scale", new Vec(1, 1).times(1 / tree.zoom()))
                .with("texture", export.picture("leaf", scene.leaf(document)))
                .with("script", export.scriptAsItIs(LeavesForGodot.class, "flying_leaves.gd"));
        GodotObject pasted = particles(
                        document,
                        scene.leafZoomInGame(document),
                        GodotObject.resource("Shader").with("code", code))
                .with(
                        "texture",
                        document.get(LeafParams.LEAF) instanceof Art.Own own
                                ? TextureWriter.link(own)
                                : GodotObject.resource("GradientTexture2D")
                                        .with("gradient", TextureWriter.gradient(ColourRamp.solid(0xffffffff)))
                                        .with("width", 4)
                                        .with("height", 3));
        tree.offerScript(
                "the sway and the flying leaves",
                GodotObject.node("Leaves", "Sprite2D").holding(pasted),
                "It makes them sway, and sheds some.");
        return tree.standing("shedding_tree", tree.node().holding(leaves));
    }

    private static GodotObject particles(Document document, double zoom, Variant shader) {
        EmitterSettings settings = LeafParams.settings(document);
        EmitterSettings.Launch launch = settings.launch();
        EmitterSettings.Air air = settings.air();
        double life = settings.lifetime();
        double reach = Math.ceil((launch.speed().value() + air.gust()) * life
                        + air.flutter()
                        + Math.hypot(air.gravityX(), air.gravityY()) * life * life / 2
                        + Math.max(launch.extentX(), launch.extentY()))
                + 32;
        GodotObject process = GodotObject.resource("ShaderMaterial")
                .with("resource_local_to_scene", true)
                .with("shader", shader)
                .with("shader_parameter/zoom", zoom);
        uniforms(document, settings).forEach((name, value) -> process.with("shader_parameter/" + name, value));
        return GodotObject.node("FlyingLeaves", "GPUParticles2D")
                .unfiltered()
                .with("amount", settings.amount())
                .with("lifetime", life)
                .with("preprocess", settings.preprocess())
                .with("fixed_fps", 0)
                .with("interpolate", false)
                .with("local_coords", true)
                .with("draw_order", 0)
                .with("visibility_rect", Variant.call("Rect2", -reach, -reach, 2 * reach, 2 * reach))
                .with("process_material", process);
    }

    private static Map<String, Object> uniforms(Document document, EmitterSettings settings) {
        EmitterSettings.Launch launch = settings.launch();
        EmitterSettings.Look look = settings.look();
        EmitterSettings.Air air = settings.air();
        long seed = FlyingLeavesSimulation.emitterSeed(document.seed());
        Map<String, Object> uniforms = new TreeMap<>();
        uniforms.put("extents", new Vec(launch.extentX(), launch.extentY()));
        uniforms.put("direction", launch.direction());
        uniforms.put("spread", launch.spread());
        uniforms.put("gravity", new Vec(air.gravityX(), air.gravityY()));
        uniforms.put("gust_strength", air.gust());
        uniforms.put("gust_period", air.gustPeriod());
        uniforms.put("flutter_size", air.flutter());
        uniforms.put("flutter_rate", air.flutterRate());
        Map.of("speed", launch.speed(), "angle", look.angle(), "spin", look.spin(), "size", look.scale())
                .forEach((name, varied) -> {
                    uniforms.put(name, varied.value());
                    uniforms.put(name + "_random", varied.randomness());
                });
        uniforms.put(
                "size_curve",
                GodotObject.resource("CurveTexture").with("curve", TextureWriter.curve(look.scaleCurve())));
        uniforms.put(
                "color_ramp",
                GodotObject.resource("GradientTexture1D").with("gradient", TextureWriter.gradient(look.colours())));
        uniforms.put("seed", Variant.call("Vector2i", (int) seed, (int) (seed >> 32)));
        uniforms.put("tree_number", 0);
        uniforms.put("repeat_after", document.get(LeafParams.REPEAT_AFTER));
        uniforms.put("amount", settings.amount());
        return uniforms;
    }
}
