package juicebench.scenes.demo.rigidplayer.model;

import juicebench.effects.noise.WhiteNoise;
import juicebench.shaders.gl.Box;

/** Trees, tufts, stones and clouds. */
final class Nature {
    private Nature() {}

    static void tree(Modeller ground, double size) {
        ground.block(0.4 * size, 1.6 * size, 0.4 * size);
        ground.at(0, 1.5 * size, 0).block(2 * size, 2 * size, 1.8 * size);
        Modeller scaled = ground.scaled(size, size, size);
        scaled.lathe(Swatch.WOOD_DARK, 6, 0.3, 0, 0.18, 0.4, 0.14, 2);
        scaled.at(0, 2.6, 0).rolled(14).ball(Swatch.GRASS, 1.05);
        scaled.at(0.7, 2, 0.3).pitched(25).ball(Swatch.LEAF, 0.72);
        scaled.at(-0.68, 2.05, 0.2).rolled(-30).ball(Swatch.LEAF, 0.66);
    }

    static void bush(Modeller ground) {
        ground.at(0, 0.28, 0).rolled(15).ball(Swatch.LEAF, 0.5);
        ground.at(0.5, 0.18, 0.15).pitched(20).ball(Swatch.GRASS, 0.34);
    }

    /** Grass and flowers along the front and back of an island, and stones on it. */
    static void scatter(Modeller world, Box island) {
        for (int i = 0; i < 1.5 * island.width(); i++) {
            long seed = WhiteNoise.branch((long) island.x(), i);
            double x = island.x() + 0.6 + (island.width() - 1.2) * WhiteNoise.unit(seed, 0);
            double edge = 0.15 + 0.5 * WhiteNoise.unit(seed, 1);
            Modeller tuft = world.at(x, 0, island.y() + (i % 4 == 0 ? edge : island.height() - edge))
                    .turned(97 * i);
            for (int blade = -1; blade <= 1; blade++) {
                tuft.at(0.05 * blade, 0, 0)
                        .rolled(-24 * blade)
                        .lathe(Swatch.LEAF, 3, 0.06, 0, 0.008, blade == 0 ? 0.3 : 0.22);
            }
            if (i % 3 == 0) {
                tuft.at(0, 0.27, 0).lathe(i % 2 == 0 ? Swatch.CHEEK : Swatch.WHITE, 5, 0.03, 0, 0.1, 0.07);
            }
            double size = 0.07 + 0.08 * WhiteNoise.unit(seed, 2);
            world.at(x, 0, island.y() + 1 + (island.height() - 2) * WhiteNoise.unit(seed, 3))
                    .turned(53 * i)
                    .lathe(i % 2 == 0 ? Swatch.GRAVEL : Swatch.CONCRETE, 5, size, 0, 0.6 * size, 0.6 * size);
        }
    }

    /** A ring of them, so that there are some whichever way the camera looks. */
    static void clouds(Modeller middle) {
        int count = 13;
        for (int i = 0; i < count; i++) {
            double size = 1.5 + 1.3 * WhiteNoise.unit(1, i);
            Modeller cloud = middle.coarse()
                    .turned(360.0 * (i + 0.4 * WhiteNoise.unit(2, i)) / count)
                    .at(0, i % 2 == 0 ? -21 - 2 * size : 2 + 4 * WhiteNoise.signed(3, i), i % 2 == 0 ? -38 : -54)
                    .scaled(size, 0.8 * size, size);
            cloud.rolled(10).ball(Swatch.CLOUD, 1.25);
            cloud.at(1.35, -0.3, 0.2).rolled(-20).ball(Swatch.CLOUD, 0.88);
            cloud.at(-1.3, -0.38, 0.1).rolled(25).ball(Swatch.CLOUD, 0.8);
            cloud.at(i % 3 == 0 ? 2.3 : -2.15, -0.55, 0).ball(Swatch.CLOUD, 0.5);
        }
    }
}
