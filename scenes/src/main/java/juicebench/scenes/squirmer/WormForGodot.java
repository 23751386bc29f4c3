package juicebench.scenes.squirmer;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Part;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The chain and its glow as one script, which draws the worm behind its own node. */
final class WormForGodot {
    // In the scene's pixels, with room for the longest antennae.
    private static final int HEAD_SIDE = 240;

    private WormForGodot() {}

    static Kit kit(Values values, Assets assets) {
        ChainSettings chain = WormParams.chain(values.get(WormParams.JOINT_LENGTH), values);
        GlowSettings glow = LookParams.glowSettings(values);
        Kit kit = new Kit();
        Part.Link script = kit.script(
                WormForGodot.class,
                "worm.gd",
                Map.ofEntries(
                        Map.entry("segments", values.get(WormParams.SEGMENTS)),
                        Map.entry("joint_length", chain.jointLength()),
                        Map.entry("momentum", chain.momentum()),
                        Map.entry("momentum_from", new Literal("MomentumFrom." + chain.momentumFrom(), true)),
                        Map.entry("glow_strength", glow.strength()),
                        Map.entry("glow_speed", glow.speed()),
                        Map.entry("glow_spacing", glow.spacing()),
                        Map.entry("glow_width", glow.width()),
                        Map.entry("size", values.get(LookParams.SIZE)),
                        Map.entry("taper", values.get(LookParams.TAPER)),
                        Map.entry("shell_every", values.get(LookParams.SHELL_EVERY)),
                        Map.entry("segment_pivot", values.get(ArtParams.SEGMENT_PIVOT))));
        kit.offerScript(script);
        Part worm = Part.node("Worm", "Node2D").unfiltered().with("script", script);
        for (boolean bright : new boolean[] {false, true}) {
            Map<String, Function<Costume, Bitmap>> parts = new TreeMap<>(Map.of(
                    "head", costume -> head(costume, bright),
                    "segment", costume -> plate(costume.segment(), bright),
                    "shell", costume -> plate(costume.shell(), bright)));
            parts.forEach((part, draw) -> {
                String name = part + (bright ? "_bright" : "");
                worm.with(
                        name,
                        kit.picture(
                                name,
                                new Kit.Image(painter -> draw.apply(Costume.of(painter, values, assets)), false)));
            });
        }
        kit.remark("Move the node, and the body follows. The head is one still picture.");
        kit.remark("The swimming, the tentacles, the halos, the cavern and the fight are left out.");
        Vec size = new Vec(SquirmerScene.WIDTH, SquirmerScene.HEIGHT);
        return kit.demo(
                Part.node("Demo", "Node2D")
                        .with(
                                "script",
                                kit.script(
                                        WormForGodot.class, "demo.gd", Map.of("speed", values.get(WormParams.SPEED))))
                        .holding(Part.node("Backdrop", "ColorRect")
                                .with("offset_right", size.x())
                                .with("offset_bottom", size.y())
                                .with("color", Literal.colour(Pen.PAPER)))
                        .holding(Part.instance("Worm", kit.effect("worm", worm)).with("position", size.times(0.5))),
                size);
    }

    private static Bitmap plate(Plate plate, boolean bright) {
        return (bright ? plate.bright() : plate.usual()).enlarged(plate.zoom());
    }

    private static Bitmap head(Costume costume, boolean bright) {
        Stance middle = new Stance(new Vec(HEAD_SIDE, HEAD_SIDE).times(0.5), 0, 1);
        return costume.painter()
                .paint(HEAD_SIDE, HEAD_SIDE, () -> HeadView.draw(costume, new Head(), bright ? 0 : 1, middle, 0))
                .toBitmap();
    }
}
