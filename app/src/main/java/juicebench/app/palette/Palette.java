package juicebench.app.palette;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ColourParam;
import juicebench.shaders.picture.PictureFiles;

/**
 * The colours of a palette file.
 *
 * @param colours at least one, opaque, in the file's order
 */
public record Palette(String fileName, List<Integer> colours) {
    /** The file is a GIMP palette, a list of hex colours, or a PNG strip. */
    public static Palette read(Path file) throws BadInputException {
        try {
            List<Integer> colours = FileNames.hasExtension(file.toString(), ".png")
                    ? PaletteStrip.colours(PictureFiles.read(file))
                    : PaletteText.colours(TextFiles.read(file, 1, "a palette"));
            if (colours.isEmpty()) {
                throw new BadValueException("has no colours in it");
            }
            return new Palette(String.valueOf(file.getFileName()), colours);
        } catch (BadValueException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        } catch (IOException e) {
            throw new BadInputException(file + ": " + Wording.whyUnreadable(file, e));
        }
    }

    /** Whether it can be nothing but a palette, by its name. */
    public static boolean isText(Path file) {
        return FileNames.hasExtension(file.toString(), ".gpl") || FileNames.hasExtension(file.toString(), ".hex");
    }

    /** Sets the scene's palette in order, as far as the colours go. */
    public Document applyTo(Document document) {
        List<ColourParam> slots = slotsOf(document.scene());
        Document result = document;
        for (int i = 0; i < Math.min(slots.size(), colours.size()); i++) {
            result = result.with(slots.get(i), colours.get(i));
        }
        return result;
    }

    /** What to tell the user if the file has more or fewer colours than the scene. */
    public Optional<String> misfit(Scene scene) {
        int slots = slotsOf(scene).size();
        String has = fileName + " has " + colours.size() + (colours.size() == 1 ? " colour; " : " colours; ");
        if (colours.size() == slots) {
            return Optional.empty();
        }
        return Optional.of(has
                + (colours.size() > slots
                        ? "the first " + slots + " were used"
                        : "the rest of the " + slots + " stay as they were"));
    }

    /** The colours that a palette file sets, in its order. */
    public static List<ColourParam> slotsOf(Scene scene) {
        return scene.as(HasPalette.class).map(HasPalette::palette).orElse(List.of());
    }
}
