package juicebench.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import juicebench.app.engine.StillRenderer;
import juicebench.app.export.Export;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.function.Failable;

/** Files and waits that several tests need. */
public final class Fixtures {
    public static final Scene LEAF_SWAY = Catalogue.find("leaf-sway").orElseThrow();
    public static final ScalarParam DISTORTION =
            (ScalarParam) Document.defaults(LEAF_SWAY).param("distortion").orElseThrow();
    public static final PictureParam LEAVES =
            (PictureParam) Document.defaults(LEAF_SWAY).param("leaves").orElseThrow();

    // Only a bound on how long a failing test takes.
    private static final long GIVE_UP_SECONDS = 30;

    private Fixtures() {}

    /** A folder whose name has spaces and accents. */
    public static Path awkwardFolder(Path temporary) throws IOException {
        return Files.createDirectories(temporary.toRealPath().resolve("Bäume & Blätter 树"));
    }

    public static byte[] png(int colour) {
        return PictureFiles.encodePng(Bitmap.of(32, 24, (x, y) -> colour));
    }

    public static Path picture(Path file, int colour) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, png(colour));
    }

    /** As many editors save: a new file, renamed over the old. */
    public static void saveByRenaming(Path file, byte[] bytes) throws IOException {
        Files.move(Files.write(file.resolveSibling("saving.tmp"), bytes), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The frame that the command line would draw, with built-in art. */
    public static Bitmap exactly(Document document, int tick) {
        return Failable.get(() -> StillRenderer.renderOne(document, tick, builtInArt()));
    }

    /** Of a scene's first preset, with built-in art. */
    public static Export export(Document preset, ExportOptions options) {
        return Export.of(PresetRef.Factory.opening(preset.scene()), new LoadedDocument(preset, builtInArt()), options);
    }

    public static Assets builtInArt() {
        return new Assets(file -> Optional.empty());
    }

    /** Runs the assertions until they hold. */
    public static void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(GIVE_UP_SECONDS);
        while (System.nanoTime() < deadline) {
            try {
                assertions.run();
                return;
            } catch (AssertionError notYet) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(30));
            }
        }
        assertions.run();
    }

    /** Between two colours, in the channel that differs most. */
    public static int distance(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)))
                .max()
                .orElseThrow();
    }
}
