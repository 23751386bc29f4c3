package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;

/** Reads the peak resident memory of long exports, and of each use of a picture at the size limit. scripts/peak-memory starts it. */
public final class PeakMemory {

    // By the processor time, so that a busy machine gets as far.
    private static final int BUSY_SECONDS_IN_THE_WINDOW = 45;
    private static final List<String> COMMANDS = List.of(
            "export leaf-sway --format sheet --seconds 30 --out short.png",
            "export leaf-sway --format sheet --seconds 64 --out long.png",
            "export leaf-sway --format gif --seconds 30 --out tree.gif",
            "export leaf-sway --format apng --seconds 30 --out tree.png",
            "export leaf-sway --format frames --seconds 30 --out frames",
            "render leaf-sway --out stock.png",
            "render leaf-sway --set leaves=big.png --out leaves.png",
            "render leaf-sway --set leaves=game/big.png --out imported.png",
            "render plain.gdshader --set stage.texture=big.png --out shader.png",
            "render plain.gdshader --texture big.png --out whole-shader.png",
            "render plain.gdshader --texture grain.png --out whole-grain.png",
            "render stack --texture big.png --out stack.png",
            "render stack --texture big.png --grid 8x8 --out cell-stack.png",
            "render big.png --out sprite.png",
            "render screen-shake --set backdrop=big.png --out shake.png",
            "save screen-shake --set backdrop=big.png --out shake.json",
            "save big.png --grid 8x8 --animation all --out cells.json",
            "save leaf-sway --set leaves=big.png --out leaves.json",
            "save plain.gdshader --set stage.texture=big.png --out shader.json",
            "save plain.gdshader --texture grain.png --out grain.json",
            "save stack --texture big.png --out stack.json",
            "save stack --texture big.png --grid 64x64 --out cell-stack.json",
            "export stack.json --format godot --out game-of-whole",
            "export cell-stack.json --format godot --out game-of-cells");
    private static final List<String> IN_THE_WINDOW = List.of(
            "leaf-sway",
            "leaves.json",
            "big.png",
            "cells.json",
            "shader.json",
            "grain.json",
            "stack.json",
            "shake.json");

    private final Path folder;
    private final String launcher;

    private PeakMemory(Path folder, String launcher) {
        this.folder = folder;
        this.launcher = launcher;
    }

    /** Takes an empty folder, the launcher, and perhaps a pattern that a command must contain. */
    public static void main(String[] args) throws IOException, InterruptedException {
        PeakMemory memory = new PeakMemory(Path.of(args[0]), args[1]);
        String wanted = ".*(" + (args.length > 2 ? args[2] : "") + ").*";
        memory.writeFiles();
        for (String command : COMMANDS) {
            if (command.matches(wanted) || command.startsWith("save")) {
                memory.report(command, false);
            }
        }
        for (String target : IN_THE_WINDOW) {
            if (("window " + target).matches(wanted)) {
                memory.report(target, true);
            }
        }
    }

    private void writeFiles() throws IOException {
        Path game = Files.createDirectories(folder.resolve("game"));
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        Files.writeString(folder.resolve("plain.gdshader"), "shader_type canvas_item;\n");
        Files.copy(LargestPictures.writeDisc(folder.resolve("big.png")), game.resolve("big.png"));
        LargestPictures.writeGrain(folder.resolve("grain.png"));
    }

    private void report(String command, boolean inWindow) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(0, launcher);
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .put(
                        "JUICEBENCH_HOME",
                        Files.createTempDirectory(folder, "home").toString());

        Process process = builder.start();
        long kilobytes = 0;
        boolean ended = false;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            kilobytes = Math.max(kilobytes, peakKilobytes(process));
            if (inWindow
                    && process.info()
                            .totalCpuDuration()
                            .filter(busy -> busy.toSeconds() >= BUSY_SECONDS_IN_THE_WINDOW)
                            .isPresent()) {
                process.destroyForcibly().waitFor();
                ended = true;
            }
        }
        if (!ended && process.exitValue() != 0) {
            throw new IllegalStateException(command + ": " + Files.readString(log));
        }
        String sheet = StringUtils.substringAfter(Files.readString(log), "on a sheet of ")
                .lines()
                .findFirst()
                .orElse("");
        System.out.printf(
                Locale.ROOT, "%5d MB  %s%s  %s%n", kilobytes / 1024, inWindow ? "the window on " : "", command, sheet);
    }

    private static long peakKilobytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            return status.contains("VmHWM:")
                    ? Long.parseLong(
                            StringUtils.substringBetween(status, "VmHWM:", "kB").strip())
                    : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
