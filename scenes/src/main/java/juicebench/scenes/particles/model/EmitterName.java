package juicebench.scenes.particles.model;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An emitter as one path, as in enemy.tscn#Body/Sparks.
 *
 * @param node empty for the file's first
 */
public record EmitterName(Path file, String node) {
    private static final Pattern WITH_NODE = Pattern.compile("(?is)(.*?\\.tscn)#(.*)");

    public static EmitterName of(Path named) {
        Matcher parts = WITH_NODE.matcher(named.toString());
        return parts.matches()
                ? new EmitterName(Path.of(parts.group(1)), parts.group(2).replace('\\', '/'))
                : new EmitterName(named, "");
    }

    public String spelled() {
        return node.isEmpty() ? file.toString() : file + "#" + node;
    }
}
