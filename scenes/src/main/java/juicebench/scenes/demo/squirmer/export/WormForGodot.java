package juicebench.scenes.demo.squirmer.export;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.param.WormSteps;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.view.GlowPictures;
import juicebench.scenes.demo.squirmer.view.PictureFit;
import juicebench.scenes.demo.squirmer.view.WormArt;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.StandaloneScript;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The whole worm as one scene. Its stock face and its tentacles are nodes under it, each with its own values. */
public final class WormForGodot {
    private static final List<String> HELPERS = List.of(
            "chain.gd",
            "swimmer.gd",
            "head_motion.gd",
            "plate.gd",
            "painter.gd",
            "hit_areas.gd",
            "face.gd",
            "tentacles.gd");

    private WormForGodot() {}

    public static GodotExport of(Values values, Assets assets) {
        WormArt art = WormArt.of(values, assets);
        GodotExport export = new GodotExport();
        Variant.Link script = export.script(WormForGodot.class, "worm.gd", tuning(values, art));
        HELPERS.forEach(name -> export.scriptAsItIs(WormForGodot.class, name));
        export.offerScript(new GodotExport.Snippet(
                "worm.gd",
                paths -> StandaloneScript.of(requireNonNull(export.texts().get("worm.gd")), export.texts())));

        GodotObject worm = GodotObject.node("Worm", "Node2D").unfiltered().with("script", script);
        new TreeMap<>(Map.of("head", art.head(), "segment", art.segment(), "shell", art.shell()))
                .forEach((name, part) -> addPlate(export, worm, name, part, values, art.unit()));
        worm.with("halo", stock(export, "halo"));
        if (art.hasSpine()) {
            worm.with("vertebra", stock(export, "vertebra"));
        }
        if (WormArtParams.hasStockFace(values)) {
            worm.holding(face(export, values));
        }
        if (WormArtParams.hasTentacles(values)) {
            worm.holding(tentacles(export, values));
        }
        export.remark("Give it a Target, and it swims there. With none, move the node, and the body follows.");
        export.remark(
                "Each segment has an Area2D, whose layers are under Hit areas. The cavern and the fight are left out.");
        return demo(export, export.effect("worm", worm), values, art.unit());
    }

    private static Map<String, Object> tuning(Values values, WormArt art) {
        ChainSettings chain = WormParams.chain(values.get(WormParams.JOINT_LENGTH), values);
        GlowSettings glow = LookParams.glowSettings(values);
        double unit = art.unit();
        return Map.ofEntries(
                Map.entry("segments", values.get(WormParams.SEGMENTS)),
                Map.entry("joint_length", chain.jointLength() / unit),
                Map.entry("momentum", chain.momentum()),
                Map.entry("momentum_from", new Variant.Word("MomentumFrom." + chain.momentumFrom())),
                Map.entry("speed", values.get(WormParams.SPEED) / unit),
                Map.entry("turn_radius", values.get(WormParams.TURN_RADIUS) / unit),
                Map.entry("weave_angle", values.get(WormParams.WEAVE_ANGLE)),
                Map.entry("weave_length", values.get(WormParams.WEAVE_LENGTH) / unit),
                Map.entry("glow_strength", glow.strength()),
                Map.entry("glow_speed", glow.speed()),
                Map.entry("glow_spacing", glow.spacing()),
                Map.entry("glow_width", glow.width()),
                Map.entry("glow_halo", values.get(LookParams.HALO)),
                Map.entry("glow_halo_color", Variant.colour(values.get(LookParams.GLOW_COLOUR) | 0xff000000)),
                Map.entry("head_facing", new Variant.Word("Facing." + art.facing())),
                Map.entry("head_animated", values.get(WormSteps.HEAD_ANIMATION)),
                Map.entry("head_bites", values.get(LookParams.BITE_RATE)),
                Map.entry("head_swell", values.get(LookParams.SWELL)),
                Map.entry("size", values.get(LookParams.SIZE)),
                Map.entry("taper", values.get(LookParams.TAPER)),
                Map.entry("shell_every", values.get(LookParams.SHELL_EVERY)),
                Map.entry(
                        "segment_pivot", values.get(WormArtParams.SEGMENT_PIVOT).times(1 / unit)),
                Map.entry("stock_size", 1 / unit));
    }

