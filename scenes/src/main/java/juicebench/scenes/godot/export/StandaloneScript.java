package juicebench.scenes.godot.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts a script and those that it preloads into one file, as inner classes. */
public final class StandaloneScript {
    private static final Pattern PRELOAD = Pattern.compile("(?m)^const (\\w+): GDScript = preload\\(\"(.+)\"\\)\n+");

    private StandaloneScript() {}

    /** {@code others} has each preloaded script by its file's name. All must know it by the same constant. */
    public static String of(String script, Map<String, String> others) {
        Map<String, String> classes = new LinkedHashMap<>();
        return withoutPreloads(script, others, classes) + String.join("", classes.values());
    }

    private static String withoutPreloads(String script, Map<String, String> others, Map<String, String> classes) {
        return PRELOAD.matcher(script).replaceAll(preload -> {
            String body = withoutPreloads(requireNonNull(others.get(preload.group(2))), others, classes);
            classes.put(preload.group(1), "\n\nclass " + preload.group(1) + ":\n" + indented(body));
            return "";
        });
    }

    private static String indented(String code) {
        return code.lines()
                .map(line -> line.isEmpty() ? "\n" : "\t" + line + "\n")
                .collect(joining());
    }
}
