package juicebench.scenes.rigidplayer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.player.Jump;
import juicebench.effects.player.VelocityRule;
import juicebench.scenes.contract.About;
import juicebench.scenes.contract.Control;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Listing;
import juicebench.scenes.contract.Plot;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Swatches;
import juicebench.scenes.param.Values;

/** A courier in a building yard, who shows what each kind of physics body does to it. */
public final class RigidPlayerScene implements DemoScene {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final About ABOUT = new About(
            "rigid-player",
            "Rigid player",
            WIDTH,
            HEIGHT,
            new About.Credit(
                    "Pandaqi", "Package Party devlog 8", "https://pandaqi.itch.io/package-party/devlog/105205"),
            About.explanationOf(RigidPlayerScene.class));
    private static final List<Param<?>> PARAMS =
            Stream.concat(PlayerParams.ALL.stream(), YardParams.ALL.stream()).toList();
    private static final List<Control> CONTROLS = List.of(
            new Control("WASD", "Walk", Optional.empty()),
            new Control("Space", "Jump", Optional.empty()),
            new Control("Drag, wheel", "Camera", Optional.empty()));

    private static final Take.Pilot TOURIST = new Take.Pilot() {
        @Override
        public Input steer(int tick, Simulation simulation) {
            return ((Site) simulation).tour.keys();
        }

        @Override
        public boolean hasFinished(Simulation simulation) {
            return ((Site) simulation).tour.isOver();
        }
    };
    private static final List<Take> TAKES = List.of(
            // With no setup, which would overrule the start in every saved preset.
            new Take("tour", Values.NONE, 60 * Simulation.TICKS_PER_SECOND, true, TOURIST),
            drop(Spot.SEESAW, 6),
            drop(Spot.SEESAW_LEFT, 6),
            drop(Spot.CRANE, 8),
            drop(Spot.FERRY, 12),
            take("wall", Spot.WALL, 3, (tick, simulation) -> Input.press(Input.Key.UP)),
            // Each press comes a little earlier in the jump, until one is too early for the buffer.
            take(
                    "hops",
                    Spot.YARD,
                    8,
                    (tick, simulation) -> tick % 31 == 0 ? Input.press(Input.Key.ACTION) : Input.NONE));

    private static Take drop(Spot spot, int seconds) {
        return take(spot.key(), spot, seconds, (tick, simulation) -> Input.NONE);
    }

    private static Take take(String name, Spot spot, int seconds, Take.Pilot pilot) {
        return new Take(
                name,
                Values.NONE.with(PlayerParams.START, spot.key()),
                seconds * Simulation.TICKS_PER_SECOND,
                true,
                pilot);
    }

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
                "Original", "Weightless ghost", "Wrecking ball", "Floaty moonwalk", "Sugar sprint", "Clumsy skittle");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }

    @Override
    public boolean hasCamera() {
        return true;
    }

    @Override
    public Optional<Swatches> swatches() {
        return Optional.of(YardParams.SWATCHES);
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("seesaw_angle"), Plot.of("player_y"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(VelocityRule.class), Listing.of(Jump.class));
    }

    @Override
    public Kit forGodot(long seed, Values values, Assets assets) {
        return PlayerForGodot.kit(values);
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new Site(seed, values, assets);
    }
}
