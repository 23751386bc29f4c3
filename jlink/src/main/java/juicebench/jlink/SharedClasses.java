package juicebench.jlink;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import juicebench.scenes.Catalogue;
import org.apache.commons.lang3.StringUtils;

/** Watches which classes the app loads, and stores them ready parsed in the runtime. */
final class SharedClasses {
    private static final int QUIET_SECONDS = 3;

    private final Path java;
    private final List<String> options;
    private final Path scratch;
    private final Set<String> loaded = new LinkedHashSet<>();

    private SharedClasses(Path runtime, List<String> options, Path scratch) {
        java = runtime.resolve("bin/java");
        this.options = options;
        this.scratch = scratch;
    }

    static void store(Path runtime, List<String> options, Path scratch) throws IOException, InterruptedException {
        SharedClasses classes = new SharedClasses(runtime, options, scratch);
        classes.watch();
        // These have the editors and the panels that the first scene lacks.
        classes.watch("flying-leaves");
        classes.watch("stack");
        classes.watch("trace", "rigid-player", "--seconds", "0.1");
        for (String scene : Catalogue.ids()) {
            classes.watch("render", scene, "--out", scene + ".png");
        }
        Path list = Files.write(scratch.resolve("classes.txt"), classes.loaded);
        Tools.run(
                classes.java,
                options,
                "-Xlog:all=error",
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-m",
                Packager.MAIN);
    }

    /** Runs until it ends or loads nothing more. With no display or no OpenGL it gets less far, which only costs speed. */
    private void watch(String... arguments) throws IOException, InterruptedException {
        Path list = Files.createTempFile(scratch, "loaded", ".txt");
        ProcessBuilder app = Tools.command(
                java, options, "-XX:DumpLoadedClassList=" + list, "-m", Packager.MAIN, List.of(arguments));
        app.environment().put("JUICEBENCH_HOME", scratch.resolve("home").toString());
        Process process = app.directory(scratch.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        long before = -1;
        while (!process.waitFor(QUIET_SECONDS, TimeUnit.SECONDS) && Files.size(list) > before) {
            before = Files.size(list);
        }
        process.destroy();
        process.waitFor();
        // The numbers mean nothing in another run's list, and classes from other loaders cannot be stored.
        // The last line may have been cut short.
        StringUtils.substringBeforeLast(Files.readString(list), "\n")
                .lines()
                .filter(line -> !line.contains(" source: "))
                // To store a lambda for one of LWJGL's callbacks, Java 25 loads native code, and then cannot store
                // that.
                .filter(line -> !(line.startsWith("@") && line.contains("org/lwjgl")))
                .forEach(line -> loaded.add(line.replaceFirst(" id: \\d+$", "")));
    }
}
