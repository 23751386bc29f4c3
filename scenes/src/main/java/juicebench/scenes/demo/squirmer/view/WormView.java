package juicebench.scenes.demo.squirmer.view;

import java.util.function.IntUnaryOperator;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.Joints;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.item.CanvasItem;

/** Draws the worm from its tail up, so that each plate overlaps the one behind. */
public final class WormView {
    private static final double WIDEST_PLATE = 44;
    private static final double VERTEBRA = 7;
    // Plates hide what joins them, unless the links are longer than this share of their size.
    private static final double HIDDEN_LINK = 19;

    private WormView() {}

    /** {@code wash} gives each joint's wash. */
    public static void draw(WormSprites sprites, Worm worm, IntUnaryOperator wash) {
        Values values = sprites.values();
        if (sprites.isBare()) {
            worm.tentacles.chains.forEach(tentacle -> ChainView.drawBare(sprites.canvas(), tentacle, 0xffb89ae0, 1));
            ChainView.drawBare(sprites.canvas(), worm.chain, Pen.MINT, 2);
            return;
        }
        int[] joints = Joints.visible(
                worm.chain, WIDEST_PLATE * values.get(LookParams.SIZE) + values.get(WormParams.JOINT_LENGTH));
        GlowSettings glow = LookParams.glowSettings(values);
        drawHalos(sprites, worm, joints, glow);
        if (sprites.art().hasSpine()) {
            drawSpine(sprites, worm.chain, joints);
        }
        int shellEvery = values.get(LookParams.SHELL_EVERY);
        for (int joint : joints) {
            sprites.draw(
                    shellEvery > 0 && joint % shellEvery == 0 ? sprites.shell() : sprites.segment(),
                    new Placement(
                            Joints.at(worm.chain, joint), Joints.degrees(worm.chain, joint), Worm.scale(joint, values)),
                    values.get(WormArtParams.SEGMENT_PIVOT),
                    worm.glow.topAlpha(glow, joint),
                    wash.applyAsInt(joint));
        }
        double girth = 0.8 * values.get(LookParams.SIZE);
        for (Chain tentacle : worm.tentacles.chains) {
            drawFeeler(sprites, tentacle, values.get(LookParams.TENTACLE_COLOUR), 0.3 * girth, girth);
        }
        HeadView.draw(sprites, worm.head, worm.glow.topAlpha(glow, 0), worm.placement(values), wash.applyAsInt(0));
    }

    /** Beads along a chain, from joint 0 on. An inked row goes first, so that the outline runs round them all. */
    static void drawFeeler(WormSprites sprites, Chain chain, int colour, double firstScale, double lastScale) {
        CanvasItem bead = sprites.part("bead");
        for (boolean ink : new boolean[] {true, false}) {
            for (int half = 0; half <= 2 * chain.segments(); half++) {
                Vec at = Joints.at(chain, half / 2).towards(Joints.at(chain, (half + 1) / 2), 0.5);
                double scale = firstScale + (lastScale - firstScale) * half / (2 * chain.segments());
                bead.at(at.x(), at.y())
                        .scale(ink ? scale + 0.2 : scale)
                        .tint(ink ? Tints.INK : colour)
                        .draw();
            }
        }
    }

    private static void drawHalos(WormSprites sprites, Worm worm, int[] joints, GlowSettings glow) {
        Values values = sprites.values();
        CanvasItem halo = sprites.part("halo");
        for (int joint : joints) {
            int light = Tints.of(
                    values.get(LookParams.GLOW_COLOUR),
                    values.get(LookParams.HALO) * (1 - worm.glow.topAlpha(glow, joint)));
            if (light != 0) {
                halo.at(Math.rint(worm.chain.x(joint)), Math.rint(worm.chain.y(joint)))
                        .scale(Worm.scale(joint, values))
                        .tint(light)
                        .draw();
            }
        }
    }

    private static void drawSpine(WormSprites sprites, Chain chain, int[] joints) {
        CanvasItem vertebra = sprites.part("vertebra");
        for (int joint : joints) {
            Vec link = Joints.at(chain, joint - 1).minus(Joints.at(chain, joint));
            double scale = Worm.scale(joint, sprites.values());
            int count = link.length() < HIDDEN_LINK * scale ? 0 : (int) Math.ceil(link.length() / VERTEBRA);
            for (int i = 0; i < count; i++) {
                Vec at = Joints.at(chain, joint).plus(link.times((i + 0.5) / count));
                WormSprites.place(new Placement(at, link.degrees(), 1), vertebra)
                        .draw();
            }
        }
    }
}
