package juicebench.app.measure;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_X;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;

/** Reads the peak resident memory of long exports, and of each use of a picture at the size limit. scripts/peak-memory starts it. */
public final class PeakMemory {

    // By the processor time, so that a busy machine gets as far.
    private static final int BUSY_SECONDS_TO_OPEN = 25;
    private static final int BUSY_SECONDS_FOR_A_TOOL = 6;
    private static final int LONGEST_WAIT_FOR_A_TOOL_SECONDS = 12;
    private static final List<String> COMMANDS = List.of(
            "export leaf-sway --format sheet --seconds 30 --out short.png",
            "export leaf-sway --format sheet --seconds 64 --out long.png",
            "export leaf-sway --format gif --seconds 30 --out tree.gif",
            "export leaf-sway --format apng --seconds 30 --out tree.png",
            "export leaf-sway --format frames --seconds 30 --out frames",
            "render leaf-sway --out stock.png",
            "render leaf-sway --set leaves=big.png --out leaves.png",
            "render leaf-sway --set leaves=game/big.png --out imported.png",
            "render leaf-sway --set leaves=usual.jpg --out usual.png",
            "render leaf-sway --set leaves=progressive.jpg --out progressive.png",
            "render plain.gdshader --set stage.texture=big.png --out shader.png",
            "render plain.gdshader --texture big.png --out whole-shader.png",
            "render plain.gdshader --texture grain.png --out whole-grain.png",
            "render stack --texture big.png --out stack.png",
            "render stack --texture big.png --grid 8x8 --out cell-stack.png",
            "render big.png --out sprite.png",
            "render screen-shake --set backdrop=big.png --out shake.png",
            "render mirror.gdshader --texture big.png --out mirror.png",
            "export plain.gdshader --texture grain.png --format gif --seconds 0.1 --out grain.gif",
            "export plain.gdshader --texture grain.png --format apng --seconds 0.1 --out grain-a.png",
            "export plain.gdshader --texture big.png --format frames --transparent --seconds 0.1 --out discs",
            "export big.png --format sheet --seconds 0.03 --out sprite-sheet.png",
            "save screen-shake --set backdrop=big.png --out shake.json",
            "save big.png --grid 8x8 --animation all --out cells.json",
            "save leaf-sway --set leaves=big.png --out leaves.json",
            "save plain.gdshader --set stage.texture=big.png --out shader.json",
            "save plain.gdshader --texture grain.png --out grain.json",
            "save stack --texture big.png --out stack.json",
            "save stack --preset Death --texture big.png --out death.json",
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
            "death.json",
            "shake.json");

    // Inspect and ghosts; Variations; Compare; Export. Each is closed before the next.
    private static final List<List<Integer>> TOOL_KEYS = List.of(
            List.of(VK_CONTROL, VK_I),
            List.of(VK_CONTROL, VK_SHIFT, VK_G),
            List.of(VK_CONTROL, VK_I),
            List.of(VK_CONTROL, VK_J),
            List.of(VK_ESCAPE),
            List.of(VK_CONTROL, VK_K),
            List.of(VK_CONTROL, VK_K),
            List.of(VK_CONTROL, VK_SHIFT, VK_X));

    private final Path folder;
    private final String launcher;

    private PeakMemory(Path folder, String launcher) {
        this.folder = folder;
        this.launcher = launcher;
    }

    /** Takes an empty folder, the launcher, and perhaps a pattern that a command must contain. */
    public static void main(String[] args) throws IOException, InterruptedException, AWTException {
        PeakMemory memory = new PeakMemory(Path.of(args[0]), args[1]);
        String wanted = ".*(" + (args.length > 2 ? args[2] : "") + ").*";
        memory.writeFiles();
        for (String command : COMMANDS) {
            if (command.matches(wanted) || command.startsWith("save")) {
                memory.reportCommand(command);
            }
        }
        for (String target : IN_THE_WINDOW) {
            if (("window " + target).matches(wanted)) {
                memory.reportWindow(target);
            }
        }
    }

    private void writeFiles() throws IOException {
        Path game = Files.createDirectories(folder.resolve("game"));
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        Files.writeString(folder.resolve("plain.gdshader"), "shader_type canvas_item;\n");
        Files.writeString(folder.resolve("mirror.gdshader"), """
                shader_type canvas_item;
                uniform sampler2D screen : hint_screen_texture;
                void fragment() { COLOR += texture(screen, 1.0 - SCREEN_UV); }
                """);
        Files.copy(LargestPictures.writeDisc(folder.resolve("big.png")), game.resolve("big.png"));
        LargestPictures.writeGrain(folder.resolve("grain.png"));
        LargestPictures.writeJpeg(folder.resolve("usual.jpg"), false);
        LargestPictures.writeJpeg(folder.resolve("progressive.jpg"), true);
    }

    private void reportCommand(String command) throws IOException, InterruptedException {
        Process process = start(command);
        long kilobytes = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            kilobytes = Math.max(kilobytes, peakKilobytes(process));
        }
        String log = Files.readString(log());
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command + ": " + log);
        }
        String sheet = StringUtils.substringAfter(log, "on a sheet of ")
                .lines()
                .findFirst()
                .orElse("");
        print(kilobytes, command + "  " + sheet);
    }

    private void reportWindow(String target) throws IOException, InterruptedException, AWTException {
        Process process = start(target);
        try {
            awaitWork(process, BUSY_SECONDS_TO_OPEN, Integer.MAX_VALUE);
            print(peakKilobytes(process), "the window on " + target);
            Robot robot = new Robot();
            robot.mouseMove(700, 400);
            for (List<Integer> keys : TOOL_KEYS) {
                int[] before = toolButtons(robot);
                keys.forEach(robot::keyPress);
                keys.forEach(robot::keyRelease);
                awaitWork(process, BUSY_SECONDS_FOR_A_TOOL, LONGEST_WAIT_FOR_A_TOOL_SECONDS);
                if (keys.contains(VK_I) && Arrays.equals(before, toolButtons(robot))) {
                    throw new IllegalStateException("The keys do not reach the window");
                }
            }
            print(peakKilobytes(process), "and then each of its tools");
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** The top of the screen, which has nothing that moves by itself. */
    private static int[] toolButtons(Robot robot) {
        Rectangle top = new Rectangle(1600, 100);
        return robot.createScreenCapture(top).getRGB(0, 0, top.width, top.height, null, 0, top.width);
    }

    private void awaitWork(Process process, int busySeconds, int mostSeconds) throws IOException, InterruptedException {
        long goal = busySeconds(process) + busySeconds;
        for (int waited = 0; waited < mostSeconds && busySeconds(process) < goal; waited++) {
            if (process.waitFor(1, TimeUnit.SECONDS)) {
                throw new IllegalStateException("The window has ended: " + Files.readString(log()));
            }
        }
    }

    private static long busySeconds(Process process) {
        return process.info().totalCpuDuration().map(Duration::toSeconds).orElse(0L);
    }

    private Process start(String command) throws IOException {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(0, launcher);
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
        builder.environment()
                .put(
                        "JUICEBENCH_HOME",
                        Files.createTempDirectory(folder, "home").toString());
        return builder.start();
    }

    private Path log() {
        return folder.resolve("log.txt");
    }

    private static void print(long kilobytes, String work) {
        System.out.printf(Locale.ROOT, "%5d MB  %s%n", kilobytes / 1024, work);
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
