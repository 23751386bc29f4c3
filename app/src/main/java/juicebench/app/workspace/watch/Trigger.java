package juicebench.app.workspace.watch;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A signal that its owner fires. */
public final class Trigger implements Signal {
    // A listener may add others, as a tool does when it first opens.
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    @Override
    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
