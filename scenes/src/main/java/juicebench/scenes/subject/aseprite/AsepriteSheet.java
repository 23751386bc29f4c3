package juicebench.scenes.subject.aseprite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Selection;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureException;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that Aseprite exports beside a sheet, as a hash or as an array. */
public final class AsepriteSheet {
    private static final int USUAL_MILLIS = 100;

    private AsepriteSheet() {}

    /** Throws {@link PictureException} if it is no such sheet. */
    public static Sprite read(Path file, Map<?, ?> json, IOFunction<Path, Bitmap> pictures) throws IOException {
        Collection<?> entries = json.get("frames") instanceof Map<?, ?> hash ? hash.values() : list(json.get("frames"));
        if (entries.isEmpty()) {
            throw new PictureException("has no \"frames\"; expected the JSON of a sheet, as Aseprite exports it");
        }
        Map<?, ?> meta = fields(json.get("meta"));
        AsepriteReader.limit(entries.size(), Selection.MOST_FRAMES, "frames");
        AsepriteReader.limit(list(meta.get("frameTags")).size(), Tag.MOST, "tags");
        Bitmap sheet = pictures.apply(pictureOf(file, meta));
        List<Sprite.Frame> frames = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (Object entry : entries) {
            frames.add(frame(fields(entry), sheet, frames.size()));
            millis.add(number(fields(entry), "duration", USUAL_MILLIS));
        }
        List<Tag> tags = list(meta.get("frameTags")).stream()
                .map(AsepriteSheet::fields)
                .map(tag -> {
                    String direction = String.valueOf(tag.get("direction"));
                    return new Tag(
                            Objects.toString(tag.get("name"), ""),
                            Math.max(0, number(tag, "from", 0)),
                            Math.min(frames.size(), number(tag, "to", 0)),
                            direction.endsWith("reverse"),
                            direction.startsWith("pingpong"),
                            Math.max(0, number(tag, "repeat", 0)));
                })
                .toList();
        return new Sprite(frames, Tag.animations(tags, millis), List.of());
    }

    /** Some versions write the full path that the picture had on the artist's machine. */
    private static Path pictureOf(Path file, Map<?, ?> meta) throws PictureException {
        String named = Objects.toString(meta.get("image"), FilenameUtils.getBaseName(file.toString()) + ".png")
                .replace('\\', '/');
        try {
            Path beside = file.resolveSibling(FilenameUtils.getName(named));
            return !named.contains(":")
                            && Files.exists(file.resolveSibling(named))
                            && !(named.startsWith("/") && Files.exists(beside))
                    ? file.resolveSibling(named)
                    : beside;
        } catch (IllegalArgumentException notAPath) {
            throw new PictureException("names its picture as " + Wording.quoted(named) + ", which is no path");
        }
    }

    private static Sprite.Frame frame(Map<?, ?> entry, Bitmap sheet, int place) throws PictureException {
        Map<?, ?> cut = fields(entry.get("frame"));
        int x = number(cut, "x", -1);
        int y = number(cut, "y", -1);
        int width = number(cut, "w", -1);
        int height = number(cut, "h", -1);
        boolean turned = Boolean.TRUE.equals(entry.get("rotated"));
        if (Math.min(Math.min(x, y), Math.min(width, height)) < 0) {
            throw new PictureException("has no x, y, w and h of 0 or more for its frame " + place);
        } else if ((turned ? height : width) > sheet.width() - x || (turned ? width : height) > sheet.height() - y) {
            throw new PictureException("has its frame " + place + " outside its picture, which is " + sheet.width()
                    + " x " + sheet.height() + "; export both again");
        }
        Map<?, ?> trim = fields(entry.get("spriteSourceSize"));
        Map<?, ?> whole = fields(entry.get("sourceSize"));
        // Inner padding widens the frame on every side, and is in neither of the other two.
        int padding = Math.max(0, Math.min(width - number(trim, "w", width), height - number(trim, "h", height)) / 2);
        int fullWidth = Math.max(1, number(whole, "w", width));
        int fullHeight = Math.max(1, number(whole, "h", height));
        AsepriteReader.limit(Math.max(fullWidth, fullHeight), PictureFiles.LARGEST_SIDE, "pixels on a side");
        return new Sprite.Frame(
                fullWidth,
                fullHeight,
                layers -> Bitmap.of(
                                width,
                                height,
                                (across, down) -> turned
                                        ? sheet.pixel(x + height - 1 - down, y + across)
                                        : sheet.pixel(x + across, y + down))
                        .placedIn(
                                fullWidth, fullHeight, number(trim, "x", 0) - padding, number(trim, "y", 0) - padding));
    }

    private static Map<?, ?> fields(@Nullable Object plain) {
        return plain instanceof Map<?, ?> fields ? fields : Map.of();
    }

    private static List<?> list(@Nullable Object plain) {
        return plain instanceof List<?> list ? list : List.of();
    }

    /** A tag's repeat is a number in quotes. */
    private static int number(Map<?, ?> fields, String key, int otherwise) {
        return (int) new Range(-1e8, 1e8).clamp(NumberUtils.toDouble(String.valueOf(fields.get(key)), otherwise));
    }
}
