package juicebench.shaders.godot.glsl;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;

/** Reads what a GLSL compiler says of a translated shader. */
public final class DriverLog {
    // Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error C0000: ", and Apple, Intel and AMD "ERROR: 0:12: ".
    private static final Pattern PLACED =
            Pattern.compile("(?:ERROR: )?\\d{1,4}[:(](\\d{1,8})\\)?(?:\\(\\d+\\))? ?: (.*)");
    // After the place, AMD adds "error(#143) ".
    private static final Pattern LABEL =
            Pattern.compile("(?i)^(\\(\\d+\\) : )?(fatal |preprocessor )?error(\\(#\\d+\\)| [A-Z]\\d+:|:) *");
    private static final Pattern WARNING = Pattern.compile("(?i)[\\d:() ]*(preprocessor )?warning\\b.*");
    private static final Pattern HEADING = Pattern.compile("-*|(Vertex|Fragment) info|.*(failed to compile|errors:).*");

    private DriverLog() {}

    /** Turns the driver's first error into one in the Godot code's own files, lines and names. */
    public static ShaderException explain(GodotShader shader, String log) {
        List<String> errors = log.replace(Names.PREFIX, "")
                .replace('`', '\'')
                .lines()
                .map(String::strip)
                .filter(line -> !WARNING.matcher(line).matches()
                        && !HEADING.matcher(line).matches())
                .toList();
        Optional<Matcher> placed =
                errors.stream().map(PLACED::matcher).filter(Matcher::matches).findFirst();
        String problem = placed.map(error -> error.group(2))
                .or(() -> errors.stream().findFirst())
                .map(error -> LABEL.matcher(error).replaceFirst(""))
                .orElse("the driver cannot compile it");
        Lines lines = new Lines(shader);
        int line = placed.map(error -> Integer.parseInt(error.group(1)))
                .filter(number -> number > 0)
                .or(() -> definitionNamedIn(problem, shader).map(lines::numberOf))
                .orElse(1);
        return lines.faultAt(line, problem);
    }

    /** A fault in linking comes with no line. */
    private static Optional<Token> definitionNamedIn(String problem, GodotShader shader) {
        List<String> words = List.of(problem.split("\\W+", -1));
        return shader.definitions().stream()
                .filter(definition -> words.contains(definition.name()))
                .findFirst()
                .map(definition -> definition.tokens().get(0));
    }
}
