package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import juicebench.scenes.file.Json;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Assumptions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Programs that are not ours, which judge what we export. In CI a missing one fails the test, and elsewhere skips it. */
final class Outside {
    private static final String PYTHON = "/usr/bin/python3";

    /** As Pillow plays it. */
    record Animation(List<Bitmap> frames, List<Double> millis, int repeats) {}

    /** What Godot printed, and what its script wrote to measured.json. */
    record Run(String log, JsonNode measured) {
        /** An empty project warns of V-Sync under Xvfb. */
        List<String> faults() {
            return log.lines()
                    .filter(line -> line.matches("(?i).*(error|warning).*") && !line.contains("V-Sync"))
                    .toList();
        }
    }

    private Outside() {}

    static Animation decode(Path file) throws IOException, InterruptedException {

        Path folder = Files.createTempDirectory(file.getParent(), "decoded");
        List<Double> numbers = python(folder, """
                import sys
                from PIL import Image, ImageSequence
                animation = Image.open(sys.argv[1])
                print(animation.info["loop"])
                for index, frame in enumerate(ImageSequence.Iterator(animation)):
                    frame.convert("RGBA").save(f"{index}.png", compress_level=1)
                    print(frame.info["duration"])
                """, file.toString())
                .lines()
                .map(Double::valueOf)
                .toList();
        List<Bitmap> frames = new ArrayList<>();
        for (int index = 0; index < numbers.size() - 1; index++) {
            frames.add(PictureFiles.read(folder.resolve(index + ".png")));
        }
        return new Animation(
                frames, numbers.subList(1, numbers.size()), numbers.get(0).intValue());
    }

    /** Runs a script that uses Pillow, and returns what it printed. */
    static String python(Path folder, String... scriptAndArguments) throws IOException, InterruptedException {
        require(Files.exists(Path.of("/usr/lib/python3/dist-packages/PIL")), "Pillow");
        return run(folder, ArrayUtils.addAll(new String[] {PYTHON, "-c"}, scriptAndArguments));
    }

    /** Returns all that it printed. */
    static String godot(Path project, String... arguments) throws IOException, InterruptedException {
        String godot = System.getenv().getOrDefault("GODOT4", "");
        require(!godot.isEmpty(), "Godot 4");
        return run(
                project,
                Stream.concat(Stream.of(godot, "--audio-driver", "Dummy", "--path", "."), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** Imports the game, and runs one of its scripts at fixed ticks for at most so many frames. */
    static Run drive(Path game, String script, int frames, String... arguments)
            throws IOException, InterruptedException {
        String log = godot(game, "--headless", "--import")
                + godot(
                        game,
                        ArrayUtils.addAll(
                                arguments,
                                "--fixed-fps",
                                "60",
                                "--disable-vsync",
                                "--quit-after",
                                String.valueOf(frames),
                                "--script",
                                script));
        assertThat(game.resolve("measured.json")).as(log).exists();
        return new Run(
                log, new JsonMapper().readTree(game.resolve("measured.json").toFile()));
    }

    private static void require(boolean present, String what) {
        Assumptions.assumeTrue(present || System.getenv("CI") != null, what + " is missing");
        assertThat(present).as(what + " is there").isTrue();
    }

    private static String run(Path folder, String... command) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(folder.getParent(), "outside");
        Path log = scratch.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Stream.of("XDG_DATA_HOME", "XDG_CONFIG_HOME")
                .forEach(name -> builder.environment().put(name, scratch.toString()));
        // Each launch would otherwise build Godot's help and compile its shaders again.
        builder.environment().put("XDG_CACHE_HOME", System.getenv().getOrDefault("GODOT_CACHE", scratch.toString()));
        // Mesa takes longer to optimise Godot's shaders than to run them for a few small frames.
        builder.environment().put("GALLIVM_PERF", "nopt");
        Process process = builder.start();
        // A script that fails leaves Godot running.
        boolean ended = process.waitFor(3, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertThat(ended && process.exitValue() == 0).as(Files.readString(log)).isTrue();
        return Files.readString(log);
    }

    /** Has real Godot do the jobs that judge.gd knows, with no error. Returns what it printed. */
    static String judged(Path game, List<Map<String, Object>> jobs) throws IOException, InterruptedException {
        Files.writeString(game.resolve("jobs.json"), Json.oneLine(jobs));
        godot(game, "--headless", "--import");
        String log = godot(
                game,
                "--rendering-method",
                "gl_compatibility",
                "--fixed-fps",
                "60",
                "--disable-vsync",
                "--resolution",
                "64x64",
                "--script",
                "judge.gd");
        assertThat(log.lines()
                        .filter(line -> line.contains("ERROR") && !line.matches(".*(leaked|still in use|at exit).*")))
                .isEmpty();
        return log;
    }
}
