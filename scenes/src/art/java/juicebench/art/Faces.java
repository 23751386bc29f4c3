package juicebench.art;

import java.util.List;
import java.util.stream.Stream;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Sheets of eyes and mouths: open, wide, shut and arched eyes, two pupils, a smile, a grin and a gasp. */
final class Faces {
    private static final Ramp KEY = new Ramp("331f4d fffdf8 d9d2f2 ff7f9e");
    private static final int INK = KEY.step(0);
    private static final int WHITE = KEY.step(1);

    private Faces() {}

    static PixelCanvas five() {
        return sheet(
                7,
                KEY,
                ".000./01110/01110/01110/01110/.000./.....",
                "..000../.01110./0111110/0111110/0111110/.01110./..000..",
                ".../000/...",
                ".0./0.0/...",
                ".0./.0./...",
                "0",
                "0.0/.0./...",
                "000/030/.0.",
                ".../.0./.0.");
    }

    static PixelCanvas seven() {
        return sheet(
                9,
                KEY,
                "..000../.01110./0111110/0111110/0111110/.02220./..000..",
                "..00000../.0111110./011111110/011111110/011111110/011111110/011111110/.0222220./..00000..",
                "...../0...0/.000.",
                ".000./0...0/0...0",
                "01./00./00.",
                "0",
                ".../0.0/.0.",
                "00000/03330/.000.",
                ".../.0./030/.0./...");
    }

    static PixelCanvas nine() {
        return sheet(
                13,
                KEY,
                "...000.../..01110../.0111110./011111110/011111110/011111110/011111110/021111120/.0211120./..02220../...000...",
                "...00000.../..0111110../.011111110./01111111110/01111111110/01111111110/01111111110/01111111110/01111111110/02111111120/.022111220./..0222220../...00000...",
                "......./......./0.....0/.00000./.......",
                "..000../.00000./00...00/0.....0/.......",
                "100/000/000",
                ".../.00/.00",
                "...../...../0...0/.000./.....",
                "0000000/0000000/.03330./..000../.......",
                "...../...../.000./.030./.000.");
    }

    /** For an eye 36 pixels wide, to be scaled. */
    static PixelCanvas smooth() {
        List<PixelCanvas> cells = Stream.generate(() -> new PixelCanvas(-26, -26, 53, 53))
                .limit(9)
                .toList();
        eye(cells.get(0), 18, 20);
        eye(cells.get(1), 22, 25);
        arc(cells.get(2), 13, 6, 2);
        arc(cells.get(3), 12, -12, 4);
        cells.get(4).oval(0, 1, 7.5, 9, INK);
        cells.get(4).oval(-2.5, -2.5, 3, 3, WHITE);
        cells.get(5).oval(0, 0, 4.5, 4.5, INK);
        arc(cells.get(6), 8, 5, 1);
        PixelCanvas grin = cells.get(7);
        grin.oval(0, -8, 14, 16, (x, y) -> y < -7 ? PixelCanvas.NONE : INK);
        grin.oval(0, 2, 6.5, 3.5, KEY.step(3));
        cells.get(8).oval(0, 4, 6.5, 7.5, INK);
        cells.get(8).oval(0, 6, 3, 2.5, KEY.step(3));
        return row(53, cells);
    }

    private static void eye(PixelCanvas cell, double across, double down) {
        cell.oval(0, 1, across, down, INK);
        cell.oval(
                0,
                1,
                across - 3,
                down - 3,
                (x, y) -> Noise.length(x / across, (y + 4) / down) < 0.87 ? WHITE : KEY.step(2));
    }

    private static void arc(PixelCanvas cell, double reach, double sag, double ends) {
        for (int degrees = 10; degrees <= 170; degrees += 2) {
            double angle = Math.toRadians(degrees);
            cell.oval(reach * StrictMath.cos(angle), ends + sag * StrictMath.sin(angle), 2.4, 2.4, INK);
        }
    }

    static PixelCanvas sheet(int side, Ramp key, String... grids) {
        return row(
                side, Stream.of(grids).map(grid -> new Grid(grid).toCanvas(key)).toList());
    }

    /** Each in the middle of a square cell. */
    private static PixelCanvas row(int side, List<PixelCanvas> cells) {
        PixelCanvas sheet = new PixelCanvas(side * cells.size(), side);
        for (int i = 0; i < cells.size(); i++) {
            PixelCanvas cell = cells.get(i);
            sheet.draw(cell, i * side + (side - cell.right - cell.left) / 2, (side - cell.bottom - cell.top) / 2);
        }
        return sheet;
    }
}
