package juicebench.scenes.demo.rigidplayer.model;

import juicebench.effects.player.Vector3;
import juicebench.scenes.param.Vec;

/** The lattice tower crane, its rope, and the platform that hangs from it. */
final class Crane {
    private static final double SIDE = 1.1;
    private static final int STOREYS = 6;
    private static final double PLINTH = 0.5;
    private static final double BAY = 0.95;
    private static final double PLATFORM_WIDTH = 3.2;

    private Crane() {}

    static void build(Modeller world) {
        Modeller foot = world.at(Layout.TOWER);
        double top = Layout.ROPE_TOP.y();
        foot.toy(Swatch.CONCRETE, 2, PLINTH, 2, 0.08).block(2, PLINTH, 2).block(SIDE, top, SIDE);
        double storey = (top - 0.3 - PLINTH) / STOREYS;
        for (int side = 0; side < 4; side++) {
            Modeller corner = foot.turned(90 * side).at(-SIDE / 2, PLINTH, SIDE / 2);
            corner.box(Swatch.CRANE, 0.17, STOREYS * storey, 0.17).box(Swatch.IRON, 0.3, 0.12, 0.3);
            for (int i = 0; i < STOREYS; i++) {
                corner.at(0, (i + 1) * storey - 0.05, 0).bar(Swatch.CRANE, 0.1, SIDE, 0, 0);
                corner.at(i % 2 * SIDE, i * storey, 0)
                        .bar(Swatch.CRANE_DARK, 0.09, i % 2 == 0 ? SIDE : -SIDE, storey, 0);
            }
        }
        foot.at(0, top - 0.3, 0).lathe(Swatch.IRON, 10, 0.88, 0, 0.88, 0.2, 0.6, 0.22, 0.6, 0.45);
        Vector3 reach = Layout.ROPE_TOP.minus(Layout.TOWER).withY(0);
        jib(foot.at(0, top + 0.2, 0).turned(-new Vec(reach.x(), reach.z()).degrees()), reach.length());
    }

    /** It points along +x. */
    private static void jib(Modeller pivot, double trolley) {
        int behind = -3;
        int ahead = 8;
        pivot.at((ahead + behind) * BAY / 2, 0, 0).block((ahead - behind) * BAY, 0.8, 0.9);
        pivot.at((behind + 0.5) * BAY, 0.75, 0).bar(Swatch.CRANE, 0.14, (ahead - behind - 1) * BAY, 0, 0);
        for (int side : new int[] {-1, 1}) {
            double z = 0.38 * side;
            pivot.at((ahead + behind) * BAY / 2, -0.07, z).box(Swatch.CRANE, (ahead - behind) * BAY, 0.14, 0.14);
            for (int bay = behind; bay < ahead; bay++) {
                pivot.at((bay + 0.5) * BAY, 0.75, 0)
                        .bar(Swatch.CRANE_DARK, 0.08, -BAY / 2, -0.75, z)
                        .bar(Swatch.CRANE_DARK, 0.08, BAY / 2, -0.75, z);
            }
            pivot.at(0, 2.1, 0).bar(Swatch.CRANE, 0.13, 0.45, -2.1, z).bar(Swatch.CRANE, 0.13, -0.45, -2.1, z);
        }
        pivot.at(0, 2.1, 0)
                .ball(Swatch.SIGNAL, 0.19)
                .bar(Swatch.IRON, 0.06, 5.5 * BAY, -1.35, 0)
                .bar(Swatch.IRON, 0.06, -2.5 * BAY, -1.35, 0);
        for (int weight = 0; weight < 3; weight++) {
            Swatch grey = weight == 1 ? Swatch.CONCRETE_DARK : Swatch.CONCRETE;
            pivot.at(-2.6 + 0.38 * weight, -0.85, 0).toy(grey, 0.36, 1.2, 1, 0.05);
        }
        pivot.at(trolley, -0.27, 0).toy(Swatch.SIGNAL, 0.8, 0.26, 0.95, 0.05);
        Modeller cab = pivot.at(0.45, -1.15, 1.05).toy(Swatch.WHITE, 1.25, 1.15, 0.9, 0.12);
        cab.at(0.16, 0.42, 0).box(Swatch.GLASS, 0.96, 0.52, 0.66).box(Swatch.GLASS, 0.66, 0.5, 0.93);
        cab.at(0, 1.12, 0).toy(Swatch.SIGNAL, 1.35, 0.12, 1, 0.04);
    }

    /** Centred on its middle. */
    static void ropeLink(Modeller middle) {
        middle.at(0, -Layout.ROPE_LINK / 2, 0)
                .bar(Swatch.IRON, 0.07, 0, Layout.ROPE_LINK, 0)
                .ball(Swatch.STEEL, 0.09)
                .block(0.2, Layout.ROPE_LINK, 0.2);
    }

    /** Centred on the middle of its deck's thickness. */
    static void platform(Modeller middle) {
        Modeller under = middle.at(0, -Layout.DECK / 2, 0).block(PLATFORM_WIDTH, Layout.DECK, PLATFORM_WIDTH);
        Props.boards(under, PLATFORM_WIDTH, PLATFORM_WIDTH, 6);
        Modeller hook = middle.at(0, Layout.DECK / 2 + Layout.SLING_HEIGHT, 0);
        hook.at(0, -0.2, 0).toy(Swatch.SIGNAL, 0.42, 0.5, 0.3, 0.09);
        double corner = PLATFORM_WIDTH / 2 - 0.12;
        for (int side = 0; side < 4; side++) {
            hook.turned(90 * side).bar(Swatch.IRON, 0.055, corner, -Layout.SLING_HEIGHT, corner);
            under.turned(90 * side).at(corner, -0.16, corner).toy(Swatch.CRANE, 0.34, 0.42, 0.34, 0.05);
            under.turned(90 * side).at(0, -0.13, corner).box(Swatch.CRANE_DARK, 2 * corner, 0.14, 0.2);
        }
    }
}
