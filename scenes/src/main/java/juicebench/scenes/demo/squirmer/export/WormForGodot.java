package juicebench.scenes.demo.squirmer.export;

import java.util.Map;
import java.util.TreeMap;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Head;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.demo.squirmer.view.GlowPictures;
import juicebench.scenes.demo.squirmer.view.HeadView;
import juicebench.scenes.demo.squirmer.view.WormArt;
import juicebench.scenes.demo.squirmer.view.WormSprites;
import juicebench.scenes.document.Framing;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The chain and its glow as one script, which draws the worm behind its own node. */
public final class WormForGodot {
    // In the scene's pixels, with room for the longest antennae.
    private static final int HEAD_SIDE = 240;

    private WormForGodot() {}

    public static GodotExport of(Values values, Assets assets) {
        ChainSettings chain = WormParams.chain(values.get(WormParams.JOINT_LENGTH), values);
        GlowSettings glow = LookParams.glowSettings(values);
        WormArt art = WormArt.of(values, assets);
        double unit = art.unit();
        GodotExport export = new GodotExport();
        Variant.Link script = export.script(
                WormForGodot.class,
                "worm.gd",
                Map.ofEntries(
                        Map.entry("segments", values.get(WormParams.SEGMENTS)),
                        Map.entry("joint_length", chain.jointLength() / unit),
                        Map.entry("momentum", chain.momentum()),
                        Map.entry("momentum_from", new Variant.Word("MomentumFrom." + chain.momentumFrom())),
                        Map.entry("glow_strength", glow.strength()),
                        Map.entry("glow_speed", glow.speed()),
                        Map.entry("glow_spacing", glow.spacing()),
                        Map.entry("glow_width", glow.width()),
                        Map.entry("size", values.get(LookParams.SIZE)),
                        Map.entry("taper", values.get(LookParams.TAPER)),
                        Map.entry("shell_every", values.get(LookParams.SHELL_EVERY)),
                        Map.entry(
                                "segment_pivot",
                                values.get(WormArtParams.SEGMENT_PIVOT).times(1 / unit))));
        export.offerScript(script);
        GodotObject worm = GodotObject.node("Worm", "Node2D").unfiltered().with("script", script);
        new TreeMap<>(Map.of("head", art.head(), "segment", art.segment(), "shell", art.shell()))
                .forEach((name, part) -> {
                    GlowPictures.Lighting lighting = new GlowPictures.Lighting(
                            new FittedPicture(part.picture(), 1), values.get(LookParams.GLOW_COLOUR));
                    worm.with(name, export.picture(name, part.picture()))
                            .with(
                                    name + "_bright",
                                    export.picture(
                                            name + "_bright",
                                            new GodotExport.Image(
                                                    canvas -> lighting.make().bright(), false)))
                            .with(name + "_size", part.zoom() / unit)
                            .with(name + "_offset", part.offset());
                });
        worm.with("face_behind", export.picture("face_behind", face(values, assets, false)))
                .with("face_in_front", export.picture("face_in_front", face(values, assets, true)))
                .with("face_size", 1 / unit);
        export.remark("Move the node, and the body follows. The mouth and the antennae are still pictures.");
        export.remark("The swimming, the tentacles, the halos, the cavern and the fight are left out.");
        Vec size = new Vec(CavernBounds.WIDTH, CavernBounds.HEIGHT);
        return export.demo(
                GodotObject.node("Demo", "Node2D")
                        .with(
                                "script",
                                export.script(
                                        WormForGodot.class,
                                        "demo.gd",
                                        Map.of(
                                                "speed",
                                                values.get(WormParams.SPEED) / unit,
                                                "reach",
                                                new Vec(170, 75).times(1 / unit))))
                        .holding(GodotObject.node("Backdrop", "ColorRect")
                                .with("offset_right", size.x() / unit)
                                .with("offset_bottom", size.y() / unit)
                                .with("color", Variant.colour(Pen.PAPER)))
                        .holding(GodotObject.instance("Worm", export.effect("worm", worm))
                                .with("position", size.times(0.5 / unit))),
                size,
                unit);
    }

    /** Our own parts of the head, apart from its picture, which may be the user's and have other pixels. */
    private static GodotExport.Image face(Values values, Assets assets, boolean inFront) {
        Placement middle = new Placement(new Vec(HEAD_SIDE, HEAD_SIDE).times(0.5), 0, 1);
        return new GodotExport.Image(
                canvas -> canvas.paint(HEAD_SIDE, HEAD_SIDE, () -> {
                            WormSprites sprites = WormSprites.of(canvas, values, Framing.USUAL, assets);
                            if (inFront) {
                                HeadView.drawInFront(sprites, new Head(), middle, 0);
                            } else {
                                HeadView.drawBehind(sprites, new Head(), middle, 0);
                            }
                        })
                        .toBitmap(),
                false);
    }
}
