package juicebench.app.export;

/** Hears how far an export is, and can call it off. */
public interface Progress {
    /** From 0 to 1. It throws {@link CancellationException} to end the work. */
    void reached(double share);

    /** For one stage of the work, which lies between these shares of the whole. */
    default Progress between(double from, double to) {
        return share -> reached(from + share * (to - from));
    }
}
