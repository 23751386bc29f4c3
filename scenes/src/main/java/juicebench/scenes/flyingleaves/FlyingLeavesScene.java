package juicebench.scenes.flyingleaves;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.LeafEmitter;
import juicebench.scenes.contract.About;
import juicebench.scenes.contract.Cycle;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Framing;
import juicebench.scenes.contract.Listing;
import juicebench.scenes.contract.Plot;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.ShaderParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.tree.SwayParams;
import juicebench.scenes.tree.TreeArt;
import juicebench.scenes.tree.TreeParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;

/** The swaying tree on an autumn evening, shedding leaves on the wind. */
public final class FlyingLeavesScene implements DemoScene {
    static final TreeParams TREE = TreeParams.of(TreeArt.AUTUMN_LEAVES, TreeArt.EVENING, new Vec(140, 235));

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
    public Cycle cycle(Values values, int grain) {
        return LeafLoop.fit(values, TAKES.get(0), grain);
    }

    @Override
    public List<Picture> subjects() {
        return List.of(TREE.leaves(), TREE.bark(), LeafParams.LEAF);
    }

    @Override
    public Framing framing(Values values, Assets assets, boolean subjectAlone) {
        SheddingTree scene = new SheddingTree(0, assets);
        OptionalDouble zoom = scene.zoomOfOwnArt(values);
        if (!subjectAlone || zoom.isEmpty()) {
            return Framing.of(values);
        }
        Vec foot = scene.tree.foot(values);
        Box stage = new Box(-foot.x(), -foot.y(), TreeArt.WIDTH, TreeArt.HEIGHT);
        return Framing.of(scene.tree.framed(scene.inGamePixels(values), stage.times(1 / zoom.getAsDouble())));
    }

    @Override
    public Kit forGodot(long seed, Values values, Assets assets) {
        return LeavesForGodot.kit(new SheddingTree(seed, assets), values);
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new SheddingTree(seed, assets);
    }
}
