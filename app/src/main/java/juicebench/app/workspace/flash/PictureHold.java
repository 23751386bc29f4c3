package juicebench.app.workspace.flash;

/** Lets only two pictures a second through while the scene flashes, which is too few for three flashes. */
final class PictureHold {
    // The second flash is not let finish. With those of the hold, a second then has no more than six transitions.
    private static final int FIRST_HELD_TRANSITION = 4;
    private static final double SECONDS_HELD = 0.5;
    private static final double SECONDS_OF_CALM = 1;

    private double flashedAt = Double.NEGATIVE_INFINITY;
    private double shownAt = Double.NEGATIVE_INFINITY;

    /** For the frame that the watch has just seen. */
    boolean letsThrough(ScreenWatch watch, double time) {
        flashedAt = watch.hasSeen(FIRST_HELD_TRANSITION) ? time : flashedAt;
        if (isHolding(time) && time - shownAt < SECONDS_HELD) {
            return false;
        }
        shownAt = time;
        return true;
    }

    boolean isHolding(double time) {
        return time - flashedAt < SECONDS_OF_CALM;
    }
}
