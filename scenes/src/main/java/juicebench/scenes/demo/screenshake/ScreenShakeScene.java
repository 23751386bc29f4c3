package juicebench.scenes.demo.screenshake;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import juicebench.effects.noise.SimplexNoise;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A castle under siege at night, seen through a shaking camera. */
public final class ScreenShakeScene implements HasControls, HasLoop, HasGodotExport {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;
    private static final double USUAL_LOOP_SECONDS = 6;

    private static final About ABOUT = new About(
            "screen-shake",
            "Screen shake",
            WIDTH,
            HEIGHT,
            new About.Credit(
                    "The Shaggy Dev",
                    "Bite-sized Godot: Better screen shake",
                    "https://shaggydev.com/2022/02/23/screen-shake-godot/"),
            About.explanationOf(ScreenShakeScene.class));
    private static final List<Take> TAKES = List.of(
            new Take("impacts", Take.NO_SETUP, 360, true, (tick, simulation) -> hitIf(tick % 120 == 0)),
            new Take("barrage", Take.NO_SETUP, 180, true, (tick, simulation) -> hitIf(tick <= 40 && tick % 10 == 0)),
            new Take("pan", Take.NO_SETUP, 240, true, ScreenShakeScene::panWhileHit),
            new Take("hold", Take.NO_SETUP, 1, false, (tick, simulation) -> hitIf(true)));

    private static Input hitIf(boolean due) {
        return due ? Input.press(Input.Key.ACTION) : Input.NONE;
    }

    private static Input panWhileHit(int tick, Simulation unused) {
        Input.Key arrow = tick < 60 || tick >= 180 ? Input.Key.RIGHT : Input.Key.LEFT;
        return new Input(Set.of(arrow), hitIf(tick % 80 == 0).pressed(), Vec.ZERO);
    }

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<Param<?>> params() {
        return ShakeParams.ALL;
    }

    @Override
    public List<String> presets() {
        return List.of("Original", "Harsh", "Handheld", "Heavy thud", "Rising panic", "Gentle");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Control> controls() {
        return List.of(
                new Control("Click or Space", "Impact", Optional.of(Input.Key.ACTION)),
                new Control("Arrows", "Pan", Optional.empty()));
    }

    @Override
    public List<Plot> plots() {
        return List.of(
                Plot.of("offset_x").within("strength"), Plot.of("offset_y").within("strength"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(Shake.class), Listing.of(ShakeSettings.class), Listing.of(SimplexNoise.class));
    }

    @Override
    public Cycle cycle(Document document, int grain) throws UnfitException {
        Values values = document.main();
        ShakeSettings settings = ShakeParams.settings(values);
        if (settings.mode() == ShakeSettings.Mode.RANDOM) {
            throw new UnfitException("A random shake cannot loop. Only one in noise mode can.");
        } else if (settings.loop() == 0 && settings.decay() > 0) {
            throw new UnfitException(
                    "A shake that dies away cannot loop. Set decay to 0, or noise.loop to the length that you want.");
        }
        int ticks = Cycle.ticksNear(settings.loop() > 0 ? settings.loop() : USUAL_LOOP_SECONDS, grain);
        Document steady = document.with(ShakeParams.LOOP, (double) ticks / Simulation.TICKS_PER_SECOND)
                .with(ShakeParams.DECAY, settings.decay() > 0 ? 0.0 : values.get(ShakeParams.DECAY))
                .with(ShakeParams.STEP_IMPACT, false)
                .with(ShakeParams.VIEW, "scene");
        // From just after that take's one hit, or once its throw is over, since that never comes again.
        int first = values.get(ShakeParams.HIT_DIRECTION).equals(Vec.ZERO) ? 1 : 2 * Simulation.TICKS_PER_SECOND;
        return new Cycle(steady.withTake(take("hold").orElseThrow()), first, ticks);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) {
        GodotExport export = ShakeForGodot.of(document.seed(), document.main(), assets);
        export.actsLike(document.withTake(takes().get(0))
                .with(ShakeParams.STEP_IMPACT, false)
                .with(ShakeParams.BACKDROP, ShakeForGodot.standInGame(document.main()))
                .with(ShakeParams.VIEW, ShakeParams.VIEW.initial()));
        return export;
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new ScreenShakeSimulation(document.seed(), assets);
    }
}
