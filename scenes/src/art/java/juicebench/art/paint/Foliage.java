package juicebench.art.paint;

/** Heaps of flat leaves, laid darkest first so that every border between two shades is ragged. */
public final class Foliage {
    private static final Grid[] LEAVES = {
        new Grid(".###./#####/#.##./...#."), new Grid(".##./####/.#.#"), new Grid("..##./#####/.##.#/.#...")
    };
    private static final Grid IVY = new Grid(".###./#####/.###./..#..");

    private final PixelCanvas canvas;
    private final Ramp ramp;
    private final Dice dice;

    public Foliage(PixelCanvas canvas, Ramp ramp, int seed) {
        this.canvas = canvas;
        this.ramp = ramp;
        this.dice = new Dice(seed);
    }

    /** One ball of leaves, whose light runs from the bottom right to the top left. */
    public void clump(double x, double y, double radiusX, double radiusY, double dark, double bright) {
        canvas.oval(x, y, radiusX, radiusY, ramp.at(dark));
        int count = (int) (8 + radiusX * radiusY * 0.9);
        for (int leaf = 0; leaf < count; leaf++) {
            double share = (double) leaf / count;
            double along = 0.95 - 1.9 * share;
            double aside = dice.around(Math.sqrt(1 - along * along));
            LEAVES[dice.below(LEAVES.length)].stamp(
                    canvas,
                    x + (0.45 * along + 0.89 * aside) * radiusX,
                    y + (0.89 * along - 0.45 * aside) * radiusY,
                    ramp.at(Noise.mix(dark, bright, share * share) + dice.around(0.03)));
        }
    }

    /** A tree's crown or a bush: clumps in tiers, each lower one in front and darker. */
    public void crown(double x, double y, double radiusX, double radiusY, double dark, double bright) {
        double size = 3 + radiusY * 0.27;
        canvas.oval(x, y, radiusX * 0.9, radiusY * 0.9, ramp.at(dark));
        for (double down = -0.75; down < 0.9; down += size * 0.85 / radiusY) {
            double reach = Math.sqrt(1 - down * down) * (1 - 0.5 * size / radiusX);
            for (double across = reach; across > -reach - 0.1; across -= size * dice.between(1.2, 1.8) / radiusX) {
                double top = Noise.mix(dark, bright, 0.65 - 0.42 * down - 0.22 * across);
                double centreY = y + down * radiusY + dice.around(size * 0.35);
                clump(x + across * radiusX, centreY, size * 1.2, size * 0.85, Noise.mix(dark, top, 0.25), top);
            }
        }
    }

    /** A creeper that lies along a ledge and hangs from it in strands of uneven length. */
    public void drape(int x, int y, int halfWidth, int length, double bright) {
        for (int offset = -halfWidth; offset <= halfWidth; offset += 5) {
            double drop = length * (1.3 - Math.abs(offset) / (double) halfWidth) * dice.between(0.3, 1);
            vine(x + offset, y, (int) (drop * 1.3) + 3, bright - 0.42);
            for (int down = (int) drop; down > 0; down -= 3) {
                double light = bright - (down < 7 ? 0.28 : 0.42);
                int leafX = x + offset + (down % 2 == 0 ? 1 : -1);
                IVY.stamp(canvas, leafX, y + down + 1, ramp.at(light - 0.28));
                IVY.stamp(canvas, leafX, y + down, ramp.at(light));
            }
        }
        for (int offset = halfWidth; offset >= -halfWidth; offset -= 3) {
            int leafY = y - dice.below(2);
            IVY.stamp(canvas, x + offset, leafY + 2, ramp.at(bright - 0.28));
            IVY.stamp(canvas, x + offset, leafY, ramp.at(bright - (dice.chance(0.5) ? 0.14 : 0)));
        }
    }

    /** A hanging strand, with leaves on alternate sides. */
    public void vine(int x, int y, int length, double light) {
        for (int down = 0; down < length; down++) {
            double stem = x + 3 * Noise.smooth(x, down / 7.0, 2);
            canvas.set(stem, y + down, ramp.at(light - 0.2));
            if (down % 3 == 1) {
                double leaf = stem + (down % 2 == 0 ? 1 : -2);
                canvas.box(leaf, y + down, 2, 2, ramp.at(light + dice.around(0.12)));
            }
        }
    }
}
