package juicebench.app.ui.desktop;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.app.sound.Speaker;

/** What the window asks of the operating system. A test cannot click in the system's own dialogs, so it brings its own. */
public interface Desktop {
    enum FileKind {
        PICTURE("Pictures, Aseprite files, sheets and scenes", "png jpg jpeg webp svg aseprite ase json tres tscn"),
        PRESET("Presets", "json"),
        SOUND("WAV and Ogg sounds", "wav ogg"),
        EMITTER("Scenes, particle materials and presets of Particles", "tscn tres json"),
        SHADER("Godot shaders", "gdshader shader"),
        ANY_OF_A_GAME(
                "Sprites, scenes, shaders and materials",
                "png jpg jpeg webp svg aseprite ase json tres tscn gdshader shader"),
        SCREENSHOT("PNG pictures", "png"),
        GIF("GIF animations", "gif"),
        PALETTE("GIMP palettes, hex lists and PNG strips", "gpl hex png");

        final String description;
        private final String extensions;

        FileKind(String description, String extensions) {
            this.description = description;
            this.extensions = extensions;
        }

        /** In both cases, which GTK's filters tell apart. */
        List<String> patterns() {
            return Stream.of((extensions + " " + extensions.toUpperCase(Locale.ROOT)).split(" "))
                    .map(extension -> "*." + extension)
                    .toList();
        }
    }

    Optional<Path> chooseToOpen(String title, FileKind kind, Path near);

    /** The system asks before it returns a file that exists. */
    Optional<Path> chooseToSave(String title, FileKind kind, Path suggestion);

    Optional<Path> chooseFolder(String title, Path near);

    void browse(String link);

    Speaker.Channel openAudio() throws IOException;
}
