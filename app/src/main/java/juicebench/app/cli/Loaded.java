package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import juicebench.app.preset.Preset;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Wording;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Picture;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** A preset with all of its pictures read. */
record Loaded(Preset preset, Assets assets) {
    /** {@code source} is how a message calls the preset. */
    static Loaded withPictures(Preset preset, String source) throws BadInputException {
        Map<Path, Bitmap> pictures = new HashMap<>();
        for (Map.Entry<Picture, Path> own : preset.ownPictures().entrySet()) {
            Path file = own.getValue();
            try {
                if (!pictures.containsKey(file)) {
                    pictures.put(file, PictureFiles.read(file));
                }
            } catch (IOException e) {
                String hint = file.toString().chars().anyMatch(Character::isISOControl)
                        ? "; in JSON a \\ starts an escape, so write paths with /"
                        : "";
                throw new BadInputException(
                        source + ": " + Wording.quoted(own.getKey().key()) + ": the picture " + file + " "
                                + Wording.whyUnreadable(file, e) + hint);
            }
        }
        return new Loaded(preset, new Assets(file -> Optional.ofNullable(pictures.get(file))));
    }
}
