package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import juicebench.effects.player.Vector3;
import juicebench.scenes.param.Vec;

/** The seesaw, the scissor lift and the ferry. Each moving part is centred on its collider. */
public final class Machines {
    public static final double LIFT_ARM = 1.8;
    /** The lift's collider reaches down into the ground, so that nothing can get beneath it and be crushed. */
    public static final double LIFT_COLUMN = 3.4;

    private static final double LIFT_WIDTH = 2;
    private static final double PLANK_WIDTH = 1.7;
    private static final List<Vec> ARROW_HEAD = Outline.of(-0.45, 0, 0.45, 0, 0, -0.55);

    private Machines() {}

    /** The parts that stand still. */
    static void footings(Modeller world) {
        Modeller trestle = world.at(Layout.HINGE.withY(0)).block(0.4, 0.55, PLANK_WIDTH);
        trestle.toy(Swatch.CONCRETE_DARK, 1.7, 0.1, 2.5, 0.03);
        List<Vec> cheek = Outline.of(-0.68, 0, 0.68, 0, 0.16, -1, -0.16, -1);
        for (double z : new double[] {-PLANK_WIDTH / 2 - 0.2, PLANK_WIDTH / 2 + 0.04}) {
            trestle.at(0, 0.08, z).pitched(90).slab(Swatch.STEEL, 0.16, cheek);
        }
        world.at(Layout.HINGE).pitched(90).lathe(Swatch.STEEL, 8, 0.085, -1.12, 0.085, 1.12);

        // The cable that shows what works what.
        Vector3 run = Layout.ELEVATOR.minus(Layout.HINGE);
        trestle.at(0, 0.04, 0).bar(Swatch.IRON, 0.08, 0, 0, -1.9);
        trestle.at(0, 0.04, -1.9).ball(Swatch.CONE, 0.13).bar(Swatch.IRON, 0.08, run.x(), 0, 0);
        trestle.at(run.x(), 0.04, -1.9).ball(Swatch.CONE, 0.13).bar(Swatch.IRON, 0.08, 0, 0, run.z() + 1.9);
        world.at(Layout.ELEVATOR).toy(Swatch.IRON, LIFT_WIDTH + 0.1, 0.09, LIFT_WIDTH + 0.1, 0.03);

        double span = 2 * Layout.FERRY_REACH + Layout.FERRY_WIDTH + 1;
        for (int side : new int[] {-1, 1}) {
            Modeller rail = world.at(Layout.FERRY).at(0, -0.85, 1.15 * side).block(span, 0.3, 0.2);
            rail.box(Swatch.PAINT, span, 0.3, 0.1).box(Swatch.PAINT, span, 0.06, 0.24);
            rail.at(0, 0.26, 0).box(Swatch.STEEL, span, 0.06, 0.24);
        }
    }

    static void plank(Modeller middle) {
        Modeller under = middle.at(0, -Layout.DECK / 2, 0).block(Layout.PLANK_LENGTH, Layout.DECK, PLANK_WIDTH);
        Props.boards(under, Layout.PLANK_LENGTH - 2.6, PLANK_WIDTH, 4);
        for (int side : new int[] {-1, 1}) {
            Modeller pad = under.at(side * (Layout.PLANK_LENGTH / 2 - 0.7), -0.01, 0)
                    .toy(side < 0 ? Swatch.CONE : Swatch.PAINT, 1.4, Layout.DECK + 0.02, PLANK_WIDTH + 0.04, 0.05);
            // Each arrow says which way that end sends the elevator.
            arrow(pad.at(0, Layout.DECK + 0.02, 0).turned(side < 0 ? 180 : 0));
        }
    }

    private static void arrow(Modeller surface) {
        surface.patch(Swatch.WHITE, ARROW_HEAD).at(0, 0, 0.25).patch(Swatch.WHITE, Outline.rectangle(0.36, 0.5));
    }

    static void liftDeck(Modeller middle) {
        middle.at(0, -LIFT_COLUMN / 2, 0).block(LIFT_WIDTH, LIFT_COLUMN, LIFT_WIDTH);
        Modeller deck = middle.at(0, LIFT_COLUMN / 2, 0);
        hazardDeck(deck, LIFT_WIDTH);
        for (double x : new double[] {-0.9, 0, 0.9}) {
            deck.at(x, 0, -0.9).bar(Swatch.PAINT, 0.08, 0, 0.85, 0);
        }
        deck.at(0, 0.85, -0.9).box(Swatch.PAINT, 1.92, 0.1, 0.1);
    }

    /** One bar for the front and one for the back, along x. */
    static void liftArm(Modeller middle) {
        for (int side : new int[] {-1, 1}) {
            middle.at(0, -0.07, 0.8 * side).box(Swatch.PAINT, LIFT_ARM, 0.14, 0.09);
            middle.at(0, 0, 0.8 * side).pitched(90).lathe(Swatch.WHITE, 6, 0.06, -0.07, 0.06, 0.07);
        }
        middle.at(LIFT_ARM / 2 - 0.05, 0, -0.85).bar(Swatch.STEEL, 0.07, 0, 0, 1.7);
    }

    static void ferry(Modeller middle) {
        middle.at(0, -Layout.DECK / 2, 0).block(Layout.FERRY_WIDTH, Layout.DECK, Layout.FERRY_WIDTH);
        Modeller deck = middle.at(0, Layout.DECK / 2, 0);
        hazardDeck(deck, Layout.FERRY_WIDTH);
        for (int side : new int[] {-1, 1}) {
            deck.at(0.25 * side, 0.008, 0).turned(-90 * side).patch(Swatch.WHITE, ARROW_HEAD);
            for (double x : new double[] {-0.8, 0.8}) {
                deck.at(x, -0.34, 1.15 * side).pitched(90).lathe(Swatch.SIGNAL, 10, 0.2, -0.1, 0.2, 0.1);
            }
        }
    }

    /** A steel square with striped edges, whose top is at the origin. */
    private static void hazardDeck(Modeller top, double width) {
        top.at(0, -Layout.DECK, 0).box(Swatch.CRANE, width, Layout.DECK, width);
        top.patch(Swatch.STEEL, Outline.rectangle(width - 0.4, width - 0.4));
        List<Vec> stripe = Outline.of(-0.16, 0.1, 0.04, 0.1, 0.16, -0.1, -0.04, -0.1);
        for (int side = 0; side < 4; side++) {
            for (int i = 0; i < 5; i++) {
                Modeller edge = top.turned(90 * side).at((i - 2) * (width - 0.3) / 5, 0, width / 2);
                edge.at(0, 0, -0.1).patch(Swatch.IRON, stripe);
                edge.at(0, -0.1, 0).pitched(90).patch(Swatch.IRON, stripe);
            }
        }
    }
}
