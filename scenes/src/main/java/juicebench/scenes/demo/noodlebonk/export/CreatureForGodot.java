package juicebench.scenes.demo.noodlebonk.export;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.demo.noodlebonk.view.CreatureSprites;
import juicebench.scenes.demo.noodlebonk.view.FaceView;
import juicebench.scenes.demo.noodlebonk.view.KeyColouredPicture;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.picture.Bitmap;

/** One creature in a small SubViewport, shown through the two shaders. */
public record CreatureForGodot(Document document, Assets assets, Rig rig, GamePixels game, GodotExport export) {
    // In the scene's pixels. It leaves room for an outline, and for a user's own horns.
    private static final int LEAST_SIDE = 320;

    public static GodotExport of(Document document, Assets assets) {
        Values values = document.main();
        GamePixels game = GamePixels.of(values, assets);
        // The outline's width is in the small target's pixels. One that was there stays at least one wide.
        double width = document.get(PassParams.OUTLINE_WIDTH);
        double converted =
                Math.max(Math.min(1, width), Math.rint(width * PassParams.pixel(values) / game.targetPixel()));
        Document tuned = game.unit() == 1 ? document : document.with(PassParams.OUTLINE_WIDTH, converted);
        return new CreatureForGodot(tuned, assets, Rig.of(values, assets), game, new GodotExport()).whole();
    }

    private GodotExport whole() {
        int pixel = game.pixel();
        double unit = game.unit();
        int side = (int) (Math.max(LEAST_SIDE, 2.5 * reach()) / game.targetPixel()) / 2 * 2;
        GodotObject recoloured = pass("Palette", PassParams.PALETTE, CreatureSteps.REPLACEMENT, side, body(side / 2.0));
        GodotObject outlined = pass("Outline", PassParams.OUTLINE, CreatureSteps.OUTLINE, side, recoloured)
                .with("offset_left", -side * pixel / 2.0)
                .with("offset_top", -side * pixel / 2.0)
                .with("scale", new Vec(pixel, pixel));
        GodotObject root = GodotObject.node("Noodlebonk", "Node2D")
                .with("script", export.script(CreatureForGodot.class, "noodlebonk.gd", Map.of()))
                .holding(outlined);
        export.remark(
                "Set body_angle and mirrored, and call jump() and bump(). The physics, the wiggle and the bonks are left out.");
        export.remark("The eyes blink and react with Godot's own random numbers, and do not glance about.");
        Vec size = new Vec(ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT);
        return export.demo(
                GodotObject.node("Demo", "Node2D")
                        .with(
                                "script",
                                export.script(
                                        CreatureForGodot.class,
                                        "demo.gd",
                                        Map.of("hop", new Vec(160, 110).times(1 / unit))))
                        .holding(GodotObject.sprite(
                                "Backdrop",
                                export.picture(
                                        "backdrop",
                                        assets.covering(
                                                CreatureArtParams.BACKDROP,
                                                values(),
                                                ToyBox.FRAME_WIDTH,
                                                ToyBox.FRAME_HEIGHT)),
                                Vec.ZERO,
                                new Vec(1 / unit, 1 / unit)))
                        .holding(GodotObject.instance("Noodlebonk", export.effect("noodlebonk", root))
                                .with("position", new Vec(size.x() / 2, 212).times(1 / unit))),
                size,
                unit);
    }

    /** From the body's middle to the tip of the longest horn, however that leans. */
    private double reach() {
        double root = rig.mounts().stream()
                .mapToDouble(mount -> mount.root().length())
                .max()
                .orElse(0);
        double horn = Stream.of(CreatureSprites.HornKind.ANTENNA, CreatureSprites.HornKind.SPINE)
                .mapToDouble(kind ->
                        values().get(kind.length()) + values().get(kind.pivot()).length())
                .max()
                .orElseThrow();
        return values().get(MotionParams.SIZE) * Math.max(rig.length() / 2, root + horn);
    }

    private GodotObject pass(String name, ShaderParams shader, ToggleParam step, int side, GodotObject shown) {
        Material material = document.materialOf(shader, assets);
        export.offerMaterial(shader.slot(), Materials.standingAlone(material, sampler -> Optional.empty()));
        GodotObject pass = GodotObject.node(name, "SubViewportContainer")
                .unfiltered()
                .with("mouse_filter", 2)
                .holding(GodotObject.node("View", "SubViewport")
                        .with("disable_3d", true)
                        .with("transparent_bg", true)
                        .with("size", Variant.call("Vector2i", side, side))
                        .holding(shown));
        return values().get(step)
                ? pass.with("material", Materials.inFiles(export, shader.slot().replace(".gdshader", ""), material))
                : pass;
    }

