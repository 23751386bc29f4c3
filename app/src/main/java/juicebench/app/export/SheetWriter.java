package juicebench.app.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Build;
import juicebench.app.store.Json;
import juicebench.app.store.JsonFile;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Part;
import juicebench.scenes.godot.ResourceText;
import juicebench.scenes.param.Numbers;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.FilenameUtils;

/** A sprite sheet, and beside it Aseprite's JSON, a libGDX atlas and a Godot SpriteFrames. */
final class SheetWriter implements FrameWriter {
    private static final String APP = "Juicebench";

    private final Staging staging;
    private final String name;
    private final Clip clip;
    private final SheetLayout layout;
    private final List<Bitmap> cells = new ArrayList<>();

    SheetWriter(Staging staging, String name, Clip clip, SheetLayout layout) {
        this.staging = staging;
        this.name = name;
        this.clip = clip;
        this.layout = layout;
    }

    /** The user never named the files beside the sheet, so only those of an earlier export may be replaced. */
    static void requireRoomBeside(Path sheet) throws BadInputException {
        if (String.valueOf(sheet.getFileName()).matches("(?s).*[:\\p{Cntrl}].*")) {
            throw new BadInputException(
                    "A sheet's name cannot contain a colon or a line break, since a libGDX atlas could not name it.");
        }
        String stem = FilenameUtils.getBaseName(sheet.toString());
        for (String extension : List.of(".json", ".atlas", ".tres")) {
            Path file = sheet.resolveSibling(stem + extension);
            if (Files.isRegularFile(file) && !isOurs(sheet.resolveSibling(stem + ".json"))) {
                throw new BadInputException(file
                        + " is not part of a sprite sheet from Juicebench, and would be replaced; choose another name");
            }
        }
    }

    private static boolean isOurs(Path index) {
        try {
            return JsonFile.read(index).fields().get("meta") instanceof Map<?, ?> meta && APP.equals(meta.get("app"));
        } catch (BadInputException someoneElses) {
            return false;
        }
    }

    static List<String> warningsAbout(Path sheet) {
        return String.valueOf(sheet.getFileName()).contains("\"")
                ? List.of(
                        "Godot cannot import a picture that has a double quote in its name, so its SpriteFrames will not load.")
                : List.of();
    }

    /** Its edge pixels are repeated into the padding, so that a filter reads nothing of its neighbours. */
    @Override
    public void add(int index, Bitmap frame) {
        int padding = SheetLayout.PADDING;
        cells.add(Bitmap.of(
                frame.width() + 2 * padding,
                frame.height() + 2 * padding,
                (x, y) -> frame.pixel(
                        Math.max(0, Math.min(frame.width() - 1, x - padding)),
                        Math.max(0, Math.min(frame.height() - 1, y - padding)))));
    }

    @Override
    public void finish() throws IOException {
        Bitmap sheet = Bitmap.tiled(cells, layout.columns());
        cells.clear();
        Files.write(staging.file(name), PictureFiles.encodePng(sheet));
        String stem = FilenameUtils.getBaseName(name);
        Files.writeString(staging.file(stem + ".json"), aseprite());
        Files.writeString(staging.file(stem + ".atlas"), atlas(stem));
        Files.writeString(staging.file(stem + ".tres"), spriteFrames());
    }

    private String aseprite() {
        int width = layout.frameWidth();
        int height = layout.frameHeight();
        Map<String, Object> frames = new LinkedHashMap<>();
        for (int frame = 0; frame < layout.frames(); frame++) {
            frames.put(
                    String.valueOf(frame),
                    fields(
                            "frame", fields("x", layout.left(frame), "y", layout.top(frame), "w", width, "h", height),
                            "rotated", false,
                            "trimmed", false,
                            "spriteSourceSize", fields("x", 0, "y", 0, "w", width, "h", height),
                            "sourceSize", fields("w", width, "h", height),
                            "duration", clip.durationOf(frame, 1000)));
        }
        return Json.document(fields(
                "frames",
                frames,
                "meta",
                fields(
                        "app",
                        APP,
                        "version",
                        Build.VERSION,
                        "image",
                        name,
                        "format",
                        "RGBA8888",
                        "size",
                        fields("w", layout.width(), "h", layout.height()),
                        "scale",
                        "1",
                        "frameTags",
                        List.of(fields(
                                "name", "default", "from", 0, "to", layout.frames() - 1, "direction", "forward")))));
    }

    /** In the older of libGDX's two spellings, which every version reads. */
    private String atlas(String region) {
        StringBuilder atlas = new StringBuilder("\n" + name + "\nsize: " + layout.width() + ", " + layout.height()
                + "\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n");
        String size = layout.frameWidth() + ", " + layout.frameHeight();
        for (int frame = 0; frame < layout.frames(); frame++) {
            atlas.append(String.join(
                            "\n  ",
                            region,
                            "rotate: false",
                            "xy: " + layout.left(frame) + ", " + layout.top(frame),
                            "size: " + size,
                            "orig: " + size,
                            "offset: 0, 0",
                            "index: " + frame))
                    .append('\n');
        }
        return atlas.toString();
    }

    private String spriteFrames() {
        List<Object> frames = IntStream.range(0, layout.frames())
                .<Object>mapToObj(frame -> fields(
                        "duration",
                        1.0,
                        "texture",
                        Part.resource("AtlasTexture")
                                .with("atlas", new Part.Link("Texture2D", name))
                                .with(
                                        "region",
                                        Literal.call(
                                                "Rect2",
                                                layout.left(frame),
                                                layout.top(frame),
                                                layout.frameWidth(),
                                                layout.frameHeight()))))
                .toList();
        Object animation = fields(
                "frames",
                frames,
                "loop",
                true,
                "name",
                new Literal("&\"default\"", true),
                "speed",
                Numbers.snap(layout.frames() / clip.seconds(), 1e-6));
        return ResourceText.resource(
                Part.resource("SpriteFrames").with("animations", List.of(animation)), UnaryOperator.identity());
    }

    private static Map<String, Object> fields(Object... keysAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            fields.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
        }
        return fields;
    }
}
