package juicebench.app.workspace.watch;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A value that wakes its listeners only when it really becomes another. */
public sealed class Watched<T> implements Signal permits Settable {
    private final Trigger changes = new Trigger();
    private T value;

    Watched(T first) {
        value = first;
    }

    /** It is worked out again after each of its causes. */
    public static <T> Watched<T> of(Supplier<T> formula, Signal... causes) {
        Watched<T> watched = new Watched<>(formula.get());
        for (Signal cause : causes) {
            cause.listen(() -> watched.update(formula.get()));
        }
        return watched;
    }

    public T get() {
        return value;
    }

    public <R> Watched<R> map(Function<T, R> part) {
        return of(() -> part.apply(value), this);
    }

    @Override
    public void listen(Runnable listener) {
        changes.listen(listener);
    }

    public void onChange(Consumer<T> listener) {
        listen(() -> listener.accept(value));
    }

    /** Also hands it the value now. */
    public void follow(Consumer<T> listener) {
        onChange(listener);
        listener.accept(value);
    }

    void update(T next) {
        if (!next.equals(value)) {
            value = next;
            changes.fire();
        }
    }
}
