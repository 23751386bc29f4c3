package juicebench.scenes.noodlebonk;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Materials;
import juicebench.scenes.godot.Part;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Material;
import juicebench.scenes.param.ShaderParams;
import juicebench.scenes.param.Toggle;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** One creature in a small SubViewport, shown through the two shaders. */
record CreatureForGodot(Values values, Assets assets, Rig rig, GamePixels game, Kit kit) {
    // In the scene's pixels. It leaves room for an outline, and for a user's own horns.
    private static final int LEAST_SIDE = 320;

    static Kit kit(Values values, Assets assets) {
        GamePixels game = GamePixels.of(values, assets);
        // The outline's width is in the small target's pixels. One that was there stays at least one wide.
        double width = values.get(Passes.OUTLINE_WIDTH);
        double converted = Math.max(Math.min(1, width), Math.rint(width * Passes.pixel(values) / game.targetPixel()));
        Values tuned = game.unit() == 1 ? values : values.with(Passes.OUTLINE_WIDTH, converted);
        return new CreatureForGodot(tuned, assets, Rig.of(values, assets), game, new Kit()).whole();
    }

    private Kit whole() {
        int pixel = game.pixel();
        double unit = game.unit();
        int side = (int) (Math.max(LEAST_SIDE, 2.5 * reach()) / game.targetPixel()) / 2 * 2;
        Part recoloured = pass("Palette", Passes.PALETTE, Steps.REPLACEMENT, side, body(side / 2.0));
        Part outlined = pass("Outline", Passes.OUTLINE, Steps.OUTLINE, side, recoloured)
                .with("offset_left", -side * pixel / 2.0)
                .with("offset_top", -side * pixel / 2.0)
                .with("scale", new Vec(pixel, pixel));
        Part root = Part.node("Noodlebonk", "Node2D")
                .with("script", kit.script(CreatureForGodot.class, "noodlebonk.gd", Map.of()))
                .holding(outlined);
        kit.remark(
                "Set body_angle and mirrored, and call jump() and bump(). The physics, the wiggle and the bonks are left out.");
        kit.remark("The eyes blink and react with Godot's own random numbers, and do not glance about.");
        Vec size = new Vec(NoodlebonkScene.WIDTH, NoodlebonkScene.HEIGHT);
        return kit.demo(
                Part.node("Demo", "Node2D")
                        .with(
                                "script",
                                kit.script(
                                        CreatureForGodot.class,
                                        "demo.gd",
                                        Map.of("hop", new Vec(160, 110).times(1 / unit))))
                        .holding(Part.sprite(
                                "Backdrop",
                                kit.picture(
                                        "backdrop",
                                        assets.covering(
                                                ArtParams.BACKDROP,
                                                values,
                                                NoodlebonkScene.WIDTH,
                                                NoodlebonkScene.HEIGHT)),
                                Vec.ZERO,
                                new Vec(1 / unit, 1 / unit)))
                        .holding(Part.instance("Noodlebonk", kit.effect("noodlebonk", root))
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
        double horn = Stream.of(Costume.HornKind.ANTENNA, Costume.HornKind.SPINE)
                .mapToDouble(kind ->
                        values.get(kind.length()) + values.get(kind.pivot()).length())
                .max()
                .orElseThrow();
        return values.get(MotionParams.SIZE) * Math.max(rig.length() / 2, root + horn);
    }

    private Part pass(String name, ShaderParams shader, Toggle step, int side, Part shown) {
        Material material = Material.of(shader, values, assets);
        kit.offerMaterial(shader.slot(), Materials.standingAlone(material, sampler -> Optional.empty()));
        Part pass = Part.node(name, "SubViewportContainer")
                .unfiltered()
                .with("mouse_filter", 2)
                .holding(Part.node("View", "SubViewport")
                        .with("disable_3d", true)
                        .with("transparent_bg", true)
                        .with("size", Literal.call("Vector2i", side, side))
                        .holding(shown));
        return values.get(step)
                ? pass.with("material", Materials.inFiles(kit, shader.slot().replace(".gdshader", ""), material))
                : pass;
    }

    private Part body(double middle) {
        double scale = values.get(MotionParams.SIZE) / game.pixel();
        Part body = Part.node("Body", "Node2D")
                .unfiltered()
                .with("unique_name_in_owner", true)
                .with("position", new Vec(middle, middle))
                .with("scale", new Vec(scale, scale));
        HornSettings lag = BodyParams.horns(values);
        Part.Link script = kit.script(
                CreatureForGodot.class, "horn.gd", Map.of("max_angle", lag.maxAngle(), "resistance", lag.resistance()));
        kit.offerScript(script);
        if (values.get(Steps.HORNS)) {
            addHorns(
                    body,
                    "Spine",
                    Costume.HornKind.SPINE,
                    rig.mounts().subList(Rig.ANTENNAE, rig.mounts().size()),
                    script);
            addHorns(body, "Antenna", Costume.HornKind.ANTENNA, rig.mounts().subList(0, Rig.ANTENNAE), script);
        }
        Bitmap cutout = Cutout.unshrunk(ArtParams.BODY, values, assets);
        double fit = rig.length() / cutout.width() / game.unit();
        Keyed skin = Keyed.body(cutout, assets.picture(ArtParams.MARKINGS, values));
        body.holding(Part.sprite("Skin", kit.picture("body", firstCoat(skin)), Vec.ZERO, new Vec(fit, fit))
                .with("centered", true));
        return body.holding(eyes(scale).with("visible", values.get(Steps.EYES)));
    }

    private void addHorns(Part body, String name, Costume.HornKind kind, List<Rig.Mount> mounts, Part.Link script) {
        Bitmap cutout = Cutout.unshrunk(kind.picture(), values, assets);
        double fit = kind.fit(cutout, values) / game.unit();
        Vec pivot = kind.pivotIn(cutout, values.get(kind.pivot()), values);
        Part.Link picture = kit.picture(name, firstCoat(Keyed.horn(cutout)));
        for (int i = 0; i < mounts.size(); i++) {
            body.holding(
                    Part.sprite(name + (i + 1), picture, mounts.get(i).root().times(1 / game.unit()), new Vec(fit, fit))
                            .with("rotation", Math.toRadians(mounts.get(i).base()))
                            .with("offset", pivot.times(-1))
                            .with("script", script));
        }
    }

    /** A frame for each look, at the size that it has in the small target. */
    private Part eyes(double scale) {
        double width = values.get(BodyParams.EYE_SIZE) / game.unit() * scale;
        int cell = 2 * (int) Math.ceil(1.5 * width + 2);
        Eyes.Look[] looks = Eyes.Look.values();
        Kit.Image frames = new Kit.Image(
                painter -> painter.paint(cell * looks.length, cell, () -> {
                            for (int frame = 0; frame < looks.length; frame++) {
                                Face.draw(
                                        painter,
                                        looks[frame],
                                        Vec.ZERO,
                                        0,
                                        new Vec(cell * (frame + 0.5), cell / 2.0),
                                        width);
                            }
                        })
                        .toBitmap(),
                false);
        EyeSettings settings = BodyParams.eyeSettings(values);
        return Part.sprite(
                        "Eyes",
                        kit.picture("eyes", frames),
                        rig.face().times(1 / game.unit()),
                        new Vec(1 / scale, 1 / scale))
                .with("unique_name_in_owner", true)
                .with("centered", true)
                .with("hframes", looks.length)
                .with(
                        "script",
                        kit.script(
                                CreatureForGodot.class,
                                "eyes.gd",
                                Map.of(
                                        "blink_min", settings.blinkMin(),
                                        "blink_max", settings.blinkMax(),
                                        "happy_chance", settings.happyChance(),
                                        "surprised_chance", settings.surprisedChance(),
                                        "mood_time", settings.moodTime())));
    }

    private Bitmap firstCoat(Keyed keyed) {
        return values.get(Steps.KEY_COLOURS)
                ? keyed.make()
                        .cropped(0, 0, keyed.cutout().width(), keyed.cutout().height())
                : keyed.cutout();
    }
}
