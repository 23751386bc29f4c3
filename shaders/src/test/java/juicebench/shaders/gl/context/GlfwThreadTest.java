package juicebench.shaders.gl.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.opengl.GL;

/** Windows' way to a context, which GLFW also offers under X. */
@DisabledOnOs(OS.MAC)
class GlfwThreadTest {
    @Test
    void theThreadThatMakesTheWindowsWaitsForTheirMessages() {
        Thread owner = GlfwThread.call(Thread::currentThread);

        assertThat(CompletableFuture.supplyAsync(() -> GlfwThread.call(Thread::currentThread))
                        .join())
                .isSameAs(owner)
                .isNotSameAs(Thread.currentThread());
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            while (Stream.of(owner.getStackTrace())
                    .noneMatch(call -> call.getMethodName().equals("glfwWaitEvents"))) {
                Thread.sleep(10);
            }
        });
    }

    @Test
    void itsContextDrawsOnAnotherThread() {
        // LWJGL loads OpenGL once, and the other tests need it loaded in this system's way.
        GlContext.open().close();
        GlfwContext context = new GlfwContext();
        try {
            assertThat(GL.createCapabilities().OpenGL33).isTrue();
            assertThat(GlContext.isLost()).isFalse();
        } finally {
            GL.setCapabilities(null);
            context.destroy();
        }
    }
}
