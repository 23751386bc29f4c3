package juicebench.scenes.noodlebonk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.creature.CrossFade;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.Skeleton;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.contract.About;
import juicebench.scenes.contract.Control;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Framing;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Listing;
import juicebench.scenes.contract.Plot;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Colour;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.ShaderParams;
import juicebench.scenes.param.Values;
import juicebench.shaders.EffectShaders;

/** Soft creatures that hop, tumble and bonk about a toy box. */
public final class NoodlebonkScene implements DemoScene {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    private static final About ABOUT = new About(
            "noodlebonk",
            "Noodlebonk",
            WIDTH,
            HEIGHT,
            new About.Credit(
                    "ggauroras",
                    "How I made the look of Noodlebonks",
                    "https://ggauroras.itch.io/noodlebonks/devlog/394276"),
            About.explanationOf(NoodlebonkScene.class));
    private static final List<Param<?>> PARAMS = Stream.of(
                    Steps.ALL,
                    MotionParams.CROWD,
                    List.<Param<?>>of(Passes.PIXEL_SIZE),
                    BodyParams.WIGGLE,
                    BodyParams.HORNS,
                    BodyParams.EYES,
                    MotionParams.JUMP,
                    Passes.PALETTE.all(),
                    Passes.OUTLINE.all(),
                    ArtParams.ALL)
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
        return Pilots.TAKES;
    }

    @Override
    public List<Control> controls() {
        return List.of(
                new Control("Drag", "Throw", Optional.empty()),
                new Control("Arrows", "Hop", Optional.empty()),
                new Control("Space", "Jump", Optional.of(Input.Key.ACTION)));
    }

    @Override
    public List<Colour> palette() {
        return Passes.PALETTE.all().stream().map(Colour.class::cast).toList();
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("horn_angle"), Plot.of("body_angle"));
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(Passes.PALETTE, Passes.OUTLINE);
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
    public List<Picture> subjects() {
        return List.of(ArtParams.BODY, ArtParams.HORN, ArtParams.SPINE);
    }

    @Override
    public Framing framing(Values values, Assets assets, boolean subjectAlone) {
        GamePixels game = GamePixels.of(values, assets);
        // Fat pixels stay whole, unless they are finer than the game's own.
        double fat = Passes.pixel(values);
        return subjectAlone
                ? Framing.unzoomed(values, game.unit() > fat ? game.unit() : fat / game.pixel())
                : Framing.of(values);
    }

    @Override
    public Kit forGodot(long seed, Values values, Assets assets) {
        return CreatureForGodot.kit(values, assets);
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new Romp(seed, values, assets);
    }
}
