package juicebench.art.backdrop;

import java.util.List;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The room behind the toy box. It is pale and has no outlines, so that the creatures stand out. */
public final class Nursery {
    private static final Ramp PAPER = new Ramp("e2b8c4 f0cccc f9ddd2 fde9d9 fff5e2");
    private static final Ramp PANEL = new Ramp("a9a2d6 bab6e2 cbcaee dcdcf6 eeeefc");
    private static final Ramp TRIM = new Ramp("c9b4d2 e6d8e4 fffaf2");
    private static final Ramp ROSE = new Ramp("dc8ca8 eea2b2 fbbcc0");
    private static final Ramp BLUE = new Ramp("8ea6dc a4c2ec bedcf6");
    private static final Ramp LEAF = new Ramp("86c0b0 a0d8b6 c2ecc0");
    private static final Ramp BUTTER = new Ramp("eab88c f8d496 ffeab0");
    private static final Ramp FUR = new Ramp("a8829e c89ca0 deb4a8 eecab4 fbe4cc");
    private static final List<Ramp> SWEETS = List.of(ROSE, BUTTER, LEAF, BLUE);
    private static final int RAIL = 84;

    private Nursery() {}

    public static PixelCanvas byDay() {
        PixelCanvas room = room();
        PixelCanvas view = new PixelCanvas(92, 12, 56, 56);
        Ramp sky = new Ramp("92c8f4 a8dafa c2eafa e0f6f4");
        Sky.bands(view, sky, 62, 1, new Sky.Glow(106, 30, 24, 0.3));
        Sky.sun(view, sky, 108, 30, 5.4, "fff6c0");
        for (int[] puff :
                new int[][] {{128, 33, 5}, {134, 30, 6}, {141, 33, 5}, {100, 48, 4}, {106, 46, 5}, {112, 48, 4}}) {
            view.oval(
                    puff[0],
                    puff[1],
                    puff[2] + 0.5,
                    puff[2] - 1.4,
                    (x, y) -> y > puff[1] + puff[2] - 4 && puff[2] < 6 ? sky.step(3) : TRIM.step(2));
        }
        hills(view, LEAF);
        glaze(room, view);
        return room;
    }

    public static PixelCanvas atBedtime() {
        PixelCanvas day = room();
        PixelCanvas room = new PixelCanvas(240, 135);
        room.rows(0, 135, (x, y) -> moonlit(day.get(x, y)));
        PixelCanvas view = new PixelCanvas(92, 12, 56, 56);
        Ramp sky = new Ramp("262460 30327a 404694 585cac");
        Sky.bands(view, sky, 62, 1, new Sky.Glow(108, 30, 24, 0.4));
        Sky.stars(view, new Ramp("8c90d8 d0d0f8 fffbe0"), 34, 56);
        Sky.sun(view, sky, 108, 30, 6.4, "fff6c0");
        view.oval(111, 28, 5, 5, (x, y) -> Noise.length(x - 108, y - 30) < 6.4 ? sky.step(3) : PixelCanvas.NONE);
        hills(view, new Ramp("28306a 324280 405692"));
        glaze(room, view);
        Grid star = new Grid("..1../.121./12221/.121./..1..");
        for (int[] at :
                new int[][] {{14, 70}, {52, 62}, {74, 72}, {166, 64}, {186, 76}, {200, 30}, {224, 28}, {50, 28}}) {
            star.stand(room, at[0], at[1], new Ramp("8c90d8 b0b8d8 f4f4c0"));
        }
        return room;
    }

    /** Darker and bluer, with the lights kept warmer than the shadows. */
    private static int moonlit(int colour) {
        int red = ((colour >> 16) & 0xff) * 5 / 8 - 38;
        int green = ((colour >> 8) & 0xff) * 5 / 8 - 32;
        return 0xff000000 | red << 16 | green << 8 | (64 + (colour & 0xff) / 2);
    }

