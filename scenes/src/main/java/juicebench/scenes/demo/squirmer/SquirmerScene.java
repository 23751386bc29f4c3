package juicebench.scenes.demo.squirmer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.Glow;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasSounds;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.squirmer.export.WormForGodot;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.param.WormSteps;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.demo.squirmer.view.WormArt;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Framing;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;

/** A giant worm in an alien cavern, to watch, to lure or to fight. */
public final class SquirmerScene implements HasControls, HasSounds, HasOwnArt, HasGodotExport {

    private static final About ABOUT = new About(
            "squirmer",
            "Squirmer",
            CavernBounds.WIDTH,
            CavernBounds.HEIGHT,
            new About.Credit("BitBull", "Jetboard Joust devlog 85: Conqueror Worm", "https://blog.bitbull.com"),
            About.explanationOf(SquirmerScene.class));
    private static final List<Param<?>> PARAMS = Stream.of(
                    WormSteps.ALL, WormParams.ALL, LookParams.ALL, FightParams.ALL, WormArtParams.ALL)
            .flatMap(List::stream)
            .toList();
    private static final List<Control> CONTROLS = List.of(
            new Control("Pointer", "Lure", Optional.empty(), WormParams.FOLLOWS),
            new Control("Space", "Lunge", Optional.of(Input.Key.ACTION), WormParams.FOLLOWS),
            new Control("WASD", "Fly", Optional.empty(), WormParams.FIGHTS),
            new Control("Click or Space", "Fire", Optional.empty(), WormParams.FIGHTS));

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
        return List.of("Original", "Boss fight", "Bloated grub", "Furious whip", "Endless dread", "Bare chain");
    }

    @Override
    public List<Take> takes() {
        return SquirmerTakes.TAKES;
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }

    @Override
    public boolean takesOver(Input live, Document document) {
        Values values = document.main();
        return !live.isIdle() || (WormParams.FOLLOWS.test(values) && live.isDown(Input.Key.HOVER));
    }

    @Override
    public List<Sound> sounds() {
        return List.of(WormSound.values());
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("head_y"), Plot.of("tail_y"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(Chain.class), Listing.of(Glow.class));
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(WormArtParams.HEAD, WormArtParams.SEGMENT, WormArtParams.SHELL);
    }

    @Override
    public List<Adaptation<?>> adaptations() {
        return List.of(
                new Adaptation<>(
                        WormArtParams.STOCK_FACE,
                        true,
                        List.of(
                                WormArtParams.MOUTH,
                                LookParams.TEETH,
                                WormArtParams.ANTENNA_ROOT,
                                WormArtParams.TENTACLE_ROOT)),
                new Adaptation<>(WormArtParams.STOCK_PLATES, true, subjects()));
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        Values values = document.main();
        return subjectAlone
                ? FramePlan.unzoomed(
                        document.framed(Framing.of(true, false)),
                        WormArt.of(values, assets).unit())
                : FramePlan.of(document);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) {
        Document roaming = document.withTake(takes().get(0))
                .with(WormParams.MODE, "follow")
                .with(WormSteps.VIEW, "scene")
                .with(WormSteps.ART, true);
        GodotExport export = WormForGodot.of(roaming.main(), assets);
        export.looksLike(roaming);
        return export;
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        Values values = document.main();
        return new SquirmerSimulation(document.seed(), values, assets);
    }
}
