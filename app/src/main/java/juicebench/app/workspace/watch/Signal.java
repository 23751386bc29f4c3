package juicebench.app.workspace.watch;

/** Something that can change. Listeners run on the window's thread, in the order in which they were added. */
@FunctionalInterface
public interface Signal {
    void listen(Runnable listener);
}
