package juicebench.app.workspace.code;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import juicebench.app.engine.Threads;
import juicebench.app.shader.CrashGuard;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Debounce;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;

/** Parses and compiles code off the window's thread, once the typing pauses. Only the newest answer is handed on. */
final class Recompiler {
    private static final long PAUSE_MILLIS = 15;
    private static final Executor WORKER = Executors.newSingleThreadExecutor(Threads.named("code"));

    /** It has one of the two. */
    record Outcome(Optional<GodotShader> shader, Optional<ShaderException> fault) {}

    private record Request(Supplier<GodotShader> parse, Consumer<Outcome> then) {}

    private final OpenDocuments documents;
    private final CrashGuard guard;
    private final Notices notices;
    private final Scene scene;
    private final Debounce pause;
    private final AtomicInteger newest = new AtomicInteger();
    private Optional<Request> unanswered = Optional.empty();

    Recompiler(Scene scene, OpenDocuments documents, CrashGuard guard, Notices notices) {
        this.scene = scene;
        this.documents = documents;
        this.guard = guard;
        this.notices = notices;
        pause = new Debounce(notices.windowThread(), PAUSE_MILLIS);
    }

    boolean isHeld() {
        return guard.holds(scene);
    }

    /** {@code parse} throws {@link ShaderException} at a fault. Code that is being held back is only parsed. */
    void request(Supplier<GodotShader> parse, Consumer<Outcome> then) {
        int mine = newest.incrementAndGet();
        unanswered = Optional.of(new Request(parse, then));
        pause.schedule(() -> notices.whenDone(CompletableFuture.supplyAsync(work(parse, mine), WORKER), outcome -> {
            if (newest.get() == mine) {
                unanswered = Optional.empty();
                then.accept(outcome);
            }
        }));
    }

    /** Answers the newest request now, and any that its answer leads to. */
    void finish() {
        while (unanswered.isPresent()) {
            Request request = unanswered.get();
            cancel();
            request.then().accept(work(request.parse(), newest.get()).get());
        }
    }

    private Supplier<Outcome> work(Supplier<GodotShader> parse, int mine) {
        Document document = documents.history(scene).current();
        boolean mayRun = scene.equals(documents.scene().get()) && !isHeld();
        if (mayRun) {
            guard.aboutToRun(scene);
        }
        return () -> outcomeOf(
                parse,
                shader -> mayRun && newest.get() == mine
                        ? ShaderCheck.faultIn(document.asRun(shader))
                        : Optional.empty());
    }

    void cancel() {
        unanswered = Optional.empty();
        newest.incrementAndGet();
        pause.cancel();
    }

    private static Outcome outcomeOf(
            Supplier<GodotShader> parse, Function<GodotShader, Optional<ShaderException>> check) {
        try {
            GodotShader shader = parse.get();
            Optional<ShaderException> fault = check.apply(shader);
            return new Outcome(Optional.of(shader).filter(unused -> fault.isEmpty()), fault);
        } catch (ShaderException fault) {
            return new Outcome(Optional.empty(), Optional.of(fault));
        }
    }
}
