package juicebench.scenes.rigidplayer;

import juicebench.scenes.contract.Simulation;

final class Easing {
    private Easing() {}

    /** Of the way to its goal that something with this lag goes in a tick. */
    static double share(double lagSeconds) {
        return 1 - StrictMath.exp(-Simulation.TICK / lagSeconds);
    }
}
