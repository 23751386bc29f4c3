package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Path;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.StoredJson;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetWriter;

/** Saves documents as preset files. */
public final class PresetFiles {
    private PresetFiles() {}

    public static void write(Document document, Path file) throws IOException {
        StoredJson.write(file, PresetWriter.fields(document, PresetReader.folderOf(file)));
    }

    /** A save may replace an empty file, or a preset of the same scene. */
    public static void requireReplaceable(Scene scene, Path file) throws OccupiedException {
        if (!SafeFiles.holdsData(file)) {
            return;
        }
        Scene held;
        try {
            held = Catalogue.readPreset(file).document().scene();
        } catch (BadInputException someoneElses) {
            throw new OccupiedException(file + " is not a preset that Juicebench can read.");
        }
        if (!held.equals(scene) && !new ArtFolder(file).holdsCopyOf(scene, held)) {
            throw new OccupiedException(file + " is a preset of "
                    + held.as(HasFile.class)
                            .map(own -> own.noun() + " " + own.file())
                            .orElse(held.id()) + ".");
        }
    }

    /** Also copies the user's pictures and shader into a folder beside the preset, so that the two can be shared. */
    public static void writeWithArt(Document document, Path file) throws IOException {
        write(new ArtFolder(file).pack(document), file);
    }
}
