package juicebench.app.export.clip;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What an export makes. */
public enum ExportFormat {
    GIF("GIF", ".gif"),
    APNG("APNG", ".png", ".apng"),
    FRAMES("Frames"),
    SHEET("Sheet", ".png"),
    GODOT("Godot 4");

    private final String title;
    private final String extensions;

    ExportFormat(String title, String... extensions) {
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

    /** The usual one first. There is none for a format that makes a folder. */
    public List<String> extensions() {
        return List.of(StringUtils.split(extensions));
    }
}
