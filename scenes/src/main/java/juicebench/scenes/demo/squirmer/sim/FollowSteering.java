package juicebench.scenes.demo.squirmer.sim;

import juicebench.scenes.document.Input;
import juicebench.scenes.param.Vec;

/** The worm's mind in follow mode: the arrow keys steer it, the pointer draws it, and otherwise it roams. */
public final class FollowSteering {
    private static final int LUNGE_TICKS = 36;
    private static final double AHEAD = 200;

    private final RoamingRoute roaming;
    private int lunging;

    public FollowSteering(long seed) {
        roaming = new RoamingRoute(seed);
    }

    public SwimOrder next(Input input, Vec head) {
        lunging = input.isDown(Input.Key.ACTION) || input.isDown(Input.Key.POINTER)
                ? LUNGE_TICKS
                : Math.max(0, lunging - 1);
        return new SwimOrder(goal(input, head), lunging > 0 ? SwimOrder.Gait.CHARGE : SwimOrder.Gait.CRUISE);
    }

    private Vec goal(Input input, Vec head) {
        if (input.arrows().length() > 0) {
            return CavernBounds.keptInside(head.plus(input.arrows().times(AHEAD)), 30);
        }
        return input.isDown(Input.Key.HOVER) || input.isDown(Input.Key.POINTER)
                ? CavernBounds.keptInside(input.pointer(), 0)
                : roaming.next(head).goal();
    }
}
