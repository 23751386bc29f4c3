package juicebench.scenes.demo.rigidplayer.model;

import juicebench.effects.noise.WhiteNoise;

/** What lies about on a building site. */
final class Props {
    private Props() {}

    /** Centred on its middle. */
    static void crate(Modeller middle) {
        double side = Layout.CRATE;
        double batten = 0.13;
        double edge = (side - batten) / 2;
        middle.at(0, -side / 2, 0).block(side, side, side);
        middle.at(0, 0.04 - side / 2, 0).box(Swatch.WOOD, side - 0.08, side - 0.08, side - 0.08);
        for (int turn = 0; turn < 4; turn++) {
            Modeller wall = middle.turned(90 * turn).at(0, 0, edge);
            wall.at(edge, -side / 2, 0).box(Swatch.WOOD_LIGHT, batten, side, batten);
            wall.at(batten / 2 - edge, edge, 0).bar(Swatch.WOOD_LIGHT, batten, side - 2 * batten, 0, 0);
            wall.at(batten / 2 - edge, -edge, 0).bar(Swatch.WOOD_LIGHT, batten, side - 2 * batten, 0, 0);
            wall.at(-edge, -edge, 0).bar(Swatch.WOOD_LIGHT, 0.11, 2 * edge, 2 * edge, 0);
        }
    }

    /** A deck of boards that run along x. */
    static void boards(Modeller under, double length, double width, int count) {
        for (int i = 0; i < count; i++) {
            under.at(0, 0, width * ((i + 0.5) / count - 0.5))
                    .toy(i % 2 == 0 ? Swatch.WOOD_LIGHT : Swatch.WOOD, length, Layout.DECK, width / count, 0.025);
        }
    }

    static void pallet(Modeller ground, int layers) {
        ground.block(1.5, 0.2 + layers * 0.26, 1.35);
        for (int i = -1; i <= 1; i++) {
            ground.at(0.65 * i, 0, 0).box(Swatch.WOOD_DARK, 0.16, 0.12, 1.35);
        }
        ground.at(0, 0.12, 0).box(Swatch.WOOD_LIGHT, 1.55, 0.07, 1.4);
        for (int i = 0; i < 6 * layers - 1; i++) {
            int layer = i / 6;
            Modeller place =
                    ground.turned(90 * layer).at(0.68 * (i % 2 - 0.5), 0.19 + layer * 0.26, 0.45 * (i % 3 - 1));
            Brickwork.brick(place, 0.64, 0.8 * WhiteNoise.unit(layers, i), false);
        }
    }

    static void cone(Modeller ground) {
        ground.box(Swatch.CONE, 0.5, 0.06, 0.5).block(0.3, 0.7, 0.3);
        ground.lathe(Swatch.CONE, 8, 0.21, 0.06, 0.05, 0.72).lathe(Swatch.WHITE, 8, 0.165, 0.28, 0.122, 0.46);
    }

    static void barrier(Modeller ground) {
        ground.block(2, 0.95, 0.25);
        for (int i = 0; i < 5; i++) {
            ground.at(0.4 * (i - 2), 0.6, 0).box(i % 2 == 0 ? Swatch.SIGNAL : Swatch.WHITE, 0.4, 0.32, 0.12);
        }
        for (int side : new int[] {-1, 1}) {
            ground.at(0.75 * side, 0, 0).box(Swatch.STEEL, 0.08, 1, 0.08).box(Swatch.IRON, 0.16, 0.09, 0.6);
        }
        ground.at(0.75, 1.08, 0).ball(Swatch.CRANE, 0.13);
    }

    static void drum(Modeller ground, Swatch paint) {
        ground.lathe(paint, 10, 0.38, 0, 0.38, 1).block(0.7, 1, 0.7);
        ground.lathe(Swatch.WHITE, 10, 0.395, 0.36, 0.395, 0.64);
        ground.at(0, 1, 0).patch(Swatch.STEEL, Outline.circle(10, 0.31));
    }

