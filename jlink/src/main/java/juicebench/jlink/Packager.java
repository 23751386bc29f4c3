package juicebench.jlink;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import juicebench.app.Main;
import juicebench.app.store.Build;
import juicebench.shaders.Resources;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.lwjgl.system.Platform;

/** Makes the runtime, the app image round it, and the archive. */
public final class Packager {
    static final String MAIN = AppModule.NAME + "/" + Main.class.getName();

    private final Path checkout;
    private final Path scratch;
    private final Path dist;
    private final List<Path> jars;
    private final List<String> options;

    private Packager(Path checkout, Path target, List<Path> jars) throws IOException {
        this.checkout = checkout;
        this.jars = jars;
        scratch = emptied(target.resolve("packaging"));
        dist = emptied(target.resolve("dist"));
        options = Files.readAllLines(checkout.resolve("scripts/java-options")).stream()
                .filter(line -> line.startsWith("-"))
                .map(option -> option.replace("ALL-UNNAMED", AppModule.NAME))
                .toList();
    }

    /** The arguments are the checkout, the folder to build in, and the app's class path. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<Path> jars =
                Stream.of(args[2].split(File.pathSeparator, -1)).map(Path::of).toList();
        new Packager(Path.of(args[0]), Path.of(args[1]), jars).build();
    }

    private void build() throws IOException, InterruptedException {
        Path runtime = linkRuntime();
        switch (Platform.get()) {
            case WINDOWS -> forWindows(runtime);
            case MACOSX -> forMac(runtime);
            default -> forLinux(runtime);
        }
    }

    private Path linkRuntime() throws IOException, InterruptedException {
        Path module = scratch.resolve("module.jar");
        Path runtime = scratch.resolve("runtime");
        AppModule.build(jars, module);
        Tools.run(
                Tools.jdk("jlink"),
                List.of("--module-path", module),
                List.of("--add-modules", AppModule.NAME),
                List.of("--no-header-files", "--no-man-pages"),
                List.of("--output", runtime));
        SharedClasses.store(runtime, options, scratch);
        return runtime;
    }

    private void forLinux(Path runtime) throws IOException, InterruptedException {
        jpackage("juicebench-start", runtime, Files.write(scratch.resolve("icon.png"), Icons.png()), List.of());
        Path image = Files.move(dist.resolve("juicebench-start"), dist.resolve("juicebench"));
        Path launcher = Files.write(image.resolve("bin/juicebench"), Resources.bytes(Packager.class, "juicebench.sh"));
        Tools.run("chmod", "755", launcher);
        Licences.write(checkout, jars, image.resolve("licences"));
        // With gzip, a package built by JDK 25 passes 70 MB.
        Tools.run(
                "tar",
                "--owner=0",
                "--group=0",
                "--use-compress-program=xz -0 -T0",
                "-cf",
                archive("linux", "tar.xz"),
                "-C",
                dist,
                "juicebench");
        if (DebianPackage.canBuild()) {
            DebianPackage.build(image, scratch, dist);
        }
    }

    /** A Windows program has a console or has none. Typed as "juicebench", the .com is found before the .exe. */
    private void forWindows(Path runtime) throws IOException, InterruptedException {
        Path console = Files.writeString(scratch.resolve("console.properties"), "win-console=true\n");
        jpackage(
                "juicebench",
                runtime,
                Files.write(scratch.resolve("icon.ico"), Icons.ico()),
                List.of("--add-launcher", "console=" + console));
        Path image = dist.resolve("juicebench");
        Files.move(image.resolve("console.exe"), image.resolve("juicebench.com"));
        Files.move(image.resolve("app/console.cfg"), image.resolve("app/juicebench.com.cfg"));
        Licences.write(checkout, jars, image.resolve("licences"));
        Tools.run(
                Tools.jdk("jar"),
                "--create",
                "--no-manifest",
                "--file",
                archive("windows", "zip"),
                "-C",
                dist,
                "juicebench");
    }

    private void forMac(Path runtime) throws IOException, InterruptedException {
        jpackage("juicebench", runtime, Files.write(scratch.resolve("icon.icns"), Icons.icns()), List.of());
        // Beside the bundle, since a change inside would break its signature.
        Licences.write(checkout, jars, dist.resolve("licences"));
        Tools.run("tar", "-czf", archive("macos", "tar.gz"), "-C", dist, "juicebench.app", "licences");
    }

    private void jpackage(String name, Path runtime, Path icon, List<String> more)
            throws IOException, InterruptedException {
        // macOS refuses a version that starts with 0.
        boolean versioned = Platform.get() != Platform.MACOSX || !Build.VERSION.startsWith("0");
        Tools.run(
                Tools.jdk("jpackage"),
                List.of("--type", "app-image"),
                List.of("--name", name),
                List.of("--description", "Juicebench"),
                List.of("--vendor", "The Juicebench authors"),
                versioned ? List.of("--app-version", Build.VERSION) : List.of(),
                List.of("--runtime-image", runtime),
                List.of("--module", MAIN),
                List.of("--java-options", String.join(" ", options)),
                List.of("--icon", icon),
                List.of("--dest", dist),
                more);
    }

    private Path archive(String system, String extension) {
        String processor = Platform.getArchitecture().name().toLowerCase(Locale.ROOT);
        return dist.resolve("juicebench-" + Build.VERSION + "-" + system + "-" + processor + "." + extension);
    }

    private static Path emptied(Path folder) throws IOException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
        return Files.createDirectories(folder);
    }
}
