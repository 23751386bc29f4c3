package juicebench.scenes.squirmer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.Glow;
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
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** A giant worm in an alien cavern, to watch, to lure or to fight. */
public final class SquirmerScene implements DemoScene {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;
    static final Box FRAME = new Box(0, 0, WIDTH, HEIGHT);

    private static final About ABOUT = new About(
            "squirmer",
            "Squirmer",
            WIDTH,
            HEIGHT,
            new About.Credit("BitBull", "Jetboard Joust devlog 85: Conqueror Worm", "https://blog.bitbull.com"),
            About.explanationOf(SquirmerScene.class));
    private static final List<Param<?>> PARAMS = Stream.of(
                    Steps.ALL, WormParams.ALL, LookParams.ALL, FightParams.ALL, ArtParams.ALL)
            .flatMap(List::stream)
            .toList();
    private static final List<Control> CONTROLS = List.of(
            new Control("Pointer", "Lure", Optional.empty(), WormParams.FOLLOWS),
            new Control("Space", "Lunge", Optional.of(Input.Key.ACTION), WormParams.FOLLOWS),
            new Control("WASD", "Fly", Optional.empty(), WormParams.FIGHTS),
            new Control("Click or Space", "Fire", Optional.empty(), WormParams.FIGHTS));

    /** Whether a point is in the frame, or within {@code margin} of it. */
    static boolean inFrame(double x, double y, double margin) {
        return x >= -margin && x <= WIDTH + margin && y >= -margin && y <= HEIGHT + margin;
    }

    /** The nearest point that is at least {@code margin} inside the frame. */
    static Vec keptInside(Vec point, double margin) {
        return point.within(FRAME, margin);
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
        return List.of("Original", "Boss fight", "Bloated grub", "Furious whip", "Endless dread", "Bare chain");
    }

    @Override
    public List<Take> takes() {
        return Pilots.TAKES;
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }

    @Override
    public boolean takesOver(Input live, Values values) {
        return !live.isIdle() || (WormParams.FOLLOWS.test(values) && live.isDown(Input.Key.HOVER));
    }

    @Override
    public boolean hasSound() {
        return true;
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
    public List<Picture> subjects() {
        return List.of(ArtParams.HEAD, ArtParams.SEGMENT, ArtParams.SHELL);
    }

    @Override
    public Framing framing(Values values, Assets assets, boolean subjectAlone) {
        return subjectAlone
                ? Framing.unzoomed(
                        values.with(ArtParams.UNSHRUNK, true),
                        WormArt.of(values, assets).unit())
                : Framing.of(values);
    }

    @Override
    public Kit forGodot(long seed, Values values, Assets assets) {
        return WormForGodot.kit(values, assets);
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new Lair(seed, values, assets);
    }
}