    private static PixelCanvas room() {
        PixelCanvas room = new PixelCanvas(240, 135);
        room.rows(0, RAIL, (x, y) -> {
            boolean dot = Math.abs(x % 16 - 11.5) + Math.abs((y + x / 16 * 6) % 12 - 5.5) < 1.5;
            return PAPER.step(x % 16 < 8 || dot ? 2 : 3);
        });
        room.rows(RAIL, 135, (x, y) -> {
            int across = (x + 9) % 24;
            boolean inset = across > 2 && across < 22 && y > RAIL + 6 && y < 105;
            return PANEL.step(
                    y == RAIL + 3 || y == 111
                            ? 1
                            : y == 108
                                    ? 3
                                    : !inset ? 2 : across == 3 || y == RAIL + 7 ? 1 : across == 21 || y == 104 ? 3 : 2);
        });
        room.rows(RAIL, RAIL + 3, (x, y) -> TRIM.step(y == RAIL + 2 ? 1 : 2));
        room.rows(68, 112, (x, y) -> {
            double across = x - 0.8 * (y - 68) - 99;
            return across > 0 && across < 46 && Math.abs(across - 23) > 1.5 ? lit(room.get(x, y), 1) : PixelCanvas.NONE;
        });
        room.rows(0, 135, (x, y) -> x < 9 || y < 8 ? lit(room.get(x, y), -1) : PixelCanvas.NONE);
        for (PixelCanvas thing : List.of(window(), bunting(), picture(), shelf(), bear(), rings())) {
            room.rows(
                    0,
                    135,
                    (x, y) -> thing.get(x - 2, y - 2) == PixelCanvas.NONE ? PixelCanvas.NONE : lit(room.get(x, y), -1));
            room.draw(thing, 0, 0);
        }
        return room;
    }

    private static int lit(int colour, int steps) {
        return PANEL.shift(PAPER.shift(colour, steps), steps);
    }

    /** How far a point is inside the window's arch. */
    private static double inArch(int x, int y) {
        return Math.min(66 - y, 25 - Noise.length(x - 119.5, Math.min(0, y - 38)));
    }

    private static double curtainEdge(int y) {
        return y < 50 ? 29 - 13 * Math.sqrt((50 - y) / 38.0) : 29 - (y - 50) / 6.0;
    }

    private static PixelCanvas window() {
        PixelCanvas window = new PixelCanvas(240, 135);
        window.rows(
                0,
                67,
                (x, y) -> inArch(x, y) < 0 ? PixelCanvas.NONE : TRIM.step(inArch(x, y) > 2 ? 0 : x > 136 ? 1 : 2));
        window.box(91, 65, 58, 3, (x, y) -> TRIM.step(y == 67 ? 0 : 2));
        window.rows(12, 74, (x, y) -> {
            double out = Math.abs(x - 119.5);
            double share = (out - curtainEdge(y)) / (35 - curtainEdge(y));
            double fold = share * 3 % 1;
            if (share < 0 || share > 1 || (y == 73 && fold < 0.4)) {
                return PixelCanvas.NONE;
            }
            return Math.abs(y - 50) < 2
                    ? BUTTER.step(y == 51 ? 0 : 2)
                    : LEAF.at(x < 120 ? fold * 0.8 + 0.2 : 1 - fold * 0.8);
        });
        window.box(82, 10, 76, 2, (x, y) -> BUTTER.step(11 - y));
        window.oval(81.5, 10.5, 2.2, 2.2, BUTTER.step(1));
        window.oval(157.5, 10.5, 2.2, 2.2, BUTTER.step(1));
        return window;
    }

    private static void hills(PixelCanvas view, Ramp grass) {
        view.oval(138, 68, 24, 15, grass.step(2));
        view.oval(104, 71, 26, 14, grass.step(1));
        view.oval(133, 54, 3.4, 4.4, (x, y) -> grass.step(x + y > 187 ? 0 : 1));
    }

    private static void glaze(PixelCanvas room, PixelCanvas view) {
        room.rows(0, 65, (x, y) -> {
            boolean bar = Math.abs(x - 119.5) < 1 || y == 40 || y == 41;
            return inArch(x, y) < 3 || bar || Math.abs(x - 119.5) >= curtainEdge(y) ? PixelCanvas.NONE : view.get(x, y);
        });
    }

    private static PixelCanvas bunting() {
        PixelCanvas flags = new PixelCanvas(240, 135);
        for (int start : new int[] {4, 160}) {
            flags.box(start, 0, 76, 30, (x, y) -> {
                int along = x - start;
                int down = y - (int) (9 + 7 * StrictMath.sin(Math.PI * along / 76));
                double fromMiddle = along % 11 - 5;
                boolean onFlag = down > 0 && Math.abs(fromMiddle) < 4.6 - down * 0.5;
                return down == 0
                        ? TRIM.step(0)
                        : onFlag
                                ? SWEETS.get((along / 11 + start) % 4).step(fromMiddle > 2.6 - down * 0.5 ? 0 : 1)
                                : PixelCanvas.NONE;
            });
        }
        return flags;
    }

