package juicebench.app.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.bench.Workload;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Times the drawing and the simulations at 1280 x 720, and prints medians in milliseconds.",
        footer = {"  juicebench bench", "  juicebench bench --json --shots pictures"})
final class BenchCommand extends Subcommand {
    private static final ScalarParam SECONDS =
            Param.in("", "seconds").unit("s").scalar(2).slider(0.01, 60);
    private static final int FEWEST_FRAMES = 3;
    // A chain is so quick that, given seconds, it would be in another state than Godot's ever reaches.
    private static final int MOST_FRAMES = 600;

    @Option(names = "--json", description = "Prints one JSON object.")
    private boolean json;

    @Option(names = "--shots", paramLabel = "FOLDER", description = "Saves each workload's last picture there.")
    private @Nullable Path folder;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to time each, after as long a warm-up. The default is 2.")
    private String seconds = "2";

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        long nanos = (long) (1e9 * FlagChecks.read("--seconds", SECONDS, seconds));
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInputException("--shots: " + folder + " is a file; expected a folder");
        }
        Map<String, Object> results = new LinkedHashMap<>();
        try (GlContext context = GlContext.open();
                Canvas canvas = new Canvas()) {
            // After the context, or LWJGL would unpack its native code out of turn.
            IntBuffer pixels = BufferUtils.createIntBuffer(Workload.WIDTH * Workload.HEIGHT);
            for (Map.Entry<String, Supplier<Workload>> entry : Workload.all().entrySet()) {
                Workload workload = entry.getValue().get();
                Runnable frame = () -> {
                    workload.step();
                    if (workload.timesDrawing()) {
                        workload.paint(canvas).read(pixels);
                    }
                };
                medianMillis(frame, nanos);
                results.put(entry.getKey(), new BigDecimal(medianMillis(frame, nanos), new MathContext(3)));
                if (folder != null) {
                    byte[] png = PictureFiles.encodePng(workload.paint(canvas).toBitmap());
                    SafeFiles.write(folder.resolve(entry.getKey() + ".png"), out -> out.write(png));
                }
            }
            results.put("renderer", context.renderer());
        }
        if (json) {
            app.print(Json.document(results).strip());
        } else {
            results.forEach((key, result) ->
                    app.print(StringUtils.rightPad(key, 18) + result + (result instanceof Number ? " ms" : "")));
        }
        return 0;
    }

    private static double medianMillis(Runnable frame, long nanos) {
        long[] times = new long[MOST_FRAMES];
        int count = 0;
        for (long spent = 0; count < MOST_FRAMES && (spent < nanos || count < FEWEST_FRAMES); spent += times[count++]) {
            long start = System.nanoTime();
            frame.run();
            times[count] = System.nanoTime() - start;
        }
        Arrays.sort(times, 0, count);
        return times[count / 2] / 1e6;
    }
}
