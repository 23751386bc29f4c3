package juicebench.shaders.gl.context;

import static java.util.Objects.requireNonNullElse;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import juicebench.shaders.NativeLibraries;
import org.lwjgl.glfw.GLFW;

/**
 * The one thread that makes GLFW's windows, and answers their messages. Windows sends some messages to every window,
 * hidden or not, and the program that sent one waits for the answer.
 */
final class GlfwThread {
    private static final Queue<Runnable> TASKS = new ConcurrentLinkedQueue<>();
    private static boolean started;

    private GlfwThread() {}

    /** Waits for the result, and throws what the task throws. */
    static synchronized <T> T call(Supplier<T> task) {
        try {
            if (!started) {
                start();
                started = true;
            }
            CompletableFuture<T> result = CompletableFuture.supplyAsync(task, TASKS::add);
            GLFW.glfwPostEmptyEvent();
            return result.join();
        } catch (CompletionException e) {
            throw new IllegalStateException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
    }

    private static void start() {
        NativeLibraries.loadFor(GLFW.class);
        CompletableFuture<Boolean> ready = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    if (ready.completeAsync(GLFW::glfwInit, Runnable::run)
                            .exceptionally(fault -> false)
                            .join()) {
                        answerMessages();
                    }
                },
                "juicebench-glfw");
        thread.setDaemon(true);
        thread.start();
        NativeContext.check(ready.join(), "GLFW did not start");
    }

    private static void answerMessages() {
        while (true) {
            GLFW.glfwWaitEvents();
            for (Runnable task = TASKS.poll(); task != null; task = TASKS.poll()) {
                task.run();
            }
        }
    }
}
