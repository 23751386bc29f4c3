package juicebench.app.export.clip;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What an export makes. */
public enum ExportFormat {
    GIF(
            "GIF",
            "For sharing on the web. Each pixel is opaque or clear, so what is faint is dithered. There is no sound.",
            ".gif"),
    APNG("APNG", "An animated PNG, with every colour and soft edges. There is no sound.", ".png", ".apng"),
    FRAMES("Frames", "A folder of numbered PNGs. They hold no timing."),
    SHEET("Sheet", "One PNG, and beside it Aseprite's JSON, a libGDX atlas and a Godot SpriteFrames.", ".png"),
    GODOT("Godot 4", "Adds one folder to your project, or makes a new project. It needs no plug-in.");

    private final String title;
    private final String description;
    private final String extensions;

    ExportFormat(String title, String description, String... extensions) {
        this.description = description;
        this.title = title;
        this.extensions = String.join(" ", extensions);
    }

    public static Optional<ExportFormat> named(String key) {
        return Stream.of(values())
                .filter(format -> format.key().equalsIgnoreCase(key.strip()))
                .findFirst();
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** What it is good for, and what it leaves out. */
    public String description() {
        return description;
    }

    /** The usual one first. There is none for a format that makes a folder. */
    public List<String> extensions() {
        return List.of(StringUtils.split(extensions));
    }
}
