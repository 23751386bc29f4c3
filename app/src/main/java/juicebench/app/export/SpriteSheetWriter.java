package juicebench.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.picture.FrameWriter;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.export.picture.SheetPictureWriter;
import juicebench.app.export.picture.SpriteSheetIndexes;
import juicebench.app.export.picture.SpriteSheetLayout;
import juicebench.app.store.Checksums;
import juicebench.app.store.OccupiedException;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.Property;
import juicebench.scenes.godot.resource.Section;
import juicebench.scenes.godot.resource.Variant;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.io.FilenameUtils;

/**
 * A sprite sheet, and beside it Aseprite's JSON, a libGDX atlas and a Godot SpriteFrames. The sheet's mark remembers its
 * layout and those three, so that the next export can tell the user's edits from what it wrote itself.
 */
final class SpriteSheetWriter implements FrameWriter {
    private static final Pattern NOTE =
            Pattern.compile("(\\d{1,5}) ([1-9]\\d{0,4}) (\\d{1,5}) (\\d{1,5}) (\\w+) (\\w+) (\\w+) (\\w+)");

    private final ExportTransaction transaction;

    private final SpriteSheetLayout layout;
    private final String timing;
    private final List<String> sums = new ArrayList<>();
    private final Map<String, byte[]> indexes = new LinkedHashMap<>();
    private final Path draft;
    private final SheetPictureWriter picture;

    /** Throws if a file beside the sheet is not ours, or has edits that the export would drop. */
    SpriteSheetWriter(Export export, ExportTransaction transaction, Path sheet, SpriteSheetIndexes fresh, boolean force)
            throws IOException, BadInputException {
        this.transaction = transaction;

        layout = fresh.layout();
        timing = Checksums.of(layout.frames() + " " + fresh.clip().seconds() + " "
                + fresh.clip().loops());
        Optional<Matcher> earlier = PictureMark.noteOf(sheet).map(NOTE::matcher).filter(Matcher::matches);
        List<String> texts = fresh.texts();
        for (int i = 0; i < texts.size(); i++) {
            Path file = sheet.resolveSibling(
                    FilenameUtils.getBaseName(fresh.name()) + SpriteSheetIndexes.EXTENSIONS.get(i));
            export.requireNoSource(file);
            sums.add(Checksums.of(texts.get(i)));
            String found = Checksums.ofFile(file);
            String written = earlier.isPresent() ? earlier.get().group(6 + i) : "";
            byte[] content = texts.get(i).getBytes(UTF_8);
            if (!found.isEmpty() && !found.equals(written) && !found.equals(sums.get(i))) {
                Optional<byte[]> kept = written.equals(sums.get(i))
                        ? Optional.of(Files.readAllBytes(file))
                        : withNewRegions(file, earlier);
                if (kept.isEmpty() && !force) {
                    throw new OccupiedException(file
                            + (earlier.isPresent()
                                    ? " has been edited, and its edits do not fit the new frames."
                                    : " is not part of a sprite sheet from Juicebench."));
                }
                content = kept.orElse(content);
            }
            indexes.put(String.valueOf(file.getFileName()), content);
        }
        draft = transaction.file(String.valueOf(sheet.getFileName()));
        picture = new SheetPictureWriter(draft, layout);
    }

    /** An edited SpriteFrames keeps its edits if the same frames have only moved on the sheet. */
    private Optional<byte[]> withNewRegions(Path file, Optional<Matcher> earlier) throws IOException {
        if (!ShaderFiles.isResource(file.toString())
                || earlier.isEmpty()
                || !earlier.get().group(5).equals(timing)) {
            return Optional.empty();
        }
        int[] numbers = IntStream.rangeClosed(1, 4)
                .map(group -> Integer.parseInt(earlier.get().group(group)))
                .toArray();
        SpriteSheetLayout old = new SpriteSheetLayout(numbers[0], numbers[1], numbers[2], numbers[3]);
        Map<Variant, Variant> moved = IntStream.range(0, layout.frames())
                .boxed()
                .collect(toMap(
                        frame -> SpriteSheetIndexes.region(old, frame),
                        frame -> SpriteSheetIndexes.region(layout, frame)));
        byte[] edited = Files.readAllBytes(file);
        GodotFile found = GodotFile.ofBytes(edited);
        boolean fits = found.tail().isBlank()
                && found.sections().stream()
                        .flatMap(section -> section.properties().stream())
                        .map(Property::value)
                        .allMatch(value -> moved.containsKey(value)
                                || !(value instanceof Variant.Call call
                                        && call.name().equals("Rect2")));
        UnaryOperator<Section> move = texture -> texture.withProperties(texture.properties().stream()
                .map(each -> each.with(moved.getOrDefault(each.value(), each.value())))
                .toList());
        return fits
                ? Optional.of(GodotFile.edit(edited, frames -> frames.with("sub_resource", move)))
                : Optional.empty();
    }

    static void requireUsableName(Path sheet) throws BadInputException {
        if (String.valueOf(sheet.getFileName()).matches("(?s).*[:\\p{Cntrl}].*")) {
            throw new BadInputException(
                    "A sheet's name cannot contain a colon or a line break, since a libGDX atlas could not name it.");
        }
    }

    static List<String> warningsAbout(Path sheet) {
        return String.valueOf(sheet.getFileName()).contains("\"")
                ? List.of(
                        "Godot cannot import a picture that has a double quote in its name, so its SpriteFrames will not load.")
                : List.of();
    }

    @Override
    public void add(int index, Bitmap frame) throws IOException {
        picture.add(index, frame);
    }

    @Override
    public void finish() throws IOException {
        picture.finish();
        String note = layout.frames() + " " + layout.columns() + " " + layout.frameWidth() + " " + layout.frameHeight()
                + " " + timing + " " + String.join(" ", sums);
        PictureMark.addTo(draft, ExportFormat.SHEET, note);
        for (Map.Entry<String, byte[]> index : indexes.entrySet()) {
            Files.write(transaction.file(index.getKey()), index.getValue());
        }
    }

    @Override
    public void close() throws IOException {
        picture.close();
    }
}
