package juicebench.scenes.demo.rigidplayer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.player.Jump;
import juicebench.effects.player.VelocityRule;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.ability.Swatches;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.rigidplayer.export.PlayerForGodot;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.DropSpot;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;

/** A courier in a building yard, who shows what each kind of physics body does to it. */
public final class RigidPlayerScene implements HasControls, HasPalette, HasGodotExport {

    private static final About ABOUT = new About(
            "rigid-player",
            "Rigid player",
            Coordinates.FRAME_WIDTH,
            Coordinates.FRAME_HEIGHT,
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
            return ((RigidPlayerSimulation) simulation).yard().tour.keys();
        }

        @Override
        public boolean hasFinished(Simulation simulation) {
            return ((RigidPlayerSimulation) simulation).yard().tour.isOver();
        }
    };
    private static final List<Take> TAKES = List.of(
            // With no setup, which would overrule the start in every saved preset.
            new Take("tour", Take.NO_SETUP, 60 * Simulation.TICKS_PER_SECOND, true, TOURIST),
            drop(DropSpot.SEESAW, 6),
            drop(DropSpot.SEESAW_LEFT, 6),
            drop(DropSpot.CRANE, 8),
            drop(DropSpot.FERRY, 12),
            take("wall", DropSpot.WALL, 3, (tick, simulation) -> Input.press(Input.Key.UP)),
            // Each press comes a little earlier in the jump, until one is too early for the buffer.
            take(
                    "hops",
                    DropSpot.YARD,
                    8,
                    (tick, simulation) -> tick % 31 == 0 ? Input.press(Input.Key.ACTION) : Input.NONE));

    private static Take drop(DropSpot spot, int seconds) {
        return take(spot.key(), spot, seconds, (tick, simulation) -> Input.NONE);
    }

    private static Take take(String name, DropSpot spot, int seconds, Take.Pilot pilot) {
        return new Take(
                name,
                document -> document.with(PlayerParams.START, spot.key()),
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
    public List<ColourParam> palette() {
        return YardParams.SWATCHES.colours();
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
    public GodotExport forGodot(Document document, Assets assets) {
        GodotExport export = PlayerForGodot.of(document.main(), assets);
        export.looksLike(document.demonstrating(take("hops").orElseThrow())
                .with(PlayerParams.CONTROLLER, "rigid")
                .with(PlayerParams.VIEW, "player")
                .with(YardParams.CAMERA_DISTANCE, 8.0));
        return export;
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        Values values = document.main();
        return new RigidPlayerSimulation(new YardWorld(document.seed(), values), assets);
    }
}
