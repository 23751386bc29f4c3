package juicebench.app.ui.viewport;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.widget.Images;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.output.StandInCheck;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetWriter;
import juicebench.shaders.picture.Bitmap;

/** Takes what is on show out of the window: as a file, or on the clipboard. */
public record CaptureActions(
        OpenDocuments documents,
        StandInCheck standIns,
        Playback playback,
        Preferences preferences,
        Notices notices,
        Viewport viewport,
        Desktop desktop,
        Dialogs dialogs) {
    private static final String PNG = ".png";

    public void saveScreenshot() throws BadInputException {
        // Asked for first, since the scene plays on behind the dialog.
        CompletableFuture<Bitmap> picture = picture();
        Path folder = preferences.folder("screenshot_folder");
        Optional<Path> chosen = desktop.chooseToSave(
                "Save a screenshot",
                Desktop.FileKind.SCREENSHOT,
                folder.resolve(documents.scene().get().key() + PNG));
        chosen.flatMap(file -> dialogs.withExtension(file, PNG))
                .filter(this::mayWrite)
                .ifPresent(file -> {
                    preferences.rememberFolderOf("screenshot_folder", file);
                    notices.whenDone(
                            picture.thenApplyAsync(frame -> faultInSaving(frame, file)),
                            fault -> fault.ifPresentOrElse(
                                    notices::warn, () -> notices.say("Saved " + file.getFileName())));
                });
    }

    private static Optional<String> faultInSaving(Bitmap frame, Path file) {
        try {
            SafeFiles.write(file, out -> PictureMark.writePng(out, frame, ""));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    public void copyFrame() throws BadInputException {
        notices.whenDone(picture(), frame -> copy(DataFormat.IMAGE, Images.of(frame), "the frame"));
    }

    public void copyValues() {
        copy(DataFormat.PLAIN_TEXT, PresetWriter.valuesText(documents.current()), "the values, as a preset");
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
        notices.say("Copied " + what);
    }

    /** The whole frame at its own size. The sides of a comparison stand next to each other, and a grid stays one. */
    private CompletableFuture<Bitmap> picture() throws BadInputException {
        standIns.load();
        int columns = viewport.columns();
        return playback.engine().stills().thenApply(frames -> Bitmap.tiled(frames, columns));
    }
}
