package juicebench.scenes.demo.screenshake;

import static juicebench.scenes.document.Simulation.TICK;
import static juicebench.scenes.document.Simulation.TICKS_PER_SECOND;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.ScriptText;
import juicebench.scenes.godot.export.StandaloneScript;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.Resources;
import juicebench.shaders.picture.Bitmap;

/** The shake as a Camera2D, and as a node for under any camera. Godot's noise and dice differ from ours, so the path is baked. */
final class ShakeForGodot {
    private static final int BAKED_SECONDS = 120;
    private static final int LINE_LENGTH = 120;
    private static final Art STAND_IN = TreeArt.EVENING;

    private ShakeForGodot() {}

    static GodotExport of(long seed, Values values, Assets assets) {
        ShakeSettings settings = ShakeParams.settings(values);
        boolean random = settings.mode() == ShakeSettings.Mode.RANDOM;
        Map<String, Object> tuning = new HashMap<>(Map.of(
                "random", random,
                "strength", settings.strength(),
                "decay", settings.decay(),
                "intensity", settings.intensity(),
                "roll", settings.roll(),
                "hits_add_up", settings.hitsAddUp(),
                "speed", settings.speed(),
                "period", settings.noise().period(),
                "octaves", settings.noise().octaves()));
        tuning.put("whole_pixels", settings.wholePixels());
        tuning.put("hit_strength", values.get(ShakeParams.HIT_STRENGTH));
        tuning.put("hit_direction", values.get(ShakeParams.HIT_DIRECTION));
        // A loop of any length closes exactly after some whole number of ticks, or else is not baked as one.
        OptionalInt closing = random || settings.loop() <= 0
                ? OptionalInt.empty()
                : IntStream.rangeClosed(1, BAKED_SECONDS * TICKS_PER_SECOND)
                        .filter(ticks -> ticks * TICK > settings.loop() / 2
                                && Math.abs(Math.IEEEremainder(ticks * TICK, settings.loop())) < 1e-9)
                        .findFirst();
        String path = ScriptText.tuned(
                ShakeForGodot.class,
                "baked_path.gd",
                Map.of(
                        "NUMBERS", path(seed, settings, closing.orElse(BAKED_SECONDS * TICKS_PER_SECOND)),
                        "CLOSES", closing.isPresent()));
        // In one file, so that all of it comes along to the user's own camera.
        String code = StandaloneScript.of(
                ScriptText.tuned(ShakeForGodot.class, "shake.gd", tuning),
                Map.of(
                        "baked_path.gd",
                        path,
                        "camera_shift.gd",
                        Resources.text(ShakeForGodot.class, "camera_shift.gd")));
        GodotExport export = new GodotExport();
        Variant.Link script =
                export.file("Script", "shake_camera.gd", code.replaceFirst("(?m)^extends Node$", "extends Camera2D"));
        export.offerScript(script);
        GodotObject camera = GodotObject.node("ShakeCamera", "Camera2D").with("script", script);
        GodotObject child = GodotObject.node("Shake", "Node").with("script", export.file("Script", "shake.gd", code));
        export.scene("shake", child);
        export.remark(
                "Call hit(), or hit(strength, direction). If you have a camera, drag shake.tscn under it instead.");
        export.remark("Our scenery and its explosions are left out.");
        export.remark("The path is baked"
                + (closing.isPresent() ? "" : " for " + BAKED_SECONDS + " s, and then runs to and fro")
                + ". Turn Use baked path off to tune the noise in Godot.");
        Vec game = values.get(ShakeParams.GAME_SIZE).rounded();
        Bitmap own = assets.picture(ShakeParams.BACKDROP, values);
        Bitmap backdrop = own != Bitmap.EMPTY ? own : Assets.builtIn(STAND_IN);
        double zoom = Math.max(game.x() / backdrop.width(), game.y() / backdrop.height());
        return export.demo(
                GodotObject.node("Demo", "Node2D")
                        .with("script", export.script(ShakeForGodot.class, "demo.gd", Map.of()))
                        .holding(GodotObject.sprite(
                                        "Backdrop", export.picture("backdrop", backdrop), Vec.ZERO, new Vec(zoom, zoom))
                                .with("centered", true)
                                // Mirrored beyond its edges, so that no shake shows one.
                                .with("texture_repeat", 3)
                                .with("region_enabled", true)
                                .with(
                                        "region_rect",
                                        Variant.call(
                                                "Rect2",
                                                -backdrop.width(),
                                                -backdrop.height(),
                                                3 * backdrop.width(),
                                                3 * backdrop.height())))
                        .holding(GodotObject.instance("ShakeCamera", export.effect("shake_camera", camera))),
                game);
    }

    /** The still picture that the demo shakes. */
    static Art standInGame(Values values) {
        return values.get(ShakeParams.BACKDROP) instanceof Art.Own own ? own : STAND_IN;
    }

    /** What a shake of strength 1 reads in each tick, from the first on, as lines of Base64. */
    private static String path(long seed, ShakeSettings tuned, int ticks) {
        ShakeSettings unit =
                new ShakeSettings(tuned.mode(), 1, 0, tuned.speed(), tuned.noise(), tuned.loop(), 1, false, 1);
        Shake shake = new Shake(seed);
        shake.hit(unit);
        ByteBuffer numbers = ByteBuffer.allocate(3 * Float.BYTES * ticks).order(ByteOrder.LITTLE_ENDIAN);
        for (int tick = 0; tick < ticks; tick++) {
            shake.step(unit, TICK);
            numbers.putFloat((float) shake.offsetX())
                    .putFloat((float) shake.offsetY())
                    .putFloat((float) shake.roll());
        }
        return "\n" + Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encodeToString(numbers.array());
    }
}
