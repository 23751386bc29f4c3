package juicebench.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Not a test: runs the package and Godot in turns, and watches both from outside. scripts/versus-godot starts it. */
public final class VersusGodot {
    private static final int ROUNDS = 3;
    private static final int STARTS = 5;

    private final String juicebench;
    private final String godot;
    private final Path scratch;

    private VersusGodot(String juicebench, String godot, Path scratch) {
        this.juicebench = juicebench;
        this.godot = godot;
        this.scratch = scratch;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        VersusGodot versus = new VersusGodot(args[0], args[1], Path.of(args[2]));
        Process windowManager = versus.start("openbox");
        try {
            versus.compareStarts();
            versus.compareWorkloads();
        } finally {
            windowManager.destroy();
        }
    }

    private void compareWorkloads() throws IOException {
        List<JsonNode> ours = new ArrayList<>();
        List<JsonNode> theirs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(printedBy(start(juicebench, "bench", "--json")));
            theirs.add(printedBy(startGodot()));
        }
        for (String key : ours.get(0).propertyNames()) {
            if (ours.get(0).get(key).isNumber()) {
                report(key + ", ms", column(ours, key), column(theirs, key));
            }
        }
    }

    private void compareStarts() throws IOException, InterruptedException {
        double[][] ours = new double[3][STARTS];
        double[][] theirs = new double[2][STARTS];
        // Round -1 fills the caches of both.
        for (int round = -1; round < STARTS; round++) {
            int column = Math.max(0, round);
            FileUtils.deleteDirectory(scratch.resolve("home").toFile());
            Thread.sleep(1000);
            long start = System.nanoTime();
            Process app = start(juicebench);
            awaitMotion(app);
            ours[0][column] = (System.nanoTime() - start) / 1e9;
            for (int scene : new int[] {1, 2, 3, 4, 5, 6}) {
                press("ctrl+" + scene);
            }
            ours[1][column] = peakMegabytes(app);
            press("ctrl+p");
            ours[2][column] = percentOfACore(app);
            end(app);

            start = System.nanoTime();
            Process editor = startGodot("--editor");
            if (editor.inputReader(UTF_8).lines().noneMatch("first frame"::equals)) {
                throw new IOException("Godot's editor did not open");
            }
            theirs[0][column] = (System.nanoTime() - start) / 1e9;
            Thread.sleep(3000);
            theirs[1][column] = peakMegabytes(editor);
            end(editor);
        }
        report("start, s", ours[0], theirs[0]);
        report("peak memory, MB", ours[1], theirs[1]);
        report("paused, % of a core", ours[2], new double[0]);
    }

    /** Until the middle of the screen has shown two different pictures. A window that is still empty has few colours. */
    private void awaitMotion(Process app) throws IOException, InterruptedException {
        try (FileChannel file = FileChannel.open(scratch.resolve("Xvfb_screen0"))) {
            // An XWD file: a header, a colour table, and the pixels.
            ByteBuffer screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            int first = screen.getInt(0) + 12 * screen.getInt(76);
            int line = screen.getInt(48);
            Set<Integer> pictures = new HashSet<>();
            int[] samples = new int[60 * 40];
            while (pictures.size() < 2) {
                if (!app.isAlive()) {
                    throw new IOException(new String(app.getInputStream().readAllBytes(), UTF_8));
                }
                Thread.sleep(20);
                Arrays.setAll(samples, i -> screen.getInt(first + (300 + i / 60 * 8) * line + 4 * (400 + i % 60 * 10)));
                if (Arrays.stream(samples).distinct().count() > 20) {
                    pictures.add(Arrays.hashCode(samples));
                }
            }
        }
    }

    private void press(String keys) throws IOException, InterruptedException {
        start("xdotool", "key", keys).waitFor();
        Thread.sleep(3000);
    }

    private static double peakMegabytes(Process process) throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(
                        StringUtils.substringBetween(status, "VmHWM:", "kB").strip())
                / 1024.0;
    }

    private static double percentOfACore(Process process) throws InterruptedException {
        long before = process.info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(10_000);
        return (process.info().totalCpuDuration().orElseThrow().toMillis() - before) / 100.0;
    }

    private Process startGodot(String... more) throws IOException {
        return start(ArrayUtils.addAll(
                new String[] {
                    godot,
                    "--audio-driver",
                    "Dummy",
                    "--path",
                    scratch.resolve("project").toString()
                },
                more));
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        Stream.of("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")
                .forEach(name -> builder.environment().put(name, scratch.toString()));
        builder.environment()
                .putAll(Map.of(
                        "JUICEBENCH_HOME", scratch.resolve("home").toString(), "STOPWATCH", "1", "vblank_mode", "0"));
        return builder.start();
    }

    private static void end(Process process) throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    private static JsonNode printedBy(Process process) throws IOException {
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new JsonMapper().readTree(printed.substring(printed.indexOf('{'), printed.lastIndexOf('}') + 1));
    }

    private static double[] column(List<JsonNode> rounds, String key) {
        return rounds.stream()
                .filter(round -> round.has(key))
                .mapToDouble(round -> round.get(key).asDouble())
                .toArray();
    }

    private static void report(String what, double[] ours, double[] theirs) {
        System.out.printf(
                Locale.ROOT,
                "%-22s Juicebench %-28s%s%n",
                what,
                spread(ours),
                theirs.length == 0
                        ? ""
                        : String.format(
                                Locale.ROOT, "Godot %-28s%.1fx", spread(theirs), median(theirs) / median(ours)));
    }

    private static String spread(double[] values) {
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        return String.format(Locale.ROOT, "%.3g (%.3g to %.3g)", median(values), range.getMin(), range.getMax());
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
