package juicebench.scenes.demo.noodlebonk.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.view.CreatureSnapshot;
import juicebench.scenes.demo.noodlebonk.view.CreatureSprites;
import juicebench.scenes.demo.noodlebonk.view.KeyColouredPicture;
import juicebench.scenes.demo.noodlebonk.view.RoomView;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.picture.Bitmap;

/** One creature's look: its skinned body, horns and eyes in a small SubViewport, shown through the two shaders. */
record CreatureForGodot(Document document, Assets assets, Rig rig, GamePixels game, GodotExport export) {
    // In the scene's pixels. It leaves room for an outline, for sparks, and for a user's own horns.
    private static final int LEAST_SIDE = 320;

    GodotObject node() {
        int pixel = game.pixel();
        int side = (int) (Math.max(LEAST_SIDE, 2.5 * reach()) / game.targetPixel()) / 2 * 2;
        Map<String, Vec> horns = new LinkedHashMap<>();
        GodotObject recoloured =
                pass("Palette", PassParams.PALETTE, CreatureSteps.REPLACEMENT, side, body(side / 2.0, horns), sparks());
        PosesForGodot poses = new PosesForGodot(rig, values(), horns);
        return GodotObject.node("Noodlebonk", "Node2D")
                .with(
                        "script",
                        export.script(
                                CreatureForGodot.class,
                                "noodlebonk.gd",
                                Map.of(
                                        "PIXEL", pixel,
                                        "COATS", coats(),
                                        "bonks", values().get(CreatureSteps.BONKS),
                                        "gaze_speed", game.length(CreatureSnapshot.FULL_GAZE),
                                        "thickness", game.length(rig.thickness()))))
                .holding(pass("Outline", PassParams.OUTLINE, CreatureSteps.OUTLINE, side, recoloured)
                        .with("offset_left", -side * pixel / 2.0)
                        .with("offset_top", -side * pixel / 2.0)
                        .with("scale", new Vec(pixel, pixel)))
                .holding(poses.player())
                .holding(poses.tree(export));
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

    private GodotObject pass(String name, ShaderParams shader, ToggleParam step, int side, GodotObject... shown) {
        Material material = document.materialOf(shader, assets);
        export.offerMaterial(shader.slot(), Materials.standingAlone(material, sampler -> Optional.empty()));
        GodotObject view = GodotObject.node("View", "SubViewport")
                .with("disable_3d", true)
                .with("transparent_bg", true)
                .with("size", Variant.call("Vector2i", side, side));
        Stream.of(shown).forEach(view::holding);
        GodotObject pass = GodotObject.node(name, "SubViewportContainer")
                .unfiltered()
                .with("mouse_filter", 2)
                .holding(view);
        return values().get(step)
                ? pass.with("material", Materials.inFiles(export, shader.slot().replace(".gdshader", ""), material))
                : pass;
    }

    /** It adds each horn's place on the rig to {@code horns}. */
    private GodotObject body(double middle, Map<String, Vec> horns) {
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
        for (CreatureSprites.HornKind kind :
                List.of(CreatureSprites.HornKind.SPINE, CreatureSprites.HornKind.ANTENNA)) {
            if (values().get(CreatureSteps.HORNS)
                    && !values().get(kind.picture()).equals(Art.NONE)) {
                addHorns(body, kind, script, horns);
            }
        }
        Bitmap cutout = Cutout.unshrunk(CreatureArtParams.BODY, values(), assets);
        Variant.Link picture = export.picture(
                "body", coated(KeyColouredPicture.body(cutout, assets.picture(CreatureArtParams.MARKINGS, values()))));
        SkeletonForGodot skeleton = new SkeletonForGodot(rig, values(), game);
        return body.holding(GodotObject.node("Squash", "Node2D")
                        .with("unique_name_in_owner", true)
                        .holding(skeleton.bones(export))
                        .holding(skeleton.skin(picture, new Vec(cutout.width(), cutout.height()))))
                .holding(EyesForGodot.of(rig, values(), game.unit(), scale, export));
    }

    private void addHorns(
            GodotObject body, CreatureSprites.HornKind kind, Variant.Link script, Map<String, Vec> horns) {
        boolean antennae = kind.equals(CreatureSprites.HornKind.ANTENNA);
        String name = antennae ? "Antenna" : "Spine";
        List<Rig.Mount> mounts = antennae
                ? rig.mounts().subList(0, Rig.ANTENNAE)
                : rig.mounts().subList(Rig.ANTENNAE, rig.mounts().size());
        Bitmap cutout = Cutout.unshrunk(kind.picture(), values(), assets);
        double fit = kind.fit(cutout, values()) / game.unit();
        Vec pivot = kind.pivotIn(cutout, values().get(kind.pivot()), values());
        Variant.Link picture = export.picture(name, coated(KeyColouredPicture.horn(cutout)));
        for (int i = 0; i < mounts.size(); i++) {
            horns.put(name + (i + 1), mounts.get(i).root());
            body.holding(GodotObject.sprite(
                            name + (i + 1), picture, mounts.get(i).root().times(1 / game.unit()), new Vec(fit, fit))
                    .with("rotation", Math.toRadians(mounts.get(i).base()))
                    .with("offset", pivot.times(-1))
                    .with("vframes", coats())
                    .with("script", script));
        }
    }

    private GodotObject sparks() {
        return GodotObject.node("Sparks", "Node2D")
                .unfiltered()
                .with("unique_name_in_owner", true)
                .with(
                        "script",
                        export.script(
                                CreatureForGodot.class,
                                "sparks.gd",
                                Map.of(
                                        "reach", game.length(values().get(MotionParams.SIZE)),
                                        "zoom", Numbers.snap(RoomView.PIXEL / game.targetPixel(), 1e-4))))
                .with("sheet", export.picture("sparks", Assets.builtIn(NoodlebonkArt.named("sparks"))));
    }

    private int coats() {
        return values().get(CreatureSteps.KEY_COLOURS) ? KeyColouredPicture.COATS : 1;
    }

    private Bitmap coated(KeyColouredPicture keyed) {
        return values().get(CreatureSteps.KEY_COLOURS) ? keyed.make() : keyed.cutout();
    }

    private Values values() {
        return document.main();
    }
}
