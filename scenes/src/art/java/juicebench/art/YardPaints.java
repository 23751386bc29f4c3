package juicebench.art;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The building yard's palettes, skies and sign. */
final class YardPaints {
    // One line for each column of swatches.
    private static final Map<String, Ramp> PALETTES = Map.of(
            "sunny",
            new Ramp("e9c98f d4ab72 86c64e 4c9f4f a56a43 86503f 6a566e fbfbff "
                    + "dc5a3f b23f3a e6cdb0 cfcbc8 a4a1b0 d0934f e8b872 7c4c36 "
                    + "ffc82a f09c1e aab5c8 3c3854 ff7c2c f8f4ea 2cb0a8 8fd8f2 "
                    + "ffcda2 ff9484 2a2038 2a5cf4 232c78 2a5cf4 fff6ea e0483c"),
            "sherbet",
            new Ramp("fbe3cf f3c3b8 8fe0bd 55bfa8 e79ab0 bf78ad 8d6cb4 fff4f6 "
                    + "ff92b0 ea6a9c fff3e6 e9e0f4 bfb0de f0b48a fcd9ad a66a78 "
                    + "8fd0ff 66a6f2 d2cdee 5d4884 ffa060 fffaf2 b58cf0 c4f4f0 "
                    + "f3bb94 ff8090 3a2248 ffd23e 6a4cb0 ffd23e e8a878 ff6c94"),
            "lunar",
            new Ramp("b4b8d4 9094ba 7c7cb4 5a5c9c 62608e 4a4674 34305c 8890c8 "
                    + "6e8cd0 5268b4 c4ccec c8d0e8 8e96bc 8894b8 b0bcd8 484c78 "
                    + "7cf4d8 3cc4c4 a8b4d8 262444 ff6ca4 f0f4ff 9a6cf0 ffe27c "
                    + "ffd4b4 ff9c9c 221c3c f4f4ff c0c8e8 ff8a3c d8b078 ff8a3c"),
            "rust",
            new Ramp("bba488 9c8470 98a05c 68784c 7c5c48 60443e 484050 dcdce4 "
                    + "a85a44 80423c c4b4a0 b0aeb0 84828e a07850 bc9868 584036 "
                    + "e06a2c b04a28 8c96a4 302e3e f0a030 e4ddd0 56808c a0bcc4 "
                    + "d9a074 d87868 241c2c f0d030 3c4458 f0d030 b08858 b83c34"));
    private static final Map<String, Ramp> SKIES = Map.of(
            "noon", new Ramp("4aa3ec 8fd2f8 d6f1fb b4def6"),
            "sunset", new Ramp("8f86e0 f0a4cc ffd6b4 f8b4b4"),
            "night", new Ramp("0c0c2c 1c1c52 3c3478 221c50"),
            "overcast", new Ramp("5c6884 98a0b0 dcd0bc a09ca4"));

    private static final int INK = Ramp.colour("2d2a54");
    private static final int OVERSAMPLING = 4;

    private YardPaints() {}

    static Map<String, PixelCanvas> all() {
        Map<String, PixelCanvas> pictures = new TreeMap<>();
        PALETTES.forEach((name, swatches) -> pictures.put(name, palette(swatches)));
        SKIES.forEach((name, bands) -> pictures.put(name, sky(bands, name.equals("night"))));
        pictures.put("sign", sign());
        return pictures;
    }

    private static PixelCanvas palette(Ramp swatches) {
        PixelCanvas palette = new PixelCanvas(128, 128);
        palette.rows(0, 128, (x, y) -> swatches.step(x / 32 * 8 + y / 16));
        return palette;
    }

    /** Smooth, unlike the pixel art's, to suit smooth edges. */
    private static PixelCanvas sky(Ramp bands, boolean stars) {
        PixelCanvas sky = new PixelCanvas(960, 540);
        sky.rows(0, 540, (x, y) -> mix(bands.step(y / 180), bands.step(y / 180 + 1), y % 180 / 180.0));
        for (int i = 0; stars && i < 260; i++) {
            int x = (int) (960 * (0.5 + Noise.cell(i, 0, 5)));
            int y = (int) (540 * (0.5 + Noise.cell(i, 1, 5)));
            int side = i % 7 == 0 ? 2 : 1;
            sky.box(x, y, side, side, mix(sky.get(x, y), 0xfffff6e0, 0.65 + 0.7 * Noise.cell(i, 2, 5)));
        }
        return sky;
    }

    private static PixelCanvas sign() {
        PixelCanvas large = new PixelCanvas(512 * OVERSAMPLING, 256 * OVERSAMPLING);
        large.rows(0, large.bottom, (x, y) -> signAt((double) x / OVERSAMPLING, (double) y / OVERSAMPLING));
        letter(large, "JUICE", 206, 44, 9.4, INK);
        letter(large, "& SONS", 208, 128, 7.6, Ramp.colour("e8403c"));
        PixelCanvas sign = new PixelCanvas(512, 256);
        sign.rows(0, 256, (x, y) -> {
            int average = 0;
            for (int i = 0; i < OVERSAMPLING * OVERSAMPLING; i++) {
                int sample = large.get(x * OVERSAMPLING + i % OVERSAMPLING, y * OVERSAMPLING + i / OVERSAMPLING);
                average = mix(average, sample, 1.0 / (i + 1));
            }
            return average;
        });
        return sign;
    }

    /** A slice of orange on a board with a striped foot. */
    private static int signAt(double x, double y) {
        if (y > 208) {
            return y < 214 || (x + y) % 56 < 28 ? INK : Ramp.colour("ffc82a");
        }
        double radius = Noise.length(x - 106, y - 106);
        double wedge = Math.IEEEremainder(StrictMath.atan2(y - 106, x - 106) + 0.2, Math.PI / 4);
        if (radius < 82) {
            boolean pith = radius < 8 || (radius > 62 && radius < 70) || (radius < 70 && Math.abs(wedge) * radius < 3);
            return Ramp.colour(pith ? "fff2d0" : radius >= 70 ? "ff7c2c" : "ffa52e");
        }
        return mix(Ramp.colour("fff8e6"), Ramp.colour("f4dcae"), 0.3 + 0.6 * Noise.smooth(x / 70, y / 3, 3) + y / 700);
    }

    /** The pixel font, with each stroke rounded. */
    private static void letter(PixelCanvas canvas, String text, double left, double top, double dot, int colour) {
        PixelCanvas font = PixelFont.draw();
        for (int i = 0; i < text.length(); i++) {
            int glyph = text.charAt(i) - ' ';
            BiPredicate<Integer, Integer> inked = (x, y) ->
                    x >= 0 && x < 5 && y < 7 && font.get(glyph % 16 * 6 + x, glyph / 16 * 9 + y) != PixelCanvas.NONE;
            for (int cell = 0; cell < 35; cell++) {
                int x = cell % 5;
                int y = cell / 5;
                for (int[] way : new int[][] {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
                    boolean corner = way[0] * way[1] != 0 && (inked.test(x + way[0], y) || inked.test(x, y + 1));
                    for (int step = 0;
                            step <= 8 && !corner && inked.test(x, y) && inked.test(x + way[0], y + way[1]);
                            step++) {
                        canvas.oval(
                                OVERSAMPLING * (left + dot * (6 * i + x + 0.5 + way[0] * step / 8.0)),
                                OVERSAMPLING * (top + dot * (y + 0.5 + way[1] * step / 8.0)),
                                OVERSAMPLING * dot * 0.72,
                                OVERSAMPLING * dot * 0.72,
                                colour);
                    }
                }
            }
        }
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round(Noise.mix((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
        }
        return mixed;
    }
}
