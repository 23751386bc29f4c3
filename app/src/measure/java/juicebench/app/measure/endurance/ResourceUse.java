package juicebench.app.measure.endurance;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import juicebench.app.measure.WindowThread;
import juicebench.app.workspace.play.Playback;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.lwjgl.opengl.GL33C;

/** Reads what this process holds, on Linux. */
final class ResourceUse {
    /** The sizes are in kB. */
    private record Mapping(long start, String name, long size, long resident) {}

    private ResourceUse() {}

    /** As the last collection left it. */
    static double heapMegabytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum()
                / 1048576.0;
    }

    /**
     * Without mapped files, such as libraries, which the system drops and reads again as it likes. Two pools of a fixed
     * size count as full, since they fill for hours and cannot leak: Java's for compiled code, and cairo's for the
     * images that it shares with X. A second pool would show.
     */
    static double nativeMegabytes() {
        return (status("RssAnon") + status("RssShmem")) / 1024
                - megabytesOf(ResourceUse::isJavaHeap, Mapping::resident)
                + megabytesOf(
                        mapping -> mapping.name().startsWith("/SYSV"), mapping -> mapping.size() - mapping.resident())
                + roomForCodeMegabytes();
    }

    private static double roomForCodeMegabytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getName().startsWith("Code"))
                        .mapToLong(pool ->
                                pool.getUsage().getMax() - pool.getUsage().getCommitted())
                        .sum()
                / 1048576.0;
    }

    static double threads() {
        return status("Threads");
    }

    private static double status(String field) {
        String status = Failable.call(() -> Files.readString(Path.of("/proc/self/status")));
        return Double.parseDouble(StringUtils.getDigits(StringUtils.substringBetween(status, field + ":", "\n")));
    }

    /** With compressed pointers, the heap is all that is mapped below 32 GB. */
    private static boolean isJavaHeap(Mapping mapping) {
        return Long.compareUnsigned(mapping.start(), 32L << 30) < 0;
    }

    private static double megabytesOf(Predicate<Mapping> which, ToLongFunction<Mapping> kilobytes) {
        return Pattern.compile("(?ms)^(\\p{XDigit}+)-(?:\\S+ +){5}([^\\n]*)\\nSize: +(\\d+).*?^Rss: +(\\d+)")
                        .matcher(Failable.call(() -> Files.readString(Path.of("/proc/self/smaps"))))
                        .results()
                        .map(found -> new Mapping(
                                Long.parseUnsignedLong(found.group(1), 16),
                                found.group(2),
                                Long.parseLong(found.group(3)),
                                Long.parseLong(found.group(4))))
                        .filter(which)
                        .mapToLong(kilobytes)
                        .sum()
                / 1024.0;
    }

    /** Those of the paused frame. It plays on, since a tick's sounds are handed out where the engine's context is current. */
    static double glObjects(Playback playback) {
        List<IntPredicate> kinds = List.of(
                GL33C::glIsTexture,
                GL33C::glIsFramebuffer,
                GL33C::glIsRenderbuffer,
                GL33C::glIsBuffer,
                GL33C::glIsProgram,
                GL33C::glIsShader,
                GL33C::glIsVertexArray);
        CompletableFuture<Long> count = new CompletableFuture<>();
        playback.engine().onSounds(sounds -> {
            if (!count.isDone()) {
                count.complete(kinds.stream()
                        .mapToLong(
                                kind -> IntStream.range(1, 500_000).filter(kind).count())
                        .sum());
            }
        });
        WindowThread.onFx(() -> playback.playing.set(true));
        return (double) count.orTimeout(3, TimeUnit.MINUTES).join();
    }
}
