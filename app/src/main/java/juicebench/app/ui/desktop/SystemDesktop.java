package juicebench.app.ui.desktop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.HostServices;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import juicebench.app.sound.Speaker;
import juicebench.app.sound.SystemAudio;

/** The real desktop. */
public record SystemDesktop(Stage owner, HostServices services) implements Desktop {
    @Override
    public Optional<Path> chooseToOpen(String title, FileKind kind, Path near) {
        return Optional.ofNullable(chooser(title, kind, near).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseToSave(String title, FileKind kind, Path suggestion) {
        FileChooser chooser = chooser(title, kind, suggestion);
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path near) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        folderNear(near).ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Speaker.Channel openAudio() throws IOException {
        return new SystemAudio();
    }

    @Override
    public void browse(String link) {
        services.showDocument(link);
    }

    private static FileChooser chooser(String title, FileKind kind, Path near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(kind.description, kind.patterns()),
                        new FileChooser.ExtensionFilter("All files", "*"));
        folderNear(near).ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    private static Optional<File> folderNear(Path near) {
        return Stream.iterate(near, Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .map(Path::toFile);
    }
}
