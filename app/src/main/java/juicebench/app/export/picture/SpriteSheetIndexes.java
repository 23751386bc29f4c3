package juicebench.app.export.picture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import juicebench.app.export.clip.Clip;
import juicebench.app.store.Build;
import juicebench.scenes.file.Json;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Numbers;
import org.apache.commons.io.FilenameUtils;

/** The files that tell an engine where a sheet's frames are. {@code name} is that of the sheet's PNG. */
public record SpriteSheetIndexes(String name, Clip clip, SpriteSheetLayout layout) {
    public static final List<String> EXTENSIONS = List.of(".json", ".atlas", ".tres");
    private static final String APP = "Juicebench";

    /** In the order of {@link #EXTENSIONS}. */
    public List<String> texts() {
        return List.of(aseprite(), atlas(FilenameUtils.getBaseName(name)), spriteFrames());
    }

    public static Variant.Call region(SpriteSheetLayout layout, int frame) {
        return Variant.call("Rect2", layout.left(frame), layout.top(frame), layout.frameWidth(), layout.frameHeight());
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
                        GodotObject.resource("AtlasTexture")
                                .with("atlas", new Variant.Link("Texture2D", name))
                                .with("region", region(layout, frame))))
                .toList();
        Object animation = fields(
                "frames",
                frames,
                "loop",
                clip.loops(),
                "name",
                new Variant.Text("&", "default"),
                "speed",
                Numbers.snap(layout.frames() / clip.seconds(), 1e-6));
        return GodotFile.ofResource(
                        GodotObject.resource("SpriteFrames").with("animations", List.of(animation)),
                        UnaryOperator.identity())
                .text();
    }

    private static Map<String, Object> fields(Object... keysAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            fields.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
        }
        return fields;
    }
}
