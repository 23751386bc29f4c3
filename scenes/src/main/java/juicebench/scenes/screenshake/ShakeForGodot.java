package juicebench.scenes.screenshake;

import static juicebench.scenes.contract.Simulation.TICK;
import static juicebench.scenes.contract.Simulation.TICKS_PER_SECOND;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Part;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.tree.TreeArt;
import juicebench.shaders.picture.Bitmap;

/** The shake as a Camera2D's script. Godot's noise and dice differ from ours, so the path is baked. */
final class ShakeForGodot {
    private static final int BAKED_SECONDS = 120;
    private static final String SCRIPT = "shake_camera.gd";

    private ShakeForGodot() {}

    static Kit kit(long seed, Values values, Assets assets) {
        ShakeSettings settings = ShakeParams.settings(values);
        boolean random = settings.mode() == ShakeSettings.Mode.RANDOM;
        Map<String, Object> tuning = Map.of(
                "random", random,
                "strength", settings.strength(),
                "decay", settings.decay(),
                "intensity", settings.intensity(),
                "roll", settings.roll(),
                "hits_add_up", settings.hitsAddUp(),
                "speed", settings.speed(),
                "period", settings.noise().period(),
                "octaves", settings.noise().octaves());
        Kit kit = new Kit();
        Part.Link script = kit.script(ShakeForGodot.class, SCRIPT, tuning);
        kit.offerScript(script);
        // A loop of any length closes exactly after some whole number of ticks, or else is not baked as one.
        OptionalInt closing = random || settings.loop() <= 0
                ? OptionalInt.empty()
                : IntStream.rangeClosed(1, BAKED_SECONDS * TICKS_PER_SECOND)
                        .filter(ticks -> ticks * TICK > settings.loop() / 2
                                && Math.abs(Math.IEEEremainder(ticks * TICK, settings.loop())) < 1e-9)
                        .findFirst();
        Part camera = Part.node("ShakeCamera", "Camera2D")
                .with("ignore_rotation", false)
                .with("script", script)
                .with("baked_path", path(seed, settings, closing.orElse(BAKED_SECONDS * TICKS_PER_SECOND)))
                .with("baked_path_closes", closing.isPresent());
        kit.remark("Call hit() on the camera. The castle, the flash and the debris are left out.");
        kit.remark("The path is baked"
                + (closing.isPresent() ? "" : " for " + BAKED_SECONDS + " s, and then runs to and fro")
                + ". Turn Use baked path off to tune the noise in Godot.");
        Vec game = values.get(ShakeParams.GAME_SIZE).rounded();
        Bitmap own = assets.picture(ShakeParams.BACKDROP, values);
        Bitmap backdrop = own != Bitmap.EMPTY ? own : Assets.builtIn(TreeArt.EVENING);
        double zoom = 1.2 * Math.max(game.x() / backdrop.width(), game.y() / backdrop.height());
        return kit.demo(
                Part.node("Demo", "Node2D")
                        .with("script", kit.script(ShakeForGodot.class, "demo.gd", Map.of()))
                        .holding(Part.sprite(
                                        "Backdrop", kit.picture("backdrop", backdrop), Vec.ZERO, new Vec(zoom, zoom))
                                .with("centered", true))
                        .holding(Part.instance("ShakeCamera", kit.effect("shake_camera", camera))),
                game);
    }

    /** What a shake of strength 1 reads in each tick, from the first on. */
    private static Literal path(long seed, ShakeSettings tuned, int ticks) {
        ShakeSettings unit =
                new ShakeSettings(tuned.mode(), 1, 0, tuned.speed(), tuned.noise(), tuned.loop(), 1, false, 1);
        Shake shake = new Shake(seed);
        shake.hit(unit);
        List<Double> numbers = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            shake.step(unit, TICK);
            Stream.of(shake.offsetX(), shake.offsetY(), shake.roll())
                    .forEach(number -> numbers.add(Numbers.snap(number, 1e-6)));
        }
        return Literal.call("PackedVector3Array", numbers);
    }
}
