package juicebench.app.export.clip;

import java.util.concurrent.CancellationException;

/** Hears how far an export is, and can call it off. */
public interface Progress {
    /** From 0 to 1. It throws {@link CancellationException} to end the work. */
    void reached(double share);

    /** For one stage of the work, which lies between these shares of the whole. */
    default Progress between(double from, double to) {
        return share -> reached(from + share * (to - from));
    }
}
