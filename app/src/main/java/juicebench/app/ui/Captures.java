package juicebench.app.ui;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.preset.PresetWriter;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.app.ui.widget.Images;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.io.function.Uncheck;

/** Takes what is on show out of the window: as a file, or on the clipboard. */
record Captures(Workbench bench, Viewport viewport, Desktop desktop, Dialogs dialogs) {
    private static final String PNG = ".png";

    void saveScreenshot() throws BadInputException {
        // Asked for first, since the scene plays on behind the dialog.
        CompletableFuture<Bitmap> picture = picture();
        Path folder = Path.of(bench.settings().text("screenshot_folder", System.getProperty("user.home")));
        Optional<Path> chosen = desktop.chooseToSave(
                "Save a screenshot",
                Desktop.FileKind.SCREENSHOT,
                folder.resolve(bench.scene().get().key() + PNG));
        chosen.flatMap(file -> dialogs.withExtension(file, PNG))
                .filter(this::mayWrite)
                .ifPresent(file -> {
                    bench.remember(
                            "screenshot_folder",
                            String.valueOf(file.toAbsolutePath().getParent()));
                    bench.notices()
                            .whenDone(
                                    picture.thenApplyAsync(frame -> Uncheck.apply(PictureMark::png, frame)),
                                    png -> bench.notices().attempt(() -> {
                                        SafeFiles.write(file, out -> out.write(png));
                                        bench.notices().say("Saved " + file.getFileName());
                                    }));
                });
    }

    void copyFrame() throws BadInputException {
        bench.notices().whenDone(picture(), frame -> copy(DataFormat.IMAGE, Images.of(frame), "the frame"));
    }

    void copyValues() {
        copy(DataFormat.PLAIN_TEXT, PresetWriter.valuesText(bench.tuning().current()), "the values, as a preset");
    }

    private boolean mayWrite(Path file) {
        try {
            PictureMark.requireReplaceable(file);
            return true;
        } catch (OccupiedException inTheWay) {
            return dialogs.mayReplace(inTheWay);
        }
    }

    private void copy(DataFormat format, Object content, String what) {
        Clipboard.getSystemClipboard().setContent(Map.of(format, content));
        bench.notices().say("Copied " + what);
    }

    /** The whole frame at its own size. The sides of a comparison stand next to each other, and a grid stays one. */
    private CompletableFuture<Bitmap> picture() throws BadInputException {
        new StandInCheck(bench).load();
        int columns = viewport.columns();
        return bench.engine().stills().thenApply(frames -> Bitmap.tiled(frames, columns));
    }
}