    /** Three, stacked, that run along z. */
    static void pipes(Modeller ground) {
        ground.block(1.7, 0.85, 2).block(0.7, 1.55, 2);
        for (int i = -1; i <= 1; i++) {
            Modeller axis = ground.at(0.44 * i, i == 0 ? 1.14 : 0.41, 0.1 * i).pitched(90);
            axis.lathe(i == 0 ? Swatch.CONCRETE : Swatch.CONCRETE_DARK, 10, 0.43, -1, 0.43, 1);
            axis.lathe(Swatch.IRON, 10, 0.3, -1.01, 0.3, 1.01);
        }
    }

    static void mixer(Modeller ground) {
        ground.block(1.2, 1.4, 1);
        for (int side : new int[] {-1, 1}) {
            ground.at(-0.4, 0.26, 0.5 * side).pitched(90).lathe(Swatch.IRON, 10, 0.27, -0.07, 0.27, 0.07);
            ground.at(0, 1, 0.5 * side).bar(Swatch.STEEL, 0.08, -0.4, -0.75, 0).bar(Swatch.STEEL, 0.08, 0.5, -1, 0);
        }
        Modeller drum = ground.at(0, 1, 0).rolled(-48);
        drum.lathe(Swatch.CONE, 10, 0.3, -0.5, 0.52, -0.3, 0.52, 0.15, 0.3, 0.68);
        drum.lathe(Swatch.WHITE, 10, 0.54, -0.05, 0.54, 0.1).lathe(Swatch.IRON, 10, 0.24, 0.6, 0.24, 0.69);
    }

    static void heap(Modeller ground) {
        ground.lathe(Swatch.GRAVEL, 9, 1.15, 0, 0.7, 0.5, 0.15, 0.9).block(1.1, 0.6, 1.1);
        ground.at(0.7, 0, 0.55).lathe(Swatch.GRAVEL, 7, 0.65, 0, 0.1, 0.45);
        Modeller spade = ground.at(-0.25, 0.6, 0.25).rolled(18).box(Swatch.STEEL, 0.28, 0.36, 0.04);
        spade.box(Swatch.WOOD_LIGHT, 0.06, 1.15, 0.06).at(0, 1.15, 0).box(Swatch.SIGNAL, 0.26, 0.08, 0.08);
    }

    /** Tyre marks that set off along -z, and bend by so many degrees with each tread. */
    static void tracks(Modeller start, int treads, double bend) {
        Modeller axle = start;
        for (int tread = 0; tread < treads; tread++) {
            for (int side : new int[] {-1, 1}) {
                axle.at(0.6 * side, 0, 0).turned(20 * side).patch(Swatch.GRAVEL, Outline.rectangle(0.4, 0.15));
            }
            axle = axle.at(0, 0, -0.32).turned(bend);
        }
    }

    static void hut(Modeller ground) {
        ground.toy(Swatch.PAINT, 3.8, 2.3, 2.2, 0.08).block(3.8, 2.45, 2.2);
        ground.at(0, 2.25, 0).toy(Swatch.WHITE, 4.05, 0.2, 2.45, 0.06);
        Modeller front = ground.at(0, 0, 1.1);
        for (double x : new double[] {-1.7, -0.3, 1.7}) {
            front.at(x, 0.1, 0).box(Swatch.PAINT, 0.14, 2.15, 0.12);
        }
        front.at(-1, 0.05, 0)
                .toy(Swatch.CRANE, 0.95, 1.85, 0.14, 0.03)
                .at(0.3, 0.9, 0.1)
                .ball(Swatch.IRON, 0.06);
        front.at(0.7, 0.95, 0)
                .toy(Swatch.WHITE, 1.5, 0.95, 0.14, 0.03)
                .at(0, 0.1, 0)
                .box(Swatch.GLASS, 1.28, 0.75, 0.17);
    }
}
