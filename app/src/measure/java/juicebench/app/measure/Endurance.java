package juicebench.app.measure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.application.Platform;
import juicebench.app.engine.Engine;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.lwjgl.opengl.GL33C;

/** Lets a {@link Monkey} loose, and fails on any fault or growth. scripts/endurance starts it. */
public final class Endurance {
    private static final int SAMPLES = 20;

    /** One thing that must not grow, and by how much its last quarter may lie above its third. */
    private record Gauge(String name, double slack, DoubleSupplier reading, List<Double> readings) {
        Gauge(String name, double slack, DoubleSupplier reading) {
            this(name, slack, reading, new ArrayList<>());
        }

        double growth() {
            return median(SAMPLES * 3 / 4) - median(SAMPLES / 2);
        }

        private double median(int from) {
            return readings.subList(from, from + SAMPLES / 4).stream()
                    .sorted()
                    .toList()
                    .get(SAMPLES / 8);
        }
    }

    private Endurance() {}

    public static void main(String[] args) {
        Home home = new Home(Path.of(args[0], "home"));
        ErrorLog.captureWarnings(home);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> ErrorLog.record(home, fault));
        Platform.startup(() -> {});
        boolean flat = false;
        try {
            flat = run(Monkey.onFx(() -> new Monkey(home, Long.parseLong(args[2]))), Double.parseDouble(args[1]));
        } catch (RuntimeException stuck) {
            ErrorLog.record(home, stuck);
        }
        boolean faultless = !Files.exists(home.log());
        System.out.println(faultless ? "No fault was logged." : Failable.call(() -> Files.readString(home.log())));
        System.exit(flat && faultless ? 0 : 1);
    }

    private static boolean run(Monkey monkey, double minutes) {
        Runtime java = Runtime.getRuntime();
        List<Gauge> gauges = List.of(
                new Gauge("heap MB", 5, () -> (java.totalMemory() - java.freeMemory()) / 1048576.0),
                new Gauge("native MB", 15, () -> status("VmRSS") / 1024 - residentHeapMegabytes()),
                new Gauge("threads", 1, () -> status("Threads")),
                new Gauge(
                        "GL objects",
                        0,
                        () -> glObjects(monkey.workspace().playback.engine())));
        monkey.visitEverything();
        long start = System.nanoTime();
        for (int sample = 1; sample <= SAMPLES; sample++) {
            while ((System.nanoTime() - start) / 60e9 < minutes * sample / SAMPLES) {
                monkey.doSomething();
            }
            // Each sample is of the same scene, with the same garbage: none.
            monkey.goHome();
            // Twice, since JavaFX lets go of a texture only after its picture has been collected.
            for (int time = 0; time < 2; time++) {
                Monkey.pause(500);
                System.gc();
            }
            for (Gauge gauge : gauges) {
                gauge.readings().add(gauge.reading().getAsDouble());
                System.out.printf(
                        Locale.ROOT,
                        "%s %.1f   ",
                        gauge.name(),
                        gauge.readings().get(sample - 1));
            }
            System.out.println(Monkey.onFx(
                    () -> List.copyOf(monkey.workspace().notices.problems().get())));
        }
        System.out.println(monkey.done);
        gauges.forEach(gauge -> System.out.printf(
                Locale.ROOT, "%s grew by %.1f, of %.0f allowed%n", gauge.name(), gauge.growth(), gauge.slack()));
        return gauges.stream().allMatch(gauge -> gauge.growth() <= gauge.slack());
    }

    private static double status(String field) {
        String status = Failable.call(() -> Files.readString(Path.of("/proc/self/status")));
        return Double.parseDouble(StringUtils.getDigits(StringUtils.substringBetween(status, field + ":", "\n")));
    }

    /** With compressed pointers, the heap is all that is mapped below 32 GB. */
    private static double residentHeapMegabytes() {
        return Pattern.compile("(?ms)^(\\p{XDigit}+)-.*?^Rss: +(\\d+)")
                        .matcher(Failable.call(() -> Files.readString(Path.of("/proc/self/smaps"))))
                        .results()
                        .filter(mapping ->
                                Long.compareUnsigned(Long.parseUnsignedLong(mapping.group(1), 16), 32L << 30) < 0)
                        .mapToLong(mapping -> Long.parseLong(mapping.group(2)))
                        .sum()
                / 1024.0;
    }

    /** The engine hands out each tick's sounds on its own thread, where its context is current. */
    private static double glObjects(Engine engine) {
        List<IntPredicate> kinds = List.of(
                GL33C::glIsTexture,
                GL33C::glIsFramebuffer,
                GL33C::glIsRenderbuffer,
                GL33C::glIsBuffer,
                GL33C::glIsProgram,
                GL33C::glIsShader,
                GL33C::glIsVertexArray);
        CompletableFuture<Long> count = new CompletableFuture<>();
        engine.onSounds(sounds -> {
            if (!count.isDone()) {
                count.complete(kinds.stream()
                        .mapToLong(
                                kind -> IntStream.range(1, 500_000).filter(kind).count())
                        .sum());
            }
        });
        return (double) count.orTimeout(1, TimeUnit.MINUTES).join();
    }
}
