package juicebench.scenes.demo.leafsway;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import juicebench.effects.leaves.LeafSway;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.tree.SwayParams;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.demo.tree.TreeForGodot;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;

/** A tree in a meadow, whose leaves sway without a single extra frame of art. */
public final class LeafSwayScene implements HasShaders, HasLoop, HasOwnArt, HasGodotExport {
    static final TreeParams TREE = TreeParams.of(TreeArt.OAK_LEAVES, TreeArt.MEADOW, new Vec(240, 235));
    static final ChoiceParam VIEW =
            Param.view("The two noises as the leaves read them, or the layers pulled apart.", "noise", "layers");
    static final CountParam TREES = Param.in("Sway", "trees")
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
    public Cycle cycle(Document document, int grain) {
        int ticks = Cycle.ticksNear(SwayParams.period(document).orElse(1), grain);
        return new Cycle(SwayParams.fittedTo(ticks, document).withTake(TAKES.get(0)), 0, ticks);
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(TREE.leaves(), TREE.bark());
    }

    @Override
    public List<Adaptation<?>> adaptations() {
        return TREE.adaptations();
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        SwayingTree tree = new SwayingTree(TREE, 0, assets);
        OptionalDouble zoom = tree.zoomOfOwnArt(document);
        // A forest or a diagram is a picture of the stage, with trees of many sizes.
        return FramePlan.of(
                subjectAlone
                                && zoom.isPresent()
                                && document.get(TREES) == 1
                                && VIEW.is("scene").test(document)
                        ? tree.framed(tree.inGamePixels(document, zoom.getAsDouble()), new Box(0, 0, 0, 0))
                        : document);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) {
        SwayingTree shown = new SwayingTree(TREE, document.seed(), assets);
        TreeForGodot tree = new TreeForGodot(
                shown, shown.inGamePixels(document, shown.zoomOfOwnArt(document).orElse(1)), new GodotExport());
        GodotExport export = tree.standing("tree", tree.node());
        if (document.get(TREES) > 1) {
            export.remark("This is one tree of the forest. Each that you place sways in a phase of its own.");
        }
        export.looksLike(document.with(TREES, 1).with(VIEW, VIEW.initial()));
        tree.offerScript("the sway", GodotObject.node("Leaves", "Sprite2D"), "It makes them sway.");
        return export;
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new LeafSwaySimulation(document.seed(), assets);
    }
}
