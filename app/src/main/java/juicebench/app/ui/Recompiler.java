package juicebench.app.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import juicebench.app.engine.Threads;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;

/** Parses and compiles code off the window's thread, once the typing pauses. Only the newest answer is handed on. */
final class Recompiler {
    private static final Duration PAUSE = Duration.millis(15);
    private static final Executor WORKER = Executors.newSingleThreadExecutor(Threads.named("code"));

    /** It has one of the two. */
    record Outcome(Optional<GodotShader> shader, Optional<ShaderException> fault) {}

    private record Request(Supplier<GodotShader> parse, Consumer<Outcome> then) {}

    private final Workbench bench;
    private final Scene scene;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final AtomicInteger newest = new AtomicInteger();
    private Optional<Request> unanswered = Optional.empty();

    Recompiler(Workbench bench, Scene scene) {
        this.bench = bench;
        this.scene = scene;
    }

    /** {@code parse} throws {@link ShaderException} at a fault. Code that is being held back is only parsed. */
    void request(Supplier<GodotShader> parse, Consumer<Outcome> then) {
        int mine = newest.incrementAndGet();
        unanswered = Optional.of(new Request(parse, then));
        pause.setOnFinished(event -> bench.notices()
                .whenDone(CompletableFuture.supplyAsync(work(parse, mine), WORKER), outcome -> {
                    if (newest.get() == mine) {
                        unanswered = Optional.empty();
                        then.accept(outcome);
                    }
                }));
        pause.playFromStart();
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
        Values values = bench.tuning(scene).current().values();
        boolean mayRun = scene.equals(bench.scene().get()) && !bench.guard().holds(scene);
        if (mayRun) {
            bench.guard().aboutToRun(scene);
        }
        return () -> outcomeOf(
                parse,
                shader -> mayRun && newest.get() == mine
                        ? ShaderCheck.faultIn(scene.asRun(shader, values))
                        : Optional.empty());
    }

    void cancel() {
        unanswered = Optional.empty();
        newest.incrementAndGet();
        pause.stop();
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
