package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.app.sound.Speaker;
import juicebench.app.ui.desktop.Desktop;

/** Stands in for the system's file dialogs, and always chooses a place in one folder. */
public record ScratchDesktop(Path folder) implements Desktop {
    @Override
    public Optional<Path> chooseToOpen(String title, FileKind kind, Path near) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> chooseToSave(String title, FileKind kind, Path suggestion) {
        return Optional.of(folder.resolve(kind.name()).resolve(suggestion.getFileName()));
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path near) {
        return Optional.of(folder.resolve(title));
    }

    @Override
    public void browse(String link) {}

    @Override
    public Speaker.Channel openAudio() throws IOException {
        throw new IOException("there is none here");
    }
}
