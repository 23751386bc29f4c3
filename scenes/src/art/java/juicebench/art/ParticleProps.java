package juicebench.art;

import java.util.Map;
import juicebench.art.backdrop.Arena;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The stage of the factory emitters. A prop's middle is where its emitter is. */
final class ParticleProps {
    private static final int SHADE = 0x78281850;
    private static final Ramp WOOD = new Ramp("24142c 4c2838 7c4434 b06c38 e0a058");
    private static final Ramp STONE = new Ramp("1c1834 3c3458 68546c a47c74 e8b478");

    private ParticleProps() {}

    static Map<String, PixelCanvas> all() {
        return Map.of(
                "night", graded(new Ramp("0a0c26 121838 1a2650 263868 385084 5474a4 88a8c8"), 0.74),
                "dusk", graded(new Ramp("180c30 341848 5c2c58 904860 c87060 f0a870 ffe0a0"), 0.5),
                "campfire", campfire(),
                "anvil", anvil(),
                "chest", chest());
    }

    /** The arena in another light: each of its colours is drawn towards the step of the ramp that is as bright. */
    private static PixelCanvas graded(Ramp light, double share) {
        PixelCanvas arena = Arena.draw();
        arena.rows(0, arena.bottom, (x, y) -> {
            int own = arena.get(x, y);
            double level = (0.3 * ((own >> 16) & 0xff) + 0.59 * ((own >> 8) & 0xff) + 0.11 * (own & 0xff)) / 255;
            int graded = 0xff000000;
            for (int shift = 0; shift < 24; shift += 8) {
                double dimmed = ((own >> shift) & 0xff) * (1.25 - share);
                graded |= (int) Noise.mix(dimmed, (light.at(level * 0.92) >> shift) & 0xff, share) << shift;
            }
            return graded;
        });
        return arena;
    }

    private static PixelCanvas campfire() {
        PixelCanvas canvas = new PixelCanvas(-80, -30, 160, 60);
        canvas.oval(0, 8, 76, 19, 0x1cff8c48);
        canvas.oval(0, 8, 56, 14, 0x38ff9848);
        canvas.oval(0, 8, 38, 10, 0x60ffac54);
        canvas.oval(0, 8, 21, 6, STONE.step(0));
        for (int x : new int[] {-14, 13, -21, 21}) {
            stone(canvas, x, Math.abs(x) > 15 ? 7 : 3);
        }
        log(canvas, -15, 10, 9, 1);
        log(canvas, 15, 10, -9, 1);
        for (int x : new int[] {-16, 16, -6, 6}) {
            stone(canvas, x, Math.abs(x) > 10 ? 12 : 14);
        }
        return canvas;
    }

    /** Lit by the fire. */
    private static void stone(PixelCanvas canvas, int x, int y) {
        canvas.oval(x, y, 6, 4.3, STONE.step(0));
        canvas.oval(
                x, y, 5, 3.3, (column, row) -> STONE.at(0.6 - (row - y) * 0.13 - (column - x) * Math.signum(x) * 0.04));
    }

    private static void log(PixelCanvas canvas, int fromX, int fromY, int toX, int toY) {
        int[] steps = {0, 4, 3, 2, 1, 0};
        for (int row = 0; row < steps.length; row++) {
            canvas.line(fromX, fromY + row - 3, toX, toY + row - 3, WOOD.step(steps[row]));
        }
        canvas.oval(fromX, fromY - 0.5, 2.4, 3.1, WOOD.step(0));
        canvas.oval(fromX, fromY - 0.5, 1.4, 2.1, WOOD.step(3));
    }

    private static PixelCanvas anvil() {
        PixelCanvas canvas = new PixelCanvas(-40, -36, 80, 72);
        canvas.oval(4, 30, 24, 4.5, SHADE);
        canvas.box(-14, 17, 28, 14, WOOD.step(0));
        canvas.box(
                -13,
                18,
                26,
                12,
                (x, y) -> WOOD.at(y < 20 ? 0.9 : 0.55 - x * 0.014 + 0.3 * Noise.smooth(x / 1.5, y / 9.0, 3)));
        new Grid("""
                ..............0000000000000.............
                .............067777776666550............
                0000000000000056666665555550000000000000
                0444444444444444444444444444444444444430
                .003333333333333333333333333333333333220
                ...0022222222222222222222222222222222110
                .....00011112222222222222222222111111110
                ........00001122222222222222211100000000
                ............0012322222222211000.........
                ..............0232222222110.............
                ..............0332222221110.............
                ..............0332222221110.............
                .............033222222221110............
                ...........0033222222222211100..........
                .........00333322222222222211100........
                ........0444333333333333333222110.......
                ........0222222111000001111111110.......
                ........0000000000.....0000000000.......
                """).stand(canvas, 0, 17, new Ramp("14122c 2c2c50 44486c 687494 a8bcd0 e04830 ffa038 fff0a0"));
        return canvas;
    }

    /** It stands open. */
    private static PixelCanvas chest() {
        Ramp gold = new Ramp("8c4830 d88c30 ffd058 fff4b0");
        PixelCanvas canvas = new PixelCanvas(-32, -28, 64, 56);
        canvas.oval(4, 20, 26, 4.5, SHADE);
        canvas.box(-16, -16, 32, 17, WOOD.step(0));
        canvas.box(
                -15,
                -15,
                30,
                15,
                (x, y) -> x < -13 || x > 12 || y < -13 ? gold.step(x > 12 ? 0 : 1) : WOOD.step(y % 5 == 0 ? 0 : 1));
        canvas.box(-19, 0, 38, 21, WOOD.step(0));
        canvas.oval(-0.5, 2, 15, 5, (x, y) -> gold.at(0.6 - y * 0.06 - x * 0.01 + 0.7 * Noise.cell(x / 2, y, 2)));
        canvas.box(-18, 3, 36, 17, (x, y) -> {
            boolean band = y < 6 || y > 17 || Math.abs(x + 0.5) > 14;
            return band
                    ? gold.step(y == 3 ? 3 : x > 13 || y > 17 ? 0 : y == 4 || x < -15 ? 2 : 1)
                    : WOOD.step(y % 4 == 2 ? 1 : x < -4 + 8 * Noise.cell(0, y, 1) ? 3 : 2);
        });
        new Grid("033320/322221/320021/320021/.2201./.1111.")
                .stand(canvas, 0, 11, new Ramp("24142c d88c30 ffd058 fff4b0"));
        return canvas;
    }
}
