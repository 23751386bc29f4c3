package juicebench.scenes.demo.flyingleaves;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.LeafEmitter;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.tree.SwayParams;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;

/** The swaying tree on an autumn evening, shedding leaves on the wind. */
public final class FlyingLeavesScene implements HasShaders, HasLoop, HasOwnArt, HasGodotExport {
    private static final TreeParams TREE = LeafParams.TREE;

    private static final About ABOUT = new About(
            "flying-leaves",
            "Flying leaves",
            TreeArt.WIDTH,
            TreeArt.HEIGHT,
            TreeArt.CREDIT,
            About.explanationOf(FlyingLeavesScene.class));
    private static final List<Take> TAKES = List.of(Take.watch());
    private static final List<Param<?>> PARAMS = Stream.of(
                    LeafParams.ALL, TREE.all(), SwayParams.motion(), SwayParams.noise())
            .flatMap(List::stream)
            .toList();

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<Param<?>> params() {
        return PARAMS;
    }

    @Override
    public List<String> presets() {
        return List.of("Wistful", "Original", "Petal drift", "Summer whisper", "Squall");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("alive"), Plot.of("sway_px"));
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(SwayParams.UNIFORMS);
    }

    @Override
    public List<Listing> code() {
        return List.of(
                Listing.of(LeafEmitter.class), Listing.of(EmitterSettings.class), Listing.of(EffectShaders.LEAF_SWAY));
    }

    @Override
    public Cycle cycle(Document document, int grain) {
        return LeafLoop.fit(document.withTake(TAKES.get(0)), grain);
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(TREE.leaves(), TREE.bark(), LeafParams.LEAF);
    }

    @Override
    public List<Adaptation<?>> adaptations() {
        Adaptation<?> match = new Adaptation<>(
                LeafParams.MATCH_ART,
                false,
                List.of(
                        LeafParams.COLOR,
                        LeafParams.USE_RAMP,
                        LeafParams.COLOR_RAMP,
                        LeafParams.EMITTER,
                        LeafParams.EXTENTS));
        return Stream.concat(TREE.adaptations().stream(), Stream.of(match)).toList();
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        FlyingLeavesSimulation scene = new FlyingLeavesSimulation(0, assets);
        OptionalDouble zoom = scene.zoomOfOwnArt(document);
        if (!subjectAlone || zoom.isEmpty()) {
            return FramePlan.of(document);
        }
        Vec foot = scene.tree.foot(document);
        Box stage = new Box(-foot.x(), -foot.y(), TreeArt.WIDTH, TreeArt.HEIGHT);
        return FramePlan.of(scene.tree.framed(scene.inGamePixels(document), stage.times(1 / zoom.getAsDouble())));
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) {
        return LeavesForGodot.of(new FlyingLeavesSimulation(document.seed(), assets), document);
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new FlyingLeavesSimulation(document.seed(), assets);
    }
}
