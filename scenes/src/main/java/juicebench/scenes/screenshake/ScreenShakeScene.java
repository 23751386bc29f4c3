package juicebench.scenes.screenshake;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import juicebench.effects.noise.SimplexNoise;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.contract.About;
import juicebench.scenes.contract.Control;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Listing;
import juicebench.scenes.contract.Plot;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A castle under siege at night, seen through a shaking camera. */
public final class ScreenShakeScene implements DemoScene {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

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
            new Take("impacts", Values.NONE, 360, true, (tick, simulation) -> hitIf(tick % 120 == 0)),
            new Take("barrage", Values.NONE, 180, true, (tick, simulation) -> hitIf(tick <= 40 && tick % 10 == 0)),
            new Take("pan", Values.NONE, 240, true, ScreenShakeScene::panWhileHit),
            new Take("hold", Values.NONE, 1, false, (tick, simulation) -> hitIf(true)));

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
    public OptionalInt loopTicks(Values values) {
        ShakeSettings settings = ShakeParams.settings(ShakeParams.mode(values), values);
        boolean steady = settings.mode() == ShakeSettings.Mode.NOISE && settings.decay() == 0 && !settings.hitsAddUp();
        boolean nothingElseMoves = !values.get(ShakeParams.STEP_IMPACT)
                && ShakeParams.VIEW.is("scene").test(values);
        return steady && nothingElseMoves ? Simulation.wholeTicks(settings.loop()) : OptionalInt.empty();
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new Siege(seed, assets);
    }
}
