package juicebench.scenes.leafsway;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import juicebench.effects.leaves.LeafSway;
import juicebench.scenes.contract.About;
import juicebench.scenes.contract.Cycle;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Framing;
import juicebench.scenes.contract.Listing;
import juicebench.scenes.contract.Plot;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Part;
import juicebench.scenes.godot.ScriptText;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Choice;
import juicebench.scenes.param.Count;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.ShaderParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.tree.SwayParams;
import juicebench.scenes.tree.SwayingTree;
import juicebench.scenes.tree.TreeArt;
import juicebench.scenes.tree.TreeForGodot;
import juicebench.scenes.tree.TreeParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;

/** A tree in a meadow, whose leaves sway without a single extra frame of art. */
public final class LeafSwayScene implements DemoScene {
    static final TreeParams TREE = TreeParams.of(TreeArt.OAK_LEAVES, TreeArt.MEADOW, new Vec(240, 235));
    static final Choice VIEW =
            Param.view("The two noises as the leaves read them, or the layers pulled apart.", "noise", "layers");
    static final Count TREES = Param.in("Sway", "trees")
            .when(VIEW.is("scene"))
            .help("Grows a forest, whose trees share 16 phases so that they do not move in step.")
            .count(1, 1, 1000);

    private static final About ABOUT = new About(
            "leaf-sway",
            "Leaf sway",
            TreeArt.WIDTH,
            TreeArt.HEIGHT,
            TreeArt.CREDIT,
            About.explanationOf(LeafSwayScene.class));
    private static final List<Take> TAKES = List.of(Take.watch());
    private static final List<Param<?>> PARAMS = Stream.<List<Param<?>>>of(
                    List.of(SwayParams.STEP_SWAY, SwayParams.STEP_SECOND_NOISE, SwayParams.STEP_CENTRING, VIEW),
                    SwayParams.motion(),
                    List.of(TREES),
                    TREE.all(),
                    SwayParams.noise())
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
        return List.of("Breeze", "Original", "Drowsy blossom", "Whispering wood", "Gale");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("sway_px"));
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(SwayParams.UNIFORMS);
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(EffectShaders.LEAF_SWAY), Listing.of(LeafSway.class));
    }

    @Override
    public Cycle cycle(Values values, int grain) {
        int ticks = Cycle.ticksNear(SwayParams.period(values).orElse(1), grain);
        return new Cycle(SwayParams.fittedTo(ticks, values), TAKES.get(0), 0, ticks);
    }

    @Override
    public List<Picture> subjects() {
        return List.of(TREE.leaves(), TREE.bark());
    }

    @Override
    public Framing framing(Values values, Assets assets, boolean subjectAlone) {
        SwayingTree tree = new SwayingTree(TREE, 0, assets);
        OptionalDouble zoom = tree.zoomOfOwnArt(values);
        // A forest or a diagram is a picture of the stage, with trees of many sizes.
        return Framing.of(
                subjectAlone
                                && zoom.isPresent()
                                && values.get(TREES) == 1
                                && VIEW.is("scene").test(values)
                        ? tree.framed(tree.inGamePixels(values, zoom.getAsDouble()), new Box(0, 0, 0, 0))
                        : values);
    }

    @Override
    public Kit forGodot(long seed, Values values, Assets assets) {
        SwayingTree shown = new SwayingTree(TREE, seed, assets);
        TreeForGodot tree = new TreeForGodot(
                shown, shown.inGamePixels(values, shown.zoomOfOwnArt(values).orElse(1)), new Kit());
        Kit kit = tree.standing("tree", tree.node());
        if (values.get(TREES) > 1) {
            kit.remark("The forest is left out: this is its nearest tree.");
        }
        kit.offerScript(new Kit.Snippet(
                "the sway",
                paths -> ScriptText.settingUp(
                        Part.node("Leaves", "Sprite2D").with("material", tree.pastedMaterial()),
                        "Put this on the Sprite2D that shows a tree's leaves. It makes them sway.",
                        paths)));
        return kit;
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new Meadow(seed, assets);
    }
}
