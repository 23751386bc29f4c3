package juicebench.app.export;

import java.nio.file.Path;
import java.util.List;

/**
 * What an export has made.
 *
 * @param remarks what was adjusted or left out, as sentences
 * @param warnings what only the writing brought to light
 */
public record Exported(Path place, String summary, List<String> remarks, List<String> warnings) {}
