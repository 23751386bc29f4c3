package juicebench.app.workspace.watch;

/** A watched value that is set, not worked out. */
public final class Settable<T> extends Watched<T> {
    public Settable(T first) {
        super(first);
    }

    public void set(T next) {
        update(next);
    }
}