    private static void addPlate(
            GodotExport export, GodotObject worm, String name, PictureFit part, Values values, double unit) {
        List<Bitmap> frames =
                part.frames().stream().map(PictureFit.Frame::picture).toList();
        int columns = (int) Math.ceil(Math.sqrt(frames.size()));
        int light = values.get(LookParams.GLOW_COLOUR);
        boolean isFace = name.equals("head") && !WormArtParams.hasStockFace(values);
        GodotExport.Image bright = new GodotExport.Image(
                canvas -> Bitmap.tiled(
                        frames.stream()
                                .map(frame -> new GlowPictures.Lighting(new FittedPicture(frame, 1), light, isFace)
                                        .make()
                                        .bright())
                                .toList(),
                        columns),
                false);
        worm.with(name, export.picture(name, Bitmap.tiled(frames, columns)))
                .with(name + "_bright", export.picture(name + "_bright", bright))
                .with(name + "_size", part.zoom() / unit)
                .with(name + "_offset", part.offset())
                .with(
                        name + "_shape",
                        HitShape.of(
                                part.picture(),
                                Math.min(part.shape().width(), part.shape().height())));
        if (frames.size() > 1) {
            worm.with(
                    name + "_frames",
                    Variant.call(
                            "PackedFloat64Array",
                            part.frames().stream().map(PictureFit.Frame::end).toList()));
        }
    }

    private static GodotObject face(GodotExport export, Values values) {
        GodotObject face = GodotObject.node("Face", "Node")
                .with(
                        "script",
                        export.script(
                                WormForGodot.class,
                                "face.gd",
                                Map.of(
                                        "mouth_position", values.get(WormArtParams.MOUTH),
                                        "mouth_size", values.get(LookParams.MOUTH_SIZE),
                                        "mouth_teeth", values.get(LookParams.TEETH),
                                        "mouth_spin", values.get(LookParams.SPIN),
                                        "antenna_count", values.get(LookParams.ANTENNAE),
                                        "antenna_length", values.get(LookParams.ANTENNA_LENGTH),
                                        "antenna_root", values.get(WormArtParams.ANTENNA_ROOT))));
        List.of("pincer", "throat", "tooth", "lip").forEach(name -> face.with(name, stock(export, name)));
        return face;
    }

    private static GodotObject tentacles(GodotExport export, Values values) {
        return GodotObject.node("Tentacles", "Node")
                .with(
                        "script",
                        export.script(
                                WormForGodot.class,
                                "tentacles.gd",
                                Map.of(
                                        "count", values.get(LookParams.TENTACLES),
                                        "length", values.get(LookParams.TENTACLE_LENGTH),
                                        "rate", values.get(LookParams.TENTACLE_RATE),
                                        "root", values.get(WormArtParams.TENTACLE_ROOT),
                                        "color", Variant.colour(values.get(LookParams.TENTACLE_COLOUR)))))
                .with("bead", stock(export, "bead"));
    }

    private static Variant.Link stock(GodotExport export, String name) {
        return export.picture(name, Assets.builtIn(SquirmerArt.named(name)));
    }

    private static GodotExport demo(GodotExport export, Variant.Link worm, Values values, double unit) {
        Vec size = new Vec(CavernBounds.WIDTH, CavernBounds.HEIGHT);
        Map<String, Object> route =
                Map.of("speed", values.get(WormParams.SPEED) / unit, "reach", new Vec(160, 65).times(1 / unit));
        return export.demo(
                GodotObject.node("Demo", "Node2D")
                        .with("script", export.script(WormForGodot.class, "demo.gd", route))
                        .holding(GodotObject.node("Backdrop", "ColorRect")
                                .with("offset_right", size.x() / unit)
                                .with("offset_bottom", size.y() / unit)
                                .with("color", Variant.colour(Pen.PAPER)))
                        .holding(GodotObject.instance("Worm", worm).with("position", size.times(0.5 / unit))),
                size,
                unit);
    }
}
