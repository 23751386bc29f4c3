package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.application.Platform;
import juicebench.app.measure.SampleGame;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.workspace.Workspace;

/** Has a {@link SimulatedUser} work the window, and fails on any fault or growth. scripts/endurance starts it. */
public final class Endurance {
    private Endurance() {}

    /** The arguments are a scratch folder, the minutes and the seed. */
    public static void main(String[] args) throws IOException {
        Home home = new Home(Path.of(args[0], "home"));
        SampleGame game = SampleGame.writeTo(Path.of(args[0], "game"));
        ErrorLog.captureWarnings(home);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> ErrorLog.record(home, fault));
        Platform.startup(() -> {});
        boolean flat = false;
        try {
            Random random = new Random(Long.parseLong(args[2]));
            WindowDriver driver = onFx(() -> new WindowDriver(home, random));
            flat = run(new SimulatedUser(driver, game, random), driver.workspace, home, Integer.parseInt(args[1]));
        } catch (RuntimeException stuck) {
            ErrorLog.record(home, stuck);
        }
        boolean faultless = !Files.exists(home.log());
        System.out.println(faultless ? "No fault was logged." : Files.readString(home.log()));
        System.exit(flat && faultless ? 0 : 1);
    }

    private static boolean run(SimulatedUser user, Workspace workspace, Home home, int minutes) {
        List<Gauge> gauges = List.of(
                new Gauge("heap MB", 5, ResourceUse::heapMegabytes),
                new Gauge("native MB", 15, ResourceUse::nativeMegabytes),
                new Gauge("threads", 1, ResourceUse::threads),
                new Gauge("GL objects", 0, () -> ResourceUse.glObjects(workspace.playback)));
        long launch = System.nanoTime();
        user.warmUp();
        settle(user);
        ClassSizes warm = ClassSizes.now();
        long start = System.nanoTime();
        System.out.println("Warmed up in " + TimeUnit.NANOSECONDS.toSeconds(start - launch) + " s.");
        for (int minute = 1; minute <= minutes; minute++) {
            // At least half a minute, however long the last reading took.
            long end = Math.max(
                    start + TimeUnit.MINUTES.toNanos(minute), System.nanoTime() + TimeUnit.SECONDS.toNanos(30));
            while (System.nanoTime() < end) {
                user.doSomething();
            }
            settle(user);
            System.out.println("minute " + minute + ":   "
                    + gauges.stream().map(Gauge::read).collect(Collectors.joining("   "))
                    + (Files.exists(home.log()) ? "   A fault is in " + home.log() : ""));
        }
        System.out.println(user.summary());
        gauges.forEach(gauge -> System.out.println(gauge.verdict()));
        boolean flat = gauges.stream().allMatch(Gauge::isFlat);
        if (!flat) {
            System.out.print(ClassSizes.now().growthSince(warm));
        }
        return flat && user.hasApplied();
    }

    /** Each reading is of the same frame, with the same garbage: none. */
    private static void settle(SimulatedUser user) {
        user.returnToStart();
        // JavaFX lets go of a texture only when it paints after the texture's picture has been collected.
        for (int time = 0; time < 2; time++) {
            collect();
            user.playAndRewind();
        }
        // Java trims the native heap every 5 s.
        pause(5500);
        collect();
    }

    /** Java skips a collection that is asked for while native code holds an array. */
    private static void collect() {
        GarbageCollectorMXBean full = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().equals("MarkSweepCompact"))
                .findFirst()
                .orElseThrow();
        for (long before = full.getCollectionCount(); full.getCollectionCount() == before; ) {
            System.gc();
        }
    }
}
