package juicebench.scenes.demo.squirmer.view;

import java.util.List;
import juicebench.effects.flash.Flash;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.demo.squirmer.sim.Burst;
import juicebench.scenes.demo.squirmer.sim.BurstEffects.Shown;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.item.CanvasItem;

/** Draws explosions. Each is a function of its age and seed alone. */
public final class BurstView {
    private static final int FRAMES = 10;
    private static final int RING_SIDES = 48;
    private static final Flash WHITE_OUT = new Flash(0.8, 0, 17.6, 1);
    private static final Flash RED_EDGE = new Flash(0.25, 0, Burst.HURT.ticks, 1);

    private BurstView() {}

    public static void draw(WormSprites sprites, List<Shown> bursts) {
        for (Shown shown : bursts) {
            switch (shown.burst()) {
                case GLANCE -> sparks(sprites, shown, 3, 12, Tints.ICE);
                case WOUND -> sparks(sprites, shown, 5, 24, Tints.FIRE);
                case SPIT, HATCH -> sparks(sprites, shown, 10, 30, Tints.ACID);
                case HURT -> {
                    sparks(sprites, shown, 14, 44, Tints.FIRE);
                    ring(sprites, shown, 34, Tints.DANGER);
                }
                case SMALL -> blast(sprites, "blast-small", shown.at(), progress(shown));
                case MEDIUM -> {
                    blast(sprites, "blast-medium", shown.at(), 1.3 * progress(shown));
                    shards(sprites, shown, 5, 56);
                }
                case LARGE -> {
                    ring(sprites, shown, 170, Tints.ACID);
                    blast(sprites, "blast-large", shown.at(), 1.3 * progress(shown));
                    shards(sprites, shown, 12, 100);
                }
                case WRECK -> {
                    ring(sprites, shown, 110, Tints.FIRE);
                    blast(sprites, "blast-ship", shown.at(), 1.3 * progress(shown));
                    sparks(sprites, shown, 30, 110, Tints.FIRE);
                }
                case BOSS -> boss(sprites, shown);
            }
        }
    }

    /** Over the whole frame: white for the boss's end, and red round the edge for a wound. */
    public static void drawFlash(WormSprites sprites, List<Shown> bursts) {
        for (Shown shown : bursts) {
            if (shown.burst() == Burst.BOSS && WHITE_OUT.at(shown.age()) > 0) {
                new Pen(sprites.canvas(), 1).fill(CavernBounds.FRAME, Tints.of(0xfff4ffd8, WHITE_OUT.at(shown.age())));
            } else if (shown.burst() == Burst.HURT) {
                for (int width = 4; width <= 12; width += 4) {
                    new Pen(sprites.canvas(), width)
                            .outline(CavernBounds.FRAME, Tints.of(Tints.DANGER, RED_EDGE.at(shown.age())));
                }
            }
        }
    }

    /** A wheel of explosions that rolls outwards, and every tooth in its head. */
    private static void boss(WormSprites sprites, Shown shown) {
        ring(sprites, shown, 620, Tints.WHITE);
        ring(sprites, shown, 420, Tints.ACID);
        for (int blast = 16; blast >= 0; blast--) {
            Vec at = shown.at().plus(Vec.heading(137.5 * blast).times(27 * Math.sqrt(blast)));
            blast(sprites, blast < 5 ? "blast-large" : "blast-medium", at, (shown.age() - 2.5 * blast) / 48);
        }
        shards(sprites, shown, 36, 300);
        sparks(sprites, shown, 36, 330, Tints.ACID);
    }

    private static void blast(WormSprites sprites, String sheet, Vec at, double progress) {
        if (progress >= 0 && progress < 1) {
            int side = Assets.builtIn(SquirmerArt.named(sheet)).height();
            sprites.part(sheet)
                    .region(new Box(side * Math.floor(progress * FRAMES), 0, side, side))
                    .centred()
                    .at(Math.rint(at.x()), Math.rint(at.y()))
                    .draw();
        }
    }

    private static void sparks(WormSprites sprites, Shown shown, int count, double reach, int colour) {
        Pen pen = new Pen(sprites.canvas(), progress(shown) < 0.4 ? 2 : 1);
        for (int spark = 0; spark < count; spark++) {
            Vec flight = flight(shown, spark).times(reach);
            pen.line(
                    shown.at().plus(flight.times(slowing(Math.max(0, progress(shown) - 0.12)))),
                    shown.at().plus(flight.times(slowing(progress(shown) + 0.05))),
                    spark % 3 == 0 ? Tints.WHITE : colour);
        }
    }

    /** Splinters of bone, which tumble and fall. */
    private static void shards(WormSprites sprites, Shown shown, int count, double reach) {
        CanvasItem splinter = sprites.part("tooth");
        double progress = progress(shown);
        for (int shard = 0; shard < count; shard++) {
            Vec flight = flight(shown, -1 - shard).times(reach);
            Vec at = shown.at()
                    .plus(flight.times(slowing(progress)))
                    .plus(new Vec(0, 0.5 * reach * progress * progress));
            WormSprites.place(
                            new Placement(at, flight.x() * shown.age() / 3, Math.min(0.8, 3 * (1 - progress))),
                            splinter)
                    .draw();
        }
    }

    private static void ring(WormSprites sprites, Shown shown, double reach, int colour) {
        double progress = Math.min(1, 1.6 * progress(shown));
        Pen pen = new Pen(sprites.canvas(), (int) Math.ceil(3 * (1 - progress)));
        double radius = reach * slowing(progress);
        for (int side = 0; side < RING_SIDES; side++) {
            pen.line(
                    shown.at().plus(Vec.heading(360.0 * side / RING_SIDES).times(radius)),
                    shown.at().plus(Vec.heading(360.0 * (side + 1) / RING_SIDES).times(radius)),
                    Tints.of(colour, 1 - progress));
        }
    }

    private static Vec flight(Shown shown, int piece) {
        return Vec.heading(360 * WhiteNoise.unit(shown.seed(), 2L * piece))
                .times(0.35 + 0.65 * WhiteNoise.unit(shown.seed(), 2L * piece + 1));
    }

    private static double progress(Shown shown) {
        return (double) shown.age() / shown.burst().ticks;
    }

    private static double slowing(double progress) {
        return 1 - (1 - progress) * (1 - progress) * (1 - progress);
    }
}
