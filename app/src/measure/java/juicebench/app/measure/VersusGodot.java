package juicebench.app.measure;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.Catalogue;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the package and Godot in turns, and watches both from outside. scripts/versus-godot starts it. */
public final class VersusGodot {
    private static final int ROUNDS = 3;
    private static final int STARTS = 3;
    private static final int UNIFORMS = 1024;

    private final String juicebench;
    private final String godot;
    private final Path scratch;
    private final ByteBuffer screen;

    private VersusGodot(String juicebench, String godot, Path scratch) throws IOException {
        this.juicebench = juicebench;
        this.godot = godot;
        this.scratch = scratch;
        try (FileChannel file = FileChannel.open(scratch.resolve("Xvfb_screen0"))) {
            screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        VersusGodot versus = new VersusGodot(args[0], args[1], Path.of(args[2]));
        Process windowManager = versus.start("openbox");
        try {
            versus.compareStarts();
            versus.reportManyUniforms(100);
            versus.reportManyUniforms(UNIFORMS);
            if (!ArrayUtils.contains(args, "--window")) {
                versus.compareWorkloads();
            }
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
        report("  against tight GDScript", column(ours, "chain_10000"), column(theirs, "chain_10000_tight"));
    }

    private void compareStarts() throws IOException, InterruptedException {
        double[][] ours = new double[3][STARTS];
        double[][] theirs = new double[2][STARTS];
        double[][] switches = new double[Catalogue.SCENES.size()][STARTS];
        // Round -1 fills the caches of both.
        for (int round = -1; round < STARTS; round++) {
            int column = Math.max(0, round);
            FileUtils.deleteDirectory(scratch.resolve("home").toFile());
            Thread.sleep(1000);
            long start = System.nanoTime();
            Process app = start(juicebench);
            awaitMotion(app);
            ours[0][column] = (System.nanoTime() - start) / 1e9;
            Thread.sleep(2000);
            for (int scene = 1; scene < switches.length; scene++) {
                switches[scene][column] = millisToSwitch(app, scene + 1);
            }
            Thread.sleep(3000);
            ours[1][column] = peakMegabytes(app);
            start("xdotool", "key", "ctrl+p");
            Thread.sleep(2000);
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
        for (int scene = 1; scene < switches.length; scene++) {
            report("to " + Catalogue.ids().get(scene) + ", ms", switches[scene], new double[0]);
        }
    }

    /** Those that are used also cost the driver's compiler. Moving colours fill the scene, so that its start is seen. */
    private void reportManyUniforms(int used) throws IOException, InterruptedException {
        StringBuilder code =
                new StringBuilder("shader_type canvas_item;\nuniform sampler2D screen : hint_screen_texture;\n");
        // The screen is one of them.
        IntStream.range(1, UNIFORMS).forEach(i -> code.append("uniform float u" + i + " : hint_range(0, 1) = 0.5;\n"));
        code.append("void fragment() {\n\tfloat sum = 0.0;\n");
        IntStream.range(1, used).forEach(i -> code.append("\tsum += u" + i + ";\n"));
        code.append("\tCOLOR = vec4(fract(UV + TIME), fract(sum) + texture(screen, SCREEN_UV).b, 1.0);\n}\n");
        Path shader = Files.writeString(scratch.resolve("many.gdshader"), code);
        double[][] ours = new double[2][STARTS];
        for (int round = 0; round < STARTS; round++) {
            FileUtils.deleteDirectory(scratch.resolve("home").toFile());
            Thread.sleep(1000);
            long start = System.nanoTime();
            Process app = start(juicebench, shader.toString());
            awaitMotion(app);
            ours[0][round] = (System.nanoTime() - start) / 1e9;
            Thread.sleep(4000);
            ours[1][round] = peakMegabytes(app);
            end(app);
        }
        report(UNIFORMS + " uniforms, s", ours[0], new double[0]);
        report("  " + used + " used, peak MB", ours[1], new double[0]);
    }

    /** Until the screen has shown two different pictures. A window that is still empty has few colours. */
    private void awaitMotion(Process app) throws IOException, InterruptedException {
        Set<Integer> pictures = new HashSet<>();
        while (pictures.size() < 2) {
            int[] samples = look(app);
            if (Arrays.stream(samples).distinct().count() > 20) {
                pictures.add(Arrays.hashCode(samples));
            }
        }
    }

    /** From the key until nine tenths of the picture are new. */
    private double millisToSwitch(Process app, int scene) throws IOException, InterruptedException {
        Thread.sleep(3000);
        int[] before = look(app);
        long start = System.nanoTime();
        start("xdotool", "key", "--delay", "0", "ctrl+" + scene);
        while (true) {
            int[] now = look(app);
            if (IntStream.range(0, now.length).filter(i -> now[i] != before[i]).count() > 0.9 * now.length) {
                return (System.nanoTime() - start) / 1e6;
            }
        }
    }

    /** Some pixels from the middle of the scene, a moment from now. */
    private int[] look(Process app) throws IOException, InterruptedException {
        if (!app.isAlive()) {
            throw new IOException(new String(app.getInputStream().readAllBytes(), UTF_8));
        }
        Thread.sleep(10);
        // An XWD file: a header, a colour table, and the pixels.
        int first = screen.getInt(0) + 12 * screen.getInt(76);
        int line = screen.getInt(48);
        return IntStream.range(0, 30 * 20)
                .map(i -> screen.getInt(first + (250 + i / 30 * 16) * line + 4 * (400 + i % 30 * 20)))
                .toArray();
    }

    private static double peakMegabytes(Process process) throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(
                        StringUtils.substringBetween(status, "VmHWM:", "kB").strip())
                / 1024.0;
    }

    private static double percentOfACore(Process process) throws InterruptedException {
        long before = process.info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(5000);
        return (process.info().totalCpuDuration().orElseThrow().toMillis() - before) / 50.0;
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
