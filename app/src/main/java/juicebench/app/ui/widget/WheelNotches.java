package juicebench.app.ui.widget;

/** Turns the movements of a wheel or a touchpad into notches. */
public final class WheelNotches {
    // Any wheel reports at least this for a notch, and a touchpad reaches it in small parts.
    private static final double NOTCH = 20;

    private double scrolled;

    /** 1 for a notch up, -1 for one down, and 0 until there is one. */
    public int turn(double amount) {
        scrolled += amount;
        int notch = Math.abs(scrolled) >= NOTCH ? (int) Math.signum(scrolled) : 0;
        scrolled = notch == 0 ? scrolled : 0;
        return notch;
    }
}
