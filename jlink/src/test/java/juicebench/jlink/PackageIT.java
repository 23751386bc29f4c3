package juicebench.jlink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javax.imageio.ImageIO;
import juicebench.app.engine.StillRenderer;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Linux archive, unpacked outside the checkout and run with no Java, and nothing else, on the PATH. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class PackageIT {
    private static final Path DIST = Path.of("target/dist").toAbsolutePath();

    @TempDir
    static Path scratch;

    private static Path image;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(scratch.resolve("Meine Spiele é"));
        // With new times on the files, as a plain copy has.
        Tools.run("tar", "--touch", "-xf", product(".tar.xz"), "-C", folder);
        image = folder.resolve("juicebench");
    }

    @ParameterizedTest
    @MethodSource("juicebench.scenes.Catalogue#ids")
    void itRendersTheSceneAsTheSourcesDoAndSaysNothing(String id) throws Exception {
        assertThat(Tools.run(app("render", id, "--time", "0.5", "--out", id + " é.png")))
                .isEmpty();
        assertThat(PictureFiles.read(scratch.resolve(id + " é.png")).pixels())
                .isEqualTo(fromSources(id, 30).pixels());
    }

    @Test
    void itExportsAGifAndAGodotFolder() throws IOException, InterruptedException {
        Tools.run(app("export", "leaf-sway", "--format", "gif", "--seconds", "0.1", "--out", "tree.gif"));
        Tools.run(app("export", "squirmer", "--format", "godot", "--out", "game"));

        assertThat(Files.readAllBytes(scratch.resolve("tree.gif"))).startsWith('G', 'I', 'F');
        assertThat(scratch.resolve("game/squirmer/worm.gd")).content().contains("func step(");
    }

    /** Each of these formats has a library of its own, and so have the lines that apply prints. */
    @Test
    void itOpensSvgAndWebpAndWritesIntoAScene() throws IOException, InterruptedException {
        Files.writeString(scratch.resolve("dot.svg"), """
                <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
                <circle cx="4" cy="4" r="4" fill="#12ab34"/><text y="6">hidden</text></svg>""");
        assertThat(Tools.run(app("render", "dot.svg", "--out", "svg.png"))).isEmpty();
        assertThat(PictureFiles.read(scratch.resolve("svg.png")).pixel(4, 4)).isEqualTo(0xff12ab34);

        Path webp = scratch.resolve("dot.webp");
        ImageIO.write(ImageIO.read(scratch.resolve("svg.png").toFile()), "webp", webp.toFile());
        assertThat(Tools.run(app("render", webp.toString(), "--out", "webp.png")))
                .isEmpty();
        assertThat(PictureFiles.read(scratch.resolve("webp.png")).pixel(4, 4))
                .isEqualTo(PictureFiles.read(webp).pixel(4, 4));

        Files.writeString(
                scratch.resolve("dot.tscn"), "[gd_scene format=3]\n\n[node name=\"Dot\" type=\"Sprite2D\"]\n");
        assertThat(Tools.run(app("apply", "dot.tscn", "--set", "flip_h=true"))).contains("flip_h = true");
    }

    @Test
    void itsWindowShowsTheSceneAndSaysNothing() throws IOException, InterruptedException {
        // The palette view has flat colours, and the sand's is in no thumbnail.
        int sand = 0xff12ab34;
        Path said = scratch.resolve("said.txt");
        Process window = app("rigid-player", "--set", "view=palette", "--set", "swatch.sand=#12ab34")
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        Platform.startup(() -> {});
        try {
            while (areaOnScreen(sand) < 10_000) {
                assertThat(window.isAlive()).as(Files.readString(said)).isTrue();
                Thread.sleep(300);
            }
            // Before the signal, at which JavaFX sometimes reports a frame that it could no longer draw.
            assertThat(said).content().isEmpty();
            assertThat(scratch.resolve("home/juicebench.log")).doesNotExist();
        } finally {
            window.destroy();
            window.waitFor();
            Platform.exit();
        }
    }

    @Test
    void itStillSharesItsOwnClassesAndJavaFxsAfterTheMove() throws IOException, InterruptedException {
        Path java = image.resolve("lib/runtime/bin/java");
        assertThat(Tools.run(java, "-XX:+UseSerialGC", "-Xlog:class+load", "-m", Packager.MAIN, "list"))
                .contains("juicebench.app.Main source: shared objects file");
        assertThat(Path.of("target/packaging/classes.txt")).content().contains("javafx/scene/control/Slider");
    }

    @Test
    void theArchiveIsSmallAndHasTheLicencesAndOnlyLinuxsNatives() throws IOException, InterruptedException {
        assertThat(Files.size(product(".tar.xz"))).isLessThan(70_000_000);
        assertThat(image.resolve("licences/THIRD-PARTY.txt")).content().contains("Bullet Physics", "OpenJFX");
        assertThat(image.resolve("licences/texts/Zlib.txt")).content().contains("Altered source versions");
        assertThat(Tools.run(Tools.jdk("jimage"), "list", image.resolve("lib/runtime/lib/modules")))
                .contains("libbulletjme.so")
                .doesNotContain(".dll\n", ".dylib\n");
    }

    @Test
    void theDebHasAMenuEntryACommandAndItsDependencies() throws IOException, InterruptedException {
        assumeTrue(DebianPackage.canBuild());
        assertThat(Tools.run("dpkg-deb", "--field", product(".deb"), "Depends")
                        .strip()
                        .split("( \\(.*?\\))?(, |$)", -1))
                .contains("libc6", "libgtk-3-0", "libxtst6", "libegl1", "libgl1-mesa-dri", "fonts-dejavu-core")
                .noneMatch(name -> name.contains("jre") || name.contains("jdk"));
        assertThat(Tools.run("dpkg-deb", "--contents", product(".deb")))
                .contains(
                        "./usr/share/applications/juicebench.desktop",
                        "./usr/bin/juicebench -> /opt/juicebench/bin/juicebench");
    }

    private static ProcessBuilder app(String... arguments) {
        ProcessBuilder app = Tools.command(image.resolve("bin/juicebench"), List.of(arguments))
                .directory(scratch.toFile());
        app.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY", "HOME"));
        app.environment()
                .putAll(Map.of(
                        "PATH",
                        scratch.toString(),
                        "JUICEBENCH_HOME",
                        scratch.resolve("home").toString()));
        return app;
    }

    private static Bitmap fromSources(String id, int tick) throws BadInputException {
        return StillRenderer.renderOne(
                Document.defaults(Catalogue.find(id).orElseThrow()), tick, new Assets(file -> Optional.empty()));
    }

    private static long areaOnScreen(int colour) {
        Image screen = CompletableFuture.supplyAsync(
                        () -> new Robot()
                                .getScreenCapture(null, Screen.getPrimary().getBounds()),
                        Platform::runLater)
                .join();
        int width = (int) screen.getWidth();
        return IntStream.range(0, width * (int) screen.getHeight())
                .filter(i -> screen.getPixelReader().getArgb(i % width, i / width) == colour)
                .count();
    }

    private static Path product(String ending) throws IOException {
        try (Stream<Path> files = Files.list(DIST)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
