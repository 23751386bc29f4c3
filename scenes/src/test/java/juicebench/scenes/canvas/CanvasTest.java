package juicebench.scenes.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import juicebench.shaders.gl.context.GlContext;
import org.junit.jupiter.api.Test;

class CanvasTest {
    @Test
    void canvasesOnThreeThreadsNeverDrawAtOnce() throws InterruptedException {
        AtomicInteger drawing = new AtomicInteger();
        Queue<Integer> seen = new ConcurrentLinkedQueue<>();
        Runnable work = () -> {
            try (GlContext unused = GlContext.open();
                    Canvas canvas = new Canvas()) {
                for (int frame = 0; frame < 50; frame++) {
                    canvas.paint(2 + frame % 2, 2, () -> {
                        seen.add(drawing.incrementAndGet());
                        LockSupport.parkNanos(1_000_000);
                        drawing.decrementAndGet();
                    });
                }
            }
        };
        List<Thread> threads = Stream.generate(() -> new Thread(work)).limit(3).toList();

        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }

        assertThat(seen).hasSize(150).containsOnly(1);
    }
}