    private GodotObject body(double middle) {
        double scale = values().get(MotionParams.SIZE) / game.pixel();
        GodotObject body = GodotObject.node("Body", "Node2D")
                .unfiltered()
                .with("unique_name_in_owner", true)
                .with("position", new Vec(middle, middle))
                .with("scale", new Vec(scale, scale));
        HornSettings lag = BodyParams.horns(values());
        Variant.Link script = export.script(
                CreatureForGodot.class, "horn.gd", Map.of("max_angle", lag.maxAngle(), "resistance", lag.resistance()));
        export.offerScript(script);
        if (values().get(CreatureSteps.HORNS)) {
            addHorns(
                    body,
                    "Spine",
                    CreatureSprites.HornKind.SPINE,
                    rig.mounts().subList(Rig.ANTENNAE, rig.mounts().size()),
                    script);
            addHorns(
                    body,
                    "Antenna",
                    CreatureSprites.HornKind.ANTENNA,
                    rig.mounts().subList(0, Rig.ANTENNAE),
                    script);
        }
        Bitmap cutout = Cutout.unshrunk(CreatureArtParams.BODY, values(), assets);
        double fit = rig.length() / cutout.width() / game.unit();
        KeyColouredPicture skin = KeyColouredPicture.body(cutout, assets.picture(CreatureArtParams.MARKINGS, values()));
        body.holding(GodotObject.sprite("Skin", export.picture("body", firstCoat(skin)), Vec.ZERO, new Vec(fit, fit))
                .with("centered", true));
        return body.holding(eyes(scale).with("visible", values().get(CreatureSteps.EYES)));
    }

    private void addHorns(
            GodotObject body, String name, CreatureSprites.HornKind kind, List<Rig.Mount> mounts, Variant.Link script) {
        Bitmap cutout = Cutout.unshrunk(kind.picture(), values(), assets);
        double fit = kind.fit(cutout, values()) / game.unit();
        Vec pivot = kind.pivotIn(cutout, values().get(kind.pivot()), values());
        Variant.Link picture = export.picture(name, firstCoat(KeyColouredPicture.horn(cutout)));
        for (int i = 0; i < mounts.size(); i++) {
            body.holding(GodotObject.sprite(
                            name + (i + 1), picture, mounts.get(i).root().times(1 / game.unit()), new Vec(fit, fit))
                    .with("rotation", Math.toRadians(mounts.get(i).base()))
                    .with("offset", pivot.times(-1))
                    .with("script", script));
        }
    }

    /** A frame for each look, at the size that it has in the small target. */
    private GodotObject eyes(double scale) {
        double width = values().get(BodyParams.EYE_SIZE) / game.unit() * scale;
        int cell = 2 * (int) Math.ceil(1.5 * width + 2);
        Eyes.Look[] looks = Eyes.Look.values();
        GodotExport.Image frames = new GodotExport.Image(
                canvas -> canvas.paint(cell * looks.length, cell, () -> {
                            for (int frame = 0; frame < looks.length; frame++) {
                                FaceView.draw(
                                        canvas,
                                        looks[frame],
                                        Vec.ZERO,
                                        0,
                                        new Vec(cell * (frame + 0.5), cell / 2.0),
                                        width);
                            }
                        })
                        .toBitmap(),
                false);
        EyeSettings settings = BodyParams.eyeSettings(values());
        return GodotObject.sprite(
                        "Eyes",
                        export.picture("eyes", frames),
                        rig.face().times(1 / game.unit()),
                        new Vec(1 / scale, 1 / scale))
                .with("unique_name_in_owner", true)
                .with("centered", true)
                .with("hframes", looks.length)
                .with(
                        "script",
                        export.script(
                                CreatureForGodot.class,
                                "eyes.gd",
                                Map.of(
                                        "blink_min", settings.blinkMin(),
                                        "blink_max", settings.blinkMax(),
                                        "happy_chance", settings.happyChance(),
                                        "surprised_chance", settings.surprisedChance(),
                                        "mood_time", settings.moodTime())));
    }

    private Bitmap firstCoat(KeyColouredPicture keyed) {
        return values().get(CreatureSteps.KEY_COLOURS)
                ? keyed.make()
                        .cropped(0, 0, keyed.cutout().width(), keyed.cutout().height())
                : keyed.cutout();
    }

    private Values values() {
        return document.main();
    }
}
