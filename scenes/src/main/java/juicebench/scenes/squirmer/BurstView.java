package juicebench.scenes.squirmer;

import java.util.List;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Vec;
import juicebench.scenes.squirmer.Feedback.Shown;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sprite;

/** Draws explosions. Each is a function of its age and seed alone. */
final class BurstView {
    private static final int FRAMES = 10;
    private static final int RING_SIDES = 48;

    private BurstView() {}

    static void draw(Costume costume, List<Shown> bursts) {
        for (Shown shown : bursts) {
            switch (shown.burst()) {
                case GLANCE -> sparks(costume, shown, 3, 12, Wash.ICE);
                case WOUND -> sparks(costume, shown, 5, 24, Wash.FIRE);
                case SPIT, HATCH -> sparks(costume, shown, 10, 30, Wash.ACID);
                case HURT -> {
                    sparks(costume, shown, 14, 44, Wash.FIRE);
                    ring(costume, shown, 34, Wash.DANGER);
                }
                case SMALL -> blast(costume, "blast-small", shown.at(), progress(shown));
                case MEDIUM -> {
                    blast(costume, "blast-medium", shown.at(), 1.3 * progress(shown));
                    shards(costume, shown, 5, 56);
                }
                case LARGE -> {
                    ring(costume, shown, 170, Wash.ACID);
                    blast(costume, "blast-large", shown.at(), 1.3 * progress(shown));
                    shards(costume, shown, 12, 100);
                }
                case WRECK -> {
                    ring(costume, shown, 110, Wash.FIRE);
                    blast(costume, "blast-ship", shown.at(), 1.3 * progress(shown));
                    sparks(costume, shown, 30, 110, Wash.FIRE);
                }
                case BOSS -> boss(costume, shown);
            }
        }
    }

    /** Over the whole frame: white for the boss's end, and red round the edge for a wound. */
    static void drawFlash(Costume costume, List<Shown> bursts) {
        for (Shown shown : bursts) {
            if (shown.burst() == Burst.BOSS && shown.age() < 18) {
                new Pen(costume.painter(), 1).fill(SquirmerScene.FRAME, Wash.of(0xfff4ffd8, 0.8 - shown.age() / 22.0));
            } else if (shown.burst() == Burst.HURT) {
                for (int width = 4; width <= 12; width += 4) {
                    new Pen(costume.painter(), width)
                            .outline(SquirmerScene.FRAME, Wash.of(Wash.DANGER, 0.25 * (1 - progress(shown))));
                }
            }
        }
    }

    /** A wheel of explosions that rolls outwards, and every tooth in its head. */
    private static void boss(Costume costume, Shown shown) {
        ring(costume, shown, 620, Wash.WHITE);
        ring(costume, shown, 420, Wash.ACID);
        for (int blast = 20; blast >= 0; blast--) {
            Vec at = shown.at().plus(Vec.heading(137.5 * blast).times(27 * Math.sqrt(blast)));
            blast(costume, blast < 9 ? "blast-large" : "blast-medium", at, (shown.age() - 2.5 * blast) / 48);
        }
        shards(costume, shown, 60, 300);
        sparks(costume, shown, 70, 330, Wash.ACID);
    }

    private static void blast(Costume costume, String sheet, Vec at, double progress) {
        if (progress >= 0 && progress < 1) {
            int side = Assets.builtIn(ArtParams.art(sheet)).height();
            costume.part(sheet)
                    .region(new Box(side * Math.floor(progress * FRAMES), 0, side, side))
                    .centred()
                    .at(Math.rint(at.x()), Math.rint(at.y()))
                    .draw();
        }
    }

    private static void sparks(Costume costume, Shown shown, int count, double reach, int colour) {
        Pen pen = new Pen(costume.painter(), progress(shown) < 0.4 ? 2 : 1);
        for (int spark = 0; spark < count; spark++) {
            Vec flight = flight(shown, spark).times(reach);
            pen.line(
                    shown.at().plus(flight.times(slowing(Math.max(0, progress(shown) - 0.12)))),
                    shown.at().plus(flight.times(slowing(progress(shown) + 0.05))),
                    spark % 3 == 0 ? Wash.WHITE : colour);
        }
    }

    /** Splinters of bone, which tumble and fall. */
    private static void shards(Costume costume, Shown shown, int count, double reach) {
        Sprite splinter = costume.part("tooth");
        double progress = progress(shown);
        for (int shard = 0; shard < count; shard++) {
            Vec flight = flight(shown, -1 - shard).times(reach);
            Vec at = shown.at()
                    .plus(flight.times(slowing(progress)))
                    .plus(new Vec(0, 0.5 * reach * progress * progress));
            new Stance(at, flight.x() * shown.age() / 3, Math.min(0.8, 3 * (1 - progress)))
                    .put(splinter)
                    .draw();
        }
    }

    private static void ring(Costume costume, Shown shown, double reach, int colour) {
        double progress = Math.min(1, 1.6 * progress(shown));
        Pen pen = new Pen(costume.painter(), (int) Math.ceil(3 * (1 - progress)));
        double radius = reach * slowing(progress);
        for (int side = 0; side < RING_SIDES; side++) {
            pen.line(
                    shown.at().plus(Vec.heading(360.0 * side / RING_SIDES).times(radius)),
                    shown.at().plus(Vec.heading(360.0 * (side + 1) / RING_SIDES).times(radius)),
                    Wash.of(colour, 1 - progress));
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
