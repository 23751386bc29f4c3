package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The court's flagstones, in perspective, and the kerb where they drop to the pond. */
final class Paving {
    static final Ramp STONE = new Ramp("33304e 4c4660 6c5c6c 92767a b4927e cca884 e2c292 f6e0ac");

    /** The first row of each rank of flagstones, and then the row of the kerb. */
    private static final int[] RANKS = {Arena.FLOOR, 126, 131, 138, 146, 155, 166};

    private static final int KERB = RANKS[RANKS.length - 1];
    private static final Grid[] CRACKS = {
        new Grid("##....../..##..../....#.##/.....#"), new Grid("....##/..##/##..#/.....#"), new Grid("##..#")
    };
    private static final Grid GRASS = new Grid("..5..../5.4..5./.44.4../.3434..");
    private static final Grid DAISY = new Grid(".1./101/.1.");
    private static final Ramp PETALS = new Ramp("f5b431 fff8e4");

    private final PixelCanvas canvas;
    private final Dice dice = new Dice(12);

    Paving(PixelCanvas canvas) {
        this.canvas = canvas;
    }

    void draw() {
        canvas.rows(Arena.FLOOR, KERB, Paving::flagstone);
        for (int crack = 0; crack < 30; crack++) {
            CRACKS[crack % CRACKS.length].stamp(
                    canvas, dice.between(0, canvas.right), dice.between(140, KERB - 3), STONE.step(4));
        }
        canvas.rows(KERB, Pond.WATERLINE, Paving::kerb);
        canvas.rows(Arena.FLOOR, Pond.WATERLINE, this::moss);
        for (int tuft = 0; tuft < 90; tuft++) {
            int x = dice.below(canvas.right);
            int y = RANKS[1 + dice.below(RANKS.length - 1)];
            if (mossiness(x, y) > 0.1) {
                GRASS.stand(canvas, x, y, Arena.LEAVES);
            }
            if (mossiness(x, y) > 0.26 && (x < 88 || x > 332)) {
                DAISY.stand(canvas, x + 1, y - 1 - tuft % 6, PETALS);
            }
        }
        canvas.rows(Arena.FLOOR, KERB, (x, y) -> shaded(x, y) ? darker(canvas.get(x, y)) : PixelCanvas.NONE);
    }

    private static int flagstone(int x, int y) {
        int rank = 0;
        while (y >= RANKS[rank + 1]) {
            rank++;
        }
        int slab = slab(x, y, rank);
        double wear = Noise.rough(x / 11.0, y / 3.0, 6);
        if (y == RANKS[rank + 1] - 1 || slab != slab(x + 1, y, rank)) {
            return STONE.step(wear > 0.1 ? 4 : 3);
        }
        int step = Noise.cell(slab, rank, 2) > 0.28 ? 4 : 5;
        boolean edge = y == RANKS[rank] || slab != slab(x - 1, y, rank);
        return STONE.step((edge && wear > -0.15) || wear > 0.27 ? step + 1 : step);
    }

    // The joints run to a point behind the hero.
    private static int slab(int x, int y, int rank) {
        return (int) Math.floor((x - 192.0) / (y - 40) * 3.3 + rank * 0.5 + 0.3 * Noise.cell(rank, 0, 1));
    }

    private static int kerb(int x, int y) {
        int across = (x + 11) % 38;
        int down = y - KERB;
        if (across == 0 || (down < 2 && (across == 1 || across == 37))) {
            return STONE.step(down < 1 ? 3 : 1);
        }
        double wear = Noise.rough(x / 6.0, y / 3.0, 9);
        return STONE.step(down < 1 ? 7 : down < 2 ? 5 : down + 5 * wear > 7 ? 1 : down + 9 * wear > 4 ? 2 : 3);
    }

    private int moss(int x, int y) {
        boolean joint = canvas.get(x, y) == STONE.step(3) && y < KERB;
        double growth = mossiness(x, y) + 0.08 * Noise.cell(x, y / 2, 3);
        if (growth < (joint && mossiness(x, y) > 0.08 ? 0 : 0.3)) {
            return PixelCanvas.NONE;
        }
        if (y > KERB + 1 || mossiness(x, y + 1) < 0.28) {
            return Arena.LEAVES.step(y > KERB + 4 ? 2 : 3);
        }
        double blades = Noise.smooth(x / 7.0, y / 2.5, 8) + 0.35 * Noise.cell(x, y / 2, 5);
        return Arena.LEAVES.step(blades > 0.05 && growth > 0.34 ? 5 : 4);
    }

    /** Moss creeps in from the sides, and leaves the ground under the fighters bare. */
    private static double mossiness(int x, int y) {
        double aside = Math.abs(x - 200) / 170.0;
        double trodden = Math.max(0, 1 - Noise.length((x - 220) / 130.0, (y - 135) / 24.0));
        return 0.8 * Noise.rough(x / 24.0, y / 7.0, 15) + 0.4 * aside * aside - 0.5 * trodden;
    }

    private static boolean shaded(int x, int y) {
        int down = y - Arena.FLOOR;
        double slant = x - 2.2 * down;
        boolean byWall = down < (slant < 96 ? 3 : slant < 120 ? 5 : 8);
        boolean byColumn = down > 5 && down < 21 && (Math.abs(slant - 42) < 13 || Math.abs(slant - 328) < 13);
        double leaves = Noise.rough(x / 7.0, y / 2.4, 4) + 2.2 - 2 * Noise.length((x - 370) / 85.0, (y - 158) / 18.0);
        return byWall || byColumn || leaves > 0.3;
    }

    private static int darker(int colour) {
        return Arena.LEAVES.shift(STONE.shift(colour, -2), -2);
    }
}
