package juicebench.scenes.demo.noodlebonk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.creature.CrossFade;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.Skeleton;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.export.GamePixels;
import juicebench.scenes.demo.noodlebonk.export.HopperForGodot;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;

/** Soft creatures that hop, tumble and bonk about a toy box. */
public final class NoodlebonkScene implements HasShaders, HasControls, HasPalette, HasOwnArt, HasGodotExport {

    private static final About ABOUT = new About(
            "noodlebonk",
            "Noodlebonk",
            ToyBox.FRAME_WIDTH,
            ToyBox.FRAME_HEIGHT,
            new About.Credit(
                    "ggauroras",
                    "How I made the look of Noodlebonks",
                    "https://ggauroras.itch.io/noodlebonks/devlog/394276"),
            About.explanationOf(NoodlebonkScene.class));
    private static final List<Param<?>> PARAMS = Stream.of(
                    CreatureSteps.ALL,
                    MotionParams.CROWD,
                    List.<Param<?>>of(PassParams.PIXEL_SIZE),
                    BodyParams.WIGGLE,
                    BodyParams.HORNS,
                    BodyParams.EYES,
                    MotionParams.JUMP,
                    PassParams.PALETTE.all(),
                    PassParams.OUTLINE.all(),
                    CreatureArtParams.ALL)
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
        return List.of(
                "Original", "Sleepy moon bunnies", "Sugar rush", "Cranky imps", "Pocket nostalgia", "Stiff white oval");
    }

    @Override
    public List<Take> takes() {
        return NoodlebonkTakes.TAKES;
    }

    @Override
    public List<Control> controls() {
        return List.of(
                new Control("Drag", "Throw", Optional.empty()),
                new Control("Arrows", "Hop", Optional.empty()),
                new Control("Space", "Jump", Optional.of(Input.Key.ACTION)));
    }

    @Override
    public List<ColourParam> palette() {
        return PassParams.PALETTE.all().stream().map(ColourParam.class::cast).toList();
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("horn_angle"), Plot.of("body_angle"));
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(PassParams.PALETTE, PassParams.OUTLINE);
    }

    @Override
    public List<Listing> code() {
        return List.of(
                Listing.of(EffectShaders.COLOUR_REPLACEMENT),
                Listing.of(EffectShaders.OUTLINE),
                Listing.of(Horn.class),
                Listing.of(Eyes.class),
                Listing.of(Wiggle.class),
                Listing.of(CrossFade.class),
                Listing.of(Skeleton.class));
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(CreatureArtParams.BODY, CreatureArtParams.HORN, CreatureArtParams.SPINE);
    }

    @Override
    public List<Adaptation<?>> adaptations() {
        List<Param<?>> stock = Stream.of(
                        CreatureArtParams.ON_THE_BODY, BodyParams.EYES, List.of(CreatureArtParams.FACE))
                .<Param<?>>flatMap(List::stream)
                .toList();
        return List.of(
                new Adaptation<>(CreatureArtParams.STOCK_PARTS, true, stock),
                new Adaptation<>(
                        CreatureArtParams.OWN_PIXELS,
                        false,
                        List.of(PassParams.PIXEL_SIZE, CreatureSteps.LOW_RESOLUTION)));
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        return subjectAlone ? GamePixels.framePlan(document, assets) : FramePlan.of(document);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) {
        GodotExport export = HopperForGodot.of(document, assets);
        export.looksLike(document.withTake(takes().get(0))
                .with(MotionParams.COUNT, 1)
                .with(CreatureSteps.VIEW, CreatureSteps.VIEW.initial()));
        return export;
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        Values values = document.main();
        return new NoodlebonkSimulation(document.seed(), values, assets);
    }
}
