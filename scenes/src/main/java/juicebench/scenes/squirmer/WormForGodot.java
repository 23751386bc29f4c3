package juicebench.scenes.squirmer;

import java.util.Map;
import java.util.TreeMap;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Part;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Fitted;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The chain and its glow as one script, which draws the worm behind its own node. */
final class WormForGodot {
    // In the scene's pixels, with room for the longest antennae.
    private static final int HEAD_SIDE = 240;

    private WormForGodot() {}

    static Kit kit(Values values, Assets assets) {
        ChainSettings chain = WormParams.chain(values.get(WormParams.JOINT_LENGTH), values);
        GlowSettings glow = LookParams.glowSettings(values);
        WormArt art = WormArt.of(values, assets);
        double unit = art.unit();
        Kit kit = new Kit();
        Part.Link script = kit.script(
                WormForGodot.class,
                "worm.gd",
                Map.ofEntries(
                        Map.entry("segments", values.get(WormParams.SEGMENTS)),
                        Map.entry("joint_length", chain.jointLength() / unit),
                        Map.entry("momentum", chain.momentum()),
                        Map.entry("momentum_from", new Literal("MomentumFrom." + chain.momentumFrom(), true)),
                        Map.entry("glow_strength", glow.strength()),
                        Map.entry("glow_speed", glow.speed()),
                        Map.entry("glow_spacing", glow.spacing()),
                        Map.entry("glow_width", glow.width()),
                        Map.entry("size", values.get(LookParams.SIZE)),
                        Map.entry("taper", values.get(LookParams.TAPER)),
                        Map.entry("shell_every", values.get(LookParams.SHELL_EVERY)),
                        Map.entry(
                                "segment_pivot",
                                values.get(ArtParams.SEGMENT_PIVOT).times(1 / unit))));
        kit.offerScript(script);
        Part worm = Part.node("Worm", "Node2D").unfiltered().with("script", script);
        new TreeMap<>(Map.of("head", art.head(), "segment", art.segment(), "shell", art.shell()))
                .forEach((name, part) -> {
                    Plate.Lighting lighting =
                            new Plate.Lighting(new Fitted(part.picture(), 1), values.get(LookParams.GLOW_COLOUR));
                    worm.with(name, kit.picture(name, part.picture()))
                            .with(
                                    name + "_bright",
                                    kit.picture(
                                            name + "_bright",
                                            new Kit.Image(
                                                    painter -> lighting.make().bright(), false)))
                            .with(name + "_size", part.zoom() / unit)
                            .with(name + "_offset", part.offset());
                });
        worm.with("face_behind", kit.picture("face_behind", face(values, assets, false)))
                .with("face_in_front", kit.picture("face_in_front", face(values, assets, true)))
                .with("face_size", 1 / unit);
        kit.remark("Move the node, and the body follows. The mouth and the antennae are still pictures.");
        kit.remark("The swimming, the tentacles, the halos, the cavern and the fight are left out.");
        Vec size = new Vec(SquirmerScene.WIDTH, SquirmerScene.HEIGHT);
        return kit.demo(
                Part.node("Demo", "Node2D")
                        .with(
                                "script",
                                kit.script(
                                        WormForGodot.class,
                                        "demo.gd",
                                        Map.of(
                                                "speed",
                                                values.get(WormParams.SPEED) / unit,
                                                "reach",
                                                new Vec(170, 75).times(1 / unit))))
                        .holding(Part.node("Backdrop", "ColorRect")
                                .with("offset_right", size.x() / unit)
                                .with("offset_bottom", size.y() / unit)
                                .with("color", Literal.colour(Pen.PAPER)))
                        .holding(Part.instance("Worm", kit.effect("worm", worm))
                                .with("position", size.times(0.5 / unit))),
                size,
                unit);
    }

    /** Our own parts of the head, apart from its picture, which may be the user's and have other pixels. */
    private static Kit.Image face(Values values, Assets assets, boolean inFront) {
        Stance middle = new Stance(new Vec(HEAD_SIDE, HEAD_SIDE).times(0.5), 0, 1);
        return new Kit.Image(
                painter -> painter.paint(HEAD_SIDE, HEAD_SIDE, () -> {
                            Costume costume = Costume.of(painter, values, assets);
                            if (inFront) {
                                HeadView.drawInFront(costume, new Head(), middle, 0);
                            } else {
                                HeadView.drawBehind(costume, new Head(), middle, 0);
                            }
                        })
                        .toBitmap(),
                false);
    }
}
