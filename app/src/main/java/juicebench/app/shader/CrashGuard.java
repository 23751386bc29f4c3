package juicebench.app.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import juicebench.app.store.Home;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import org.apache.commons.io.FileUtils;

/**
 * Keeps a user's shader from taking the app down twice. A mark on disk names the scene whose own code may be running, and
 * only an orderly end removes it.
 */
public final class CrashGuard implements AutoCloseable {
    private final Home home;
    private final Consumer<String> warn;
    private final String role;
    private final Map<Scene, Boolean> held = new HashMap<>();
    private volatile Optional<Scene> marked = Optional.empty();
    private volatile boolean shutDown;

    public CrashGuard(Home home, Consumer<String> warn) {
        this(home, "", warn);
    }

    /** Guards with different roles keep their own marks. */
    public CrashGuard(Home home, String role, Consumer<String> warn) {
        this.role = role;
        this.home = home;
        this.warn = warn;
    }

    /** Whether its mark was left behind by an app that is gone, and the user has not asked to run it since. */
    public boolean holds(Scene scene) {
        return held.computeIfAbsent(scene, unused -> isLeftBehind(home.runningMark(role + scene.key())));
    }

    public void release(Scene scene) {
        held.put(scene, false);
        aboutToRun(scene);
    }

    /** Call it before the driver sees any of the scene's own code. */
    public void aboutToRun(Scene scene) {
        if (!shutDown && !holds(scene) && !marked.equals(Optional.of(scene))) {
            stopped();
            marked = Optional.of(scene);
            try {
                SafeFiles.write(
                        home.runningMark(role + scene.key()),
                        out -> out.write(signatureOf(ProcessHandle.current()).getBytes(UTF_8)));
            } catch (IOException e) {
                warn.accept(
                        "If this shader takes Juicebench down, the next start will run it again. " + e.getMessage());
            }
        }
    }

    /** Without each of the user's shaders that is held or that the driver refuses. */
    public Document runnable(Document document) {
        Document runnable = document;
        for (ShaderParams original : document.shaders()) {
            if (document.code(original).isPresent()
                    && (holds(document.scene()) || faultIn(document, original).isPresent())) {
                runnable = runnable.withCode(original, Optional.empty());
            }
        }
        List<GodotShader> others = document.shadersOfContents();
        if (others.isEmpty()) {
            return runnable;
        }
        aboutToRun(document.scene());
        Set<GodotShader> refused = others.stream()
                .filter(shader ->
                        holds(document.scene()) || ShaderCheck.faultIn(shader).isPresent())
                .collect(Collectors.toSet());
        return refused.isEmpty()
                ? runnable
                : runnable.holding(document.contents().orElseThrow().without(refused));
    }

    /** What the driver has against the user's code in this place, if it may be asked. */
    public Optional<ShaderException> faultIn(Document document, ShaderParams original) {
        if (holds(document.scene()) || document.code(original).isEmpty()) {
            return Optional.empty();
        }
        aboutToRun(document.scene());
        return ShaderCheck.faultIn(document.asRun(document.shader(original).shader()));
    }

    private static boolean isLeftBehind(Path mark) {
        try {
            String signature = Files.readString(mark);
            return ProcessHandle.allProcesses().map(CrashGuard::signatureOf).noneMatch(signature::equals);
        } catch (IOException e) {
            return Files.exists(mark);
        }
    }

    /** With its start, since a process's id is used again. */
    private static String signatureOf(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().map(String::valueOf).orElse("");
    }

    /** The app is ending in good order, so work that is still under way must leave no new mark. */
    @Override
    public void close() {
        shutDown = true;
        stopped();
    }

    /** Nothing of the user's runs any more. */
    public void stopped() {
        marked.ifPresent(scene ->
                FileUtils.deleteQuietly(home.runningMark(role + scene.key()).toFile()));
        marked = Optional.empty();
    }
}
