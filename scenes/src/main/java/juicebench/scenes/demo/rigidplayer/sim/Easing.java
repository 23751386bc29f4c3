package juicebench.scenes.demo.rigidplayer.sim;

import juicebench.scenes.document.Simulation;

final class Easing {
    private Easing() {}

    /** Of the way to its goal that something with this lag goes in a tick. */
    static double share(double lagSeconds) {
        return 1 - StrictMath.exp(-Simulation.TICK / lagSeconds);
    }
}
