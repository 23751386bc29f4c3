package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import juicebench.effects.player.Vector3;

/** The half-built house that the elevator serves, with the site's sign on its roof. */
final class House {
    private static final double WIDTH = 18 * Brickwork.HALF_BRICK;
    private static final double DEPTH = 10 * Brickwork.HALF_BRICK;
    private static final Vector3 MIDDLE = new Vector3(-7.05, 0, -3.6);

    private House() {}

    static void build(Modeller world) {
        Modeller middle = world.at(MIDDLE);
        double inset = Brickwork.THICKNESS / 2;
        Modeller front = middle.at(0, 0, DEPTH / 2);
        Brickwork.wall(front.at(-WIDTH / 2, 0, -inset), "a".repeat(18));
        Brickwork.wall(middle.at(-WIDTH / 2, 0, inset - DEPTH / 2), "a".repeat(18));
        for (int side : new int[] {-1, 1}) {
            Modeller gable = middle.at(side * (WIDTH / 2 - inset), 0, 1.4).turned(90);
            Brickwork.wall(gable, "a".repeat(8));
        }
        door(front.at(0.1, 0, 0));
        window(front.at(-1.9, 1.15, 0));
        window(front.at(2, 1.15, 0));

        middle.at(0, Layout.ROOF - 0.2, 0)
                .block(WIDTH, 0.2, DEPTH)
                .toy(Swatch.CONCRETE, WIDTH + 0.3, 0.2, DEPTH + 0.3, 0.05);
        Modeller roof = middle.at(0, Layout.ROOF, 0);
        Brickwork.wall(roof.at(inset - WIDTH / 2, 0, 1.6).turned(90), "112233444");
        Props.pallet(roof.at(-1.6, 0, 0.6).turned(12), 1);
        Props.cone(roof.at(2.6, 0, -1.3));
        hoarding(world.at(Layout.SIGN));
    }

    private static void door(Modeller sill) {
        sill.toy(Swatch.WHITE, 1.4, 2.15, 0.2, 0.04).toy(Swatch.CONCRETE, 1.7, 0.12, 0.7, 0.03);
        sill.at(0, 0.12, 0.06).box(Swatch.PAINT, 1.1, 1.88, 0.12);
        sill.at(0, 1.5, 0.1).pitched(90).lathe(Swatch.GLASS, 10, 0.25, 0, 0.25, 0.04);
        sill.at(0.38, 0.95, 0.17).ball(Swatch.CRANE, 0.07);
    }

    private static void window(Modeller sill) {
        sill.toy(Swatch.WHITE, 1.35, 1.2, 0.18, 0.04);
        sill.at(0, -0.1, 0).toy(Swatch.CONCRETE, 1.55, 0.13, 0.42, 0.03);
        for (int pane = 0; pane < 4; pane++) {
            sill.at(pane % 2 == 0 ? -0.29 : 0.29, pane < 2 ? 0.14 : 0.65, 0.06).box(Swatch.GLASS, 0.5, 0.43, 0.08);
        }
    }

    private static void hoarding(Modeller foot) {
        double height = Layout.SIGN_WIDTH / 2;
        foot.at(0, -0.1, -0.08)
                .toy(Swatch.WOOD, Layout.SIGN_WIDTH + 0.2, height + 0.2, 0.14, 0.03)
                .block(Layout.SIGN_WIDTH + 0.2, height + 0.2, 0.14);
        for (int side : new int[] {-1, 1}) {
            foot.at(side * 1.35, Layout.ROOF - Layout.SIGN.y(), -0.23).box(Swatch.WOOD_DARK, 0.18, 2.6, 0.16);
        }
    }

    /** From its lower left corner, so that its picture is upright. */
    static void signFace(Modeller world) {
        double half = Layout.SIGN_WIDTH / 2;
        world.at(Layout.SIGN)
                .face(
                        Swatch.WHITE,
                        List.of(
                                Modeller.point(-half, 0, 0),
                                Modeller.point(half, 0, 0),
                                Modeller.point(half, half, 0),
                                Modeller.point(-half, half, 0)),
                        Modeller.point(0, 0, -1));
    }
}
