package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import juicebench.shaders.gl.Box;

/** Everything that stands still. What is nearest the usual camera comes first, so that less is drawn only to be covered. */
final class Yard {
    private Yard() {}

    static void build(Modeller world) {
        Machines.footings(world);
        House.build(world);
        Crane.build(world);
        west(world);
        east(world);
        for (Box island : List.of(Layout.WEST, Layout.EAST)) {
            Nature.scatter(world, island);
            Island.build(world, island);
        }
        Nature.clouds(world.at(2, 0, 0));
    }

    private static void west(Modeller world) {
        Brickwork.wall(world.at(-3.85, 0, -5.2), "66655443322");
        Brickwork.wall(world.at(-11, 0, 2.9).turned(90), "11223344444");
        Props.pallet(world.at(-9.5, 0, -0.6).turned(8), 3);
        Props.mixer(world.at(-9.6, 0, 1.7).turned(-20));
        Props.heap(world.at(-9.3, 0, 3.3));
        Props.barrier(world.at(2.2, 0, 0.1).turned(80));
        Props.drum(world.at(-0.65, 0, -4.3), Swatch.PAINT);
        Props.cone(world.at(2.2, 0, 4.3).turned(20));
        Nature.tree(world.at(-11.1, 0, -4.6), 1.5);
        Nature.bush(world.at(-11.3, 0, 4.2));
        Nature.bush(world.at(-11.4, 0, -2.2).turned(70));
        Props.tracks(world.at(2.1, 0, 2.8).turned(90), 17, -1.6);
        for (int i = 0; i < 4; i++) {
            world.at(-0.9 + 0.95 * i, 0, -2.4).turned(7 * (i % 3 - 1)).toy(Swatch.CONCRETE, 0.8, 0.05, 1.1, 0.02);
        }
    }

    private static void east(Modeller world) {
        Props.hut(world.at(13.4, 0, -4.4));
        Brickwork.wall(world.at(16.5, 0, 3.6).turned(90), "1122334455544");
        Props.pipes(world.at(15.1, 0, -1.4).turned(-8));
        Props.pallet(world.at(15.1, 0, 3.2).turned(-14), 2);
        Props.barrier(world.at(10.75, 0, 0.2).turned(95));
        Props.drum(world.at(10.95, 0, -4.8), Swatch.SIGNAL);
        Props.cone(world.at(10.9, 0, 4.3));
        Nature.tree(world.at(16.4, 0, -4.9).turned(30), 1.35);
        Nature.bush(world.at(16.6, 0, 4.3).turned(150));
        Props.tracks(world.at(10.9, 0, 2.8).turned(-90), 15, 7);
    }
}
