package juicebench.effects.creature;

/** Chooses a body's pose. Each jump goes to the other wiggle. Grounded and nearly level, the body rests. */
public final class Wiggle {
    public enum Pose {
        REST,
        UP,
        DOWN
    }

    private final CrossFade<Pose> fade = new CrossFade<>(Pose.REST);
    private Pose lastWiggle = Pose.DOWN;

    /** Call it after the step in which the body jumps. */
    public void jump(WiggleSettings settings) {
        lastWiggle = lastWiggle == Pose.UP ? Pose.DOWN : Pose.UP;
        fade.request(lastWiggle, settings.toWiggle());
    }

    /** Advances by {@code delta} seconds. The body's angle is in degrees, and may count whole turns. */
    public void step(WiggleSettings settings, boolean grounded, double bodyAngle, double delta) {
        fade.step(delta);
        if (grounded && Math.abs(Math.IEEEremainder(bodyAngle, 360)) <= settings.restAngle()) {
            fade.request(Pose.REST, settings.toRest());
        }
    }

    /** Mixes anything that each pose has a value for, such as a joint's angle. */
    public double mix(double atRest, double whenUp, double whenDown) {
        return fade.weight(Pose.REST) * atRest + fade.weight(Pose.UP) * whenUp + fade.weight(Pose.DOWN) * whenDown;
    }

    /** The state machine, for its weights. */
    public CrossFade<Pose> fade() {
        return fade;
    }
}