    private static PixelCanvas picture() {
        PixelCanvas frame = new PixelCanvas(240, 135);
        frame.box(17, 36, 28, 22, (x, y) -> BUTTER.step(x == 17 || y == 36 ? 2 : x == 44 || y == 57 ? 0 : 1));
        frame.box(19, 38, 24, 18, (x, y) -> {
            int band = (int) Math.floor((11 - Noise.length(x - 30.5, y - 52)) / 2);
            return y < 53 && band >= 0 && band < 4 ? SWEETS.get(band).step(1) : TRIM.step(x == 19 || y == 38 ? 1 : 2);
        });
        frame.line(25, 35, 30, 31, TRIM.step(0));
        frame.line(36, 35, 31, 31, TRIM.step(0));
        return frame;
    }

    private static PixelCanvas shelf() {
        PixelCanvas shelf = new PixelCanvas(240, 135);
        shelf.box(193, 62, 38, 3, (x, y) -> TRIM.step(64 - y));
        for (int x : new int[] {199, 225}) {
            new Grid("1110/.110/..10").stand(shelf, x, 67, TRIM);
        }
        int[] heights = {13, 15, 11, 14};
        for (int book = 0; book < heights.length; book++) {
            Ramp cover = SWEETS.get(3 - book);
            int left = 196 + 4 * book;
            int top = 62 - heights[book];
            shelf.box(
                    left,
                    top,
                    4,
                    heights[book],
                    (x, y) -> y == top + 2 || y == 59 ? TRIM.step(2) : cover.step(x == left + 3 ? 0 : 1));
        }
        new Grid("""
            .....1.....
            ....110....
            ...11100...
            ...33322...
            ..3333322..
            ..3355422..
            ..3354422..
            ..3344422..
            ..3333322..
            ..3333322..
            ..3333322..
            .113313220.
            11133132200
            11..212..00
            11...1...00
            1....1....0
            """).stand(shelf, 222, 61, new Ramp("dc8ca8 eea2b2 d8c8e0 fffaf2 8ea6dc bedcf6"));
        return shelf;
    }

    private static PixelCanvas bear() {
        PixelCanvas bear = new PixelCanvas(240, 135);
        // Across, down and radius: ears, arms, body, feet and head.
        double[][] balls = {
            {52, 77, 4},
            {68, 77, 4},
            {49, 99, 4.5},
            {71, 99, 4.5},
            {60, 102, 10.5},
            {50, 108, 5},
            {70, 108, 5},
            {60, 85, 9.6}
        };
        for (double[] ball : balls) {
            bear.oval(
                    ball[0],
                    ball[1],
                    ball[2],
                    ball[2],
                    (x, y) -> FUR.at(0.8
                            - 0.3 * Noise.length((x - ball[0]) / ball[2] + 0.35, (y - ball[1]) / ball[2] + 0.45)
                            + 0.05 * Noise.cell(x, y, 2)));
        }
        for (double[] pad : new double[][] {{60, 88.5, 3.8}, {50, 108, 2.6}, {70, 108, 2.6}, {60, 104, 4.8}}) {
            bear.oval(pad[0], pad[1], pad[2], pad[2] * 0.9, FUR.step(4));
        }
        new Grid("#.......#/#.......#/........./...###.../....#..../...#.#...").stamp(bear, 60, 86.5, FUR.step(0));
        new Grid("21...11/2110110/10...00").stand(bear, 60, 96, ROSE);
        return bear;
    }

    private static PixelCanvas rings() {
        PixelCanvas tower = new PixelCanvas(240, 135);
        tower.oval(171.5, 88, 3.2, 3.2, (x, y) -> ROSE.step(x + y < 259 ? 2 : 1));
        for (int ring = 0; ring < 4; ring++) {
            Ramp paint = SWEETS.get((ring + 1) % 4);
            int middle = 93 + 5 * ring + ring / 2;
            double reach = 3 + 2.4 * ring;
            tower.rows(
                    middle - 2,
                    middle + 4,
                    (x, y) -> Noise.length(Math.max(0, Math.abs(x - 171.5) - reach), y - middle - 0.5) < 3
                            ? paint.step(y > middle + 1 ? 0 : y < middle && x < 173 ? 2 : 1)
                            : PixelCanvas.NONE);
        }
        return tower;
    }
}
