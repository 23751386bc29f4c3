package juicebench.scenes.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Canvas;
import juicebench.shaders.gl.Target;

/** Work that is timed a frame at a time. */
public interface Workload {
    int WIDTH = 1280;
    int HEIGHT = 720;

    /** By their public keys. Each is followed by a tenth of itself, which shows how the cost grows. */
    static Map<String, Supplier<Workload>> all() {
        Map<String, Supplier<Workload>> all = new LinkedHashMap<>();
        List.of(1000, 100).forEach(count -> all.put("trees_" + count, () -> new TreesWorkload(count)));
        List.of(100_000, 10_000).forEach(count -> all.put("leaves_" + count, () -> new LeavesWorkload(count)));
        List.of(100_000, 10_000).forEach(count -> all.put("particles_" + count, () -> new ParticlesWorkload(count)));
        List.of(10_000, 1000).forEach(count -> all.put("chain_" + count, () -> new ChainWorkload(count)));
        return all;
    }

    void step();

    void draw(Canvas canvas);

    /** Whether its time includes drawing it and reading the frame back. */
    default boolean timesDrawing() {
        return true;
    }

    /** On Godot's grey. */
    default Target paint(Canvas canvas) {
        return canvas.paint(WIDTH, HEIGHT, () -> {
            canvas.finish(frame -> frame.clear(0.3f, 1));
            draw(canvas);
        });
    }
}
