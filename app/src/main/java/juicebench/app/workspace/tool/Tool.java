package juicebench.app.workspace.tool;

import juicebench.app.workspace.watch.Settable;

/** What plays beside the user's own document. */
public enum Tool {
    NONE,
    COMPARE,
    VARIATIONS;

    /** On while this is the one that is open. Setting it opens or closes it. */
    Settable<Boolean> switchOf(Settable<Tool> open) {
        Settable<Boolean> on = new Settable<>(false);
        open.onChange(now -> on.set(now == this));
        on.onChange(now -> {
            if (now || open.get() == this) {
                open.set(now ? this : NONE);
            }
        });
        return on;
    }
}
