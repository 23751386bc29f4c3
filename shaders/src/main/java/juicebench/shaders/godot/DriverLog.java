package juicebench.shaders.godot;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a GLSL compiler says of a translated shader. */
public final class DriverLog {
    // Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error C0000: ", and the rest "ERROR: 0:12: ".
    private static final Pattern LOG_LINE =
            Pattern.compile("\\d{1,4}[:(](\\d{1,8})\\)?(?:\\(\\d+\\))? ?: (?!warning)(?:error[^:]*: )?(.*)");

    private DriverLog() {}

    /** Turns the driver's log into an error in the Godot code's own files, lines and names. */
    public static ShaderException explain(GodotShader shader, String log) {
        String plain = log.replace(Names.PREFIX, "").replace('`', '\'').strip();
        Matcher first = LOG_LINE.matcher(plain);
        boolean placed = first.find();
        String problem = (placed
                        ? first.group(2)
                        : plain.lines()
                                .filter(line -> !line.contains("warning"))
                                .findFirst()
                                .orElse("the driver cannot compile it"))
                .replaceFirst("^error: ", "")
                .replaceAll("\\b(NEW_|TYPE_)?IDENTIFIER\\b", "name")
                .replace("BASIC_TYPE_TOK", "type")
                .replaceAll("\\b(FLOAT|U?INT)CONSTANT\\b", "number");
        int line = placed ? Integer.parseInt(first.group(1)) : 0;
        Lines lines = new Lines(shader);
        line = problem.matches(".*expecting.*';'.*") ? unendedBefore(line, lines, shader) : line;
        return lines.faultAt(
                line > 0
                        ? line
                        : definitionNamedIn(problem, shader)
                                .map(lines::numberOf)
                                .orElse(1),
                problem + adviceOn(problem, shader));
    }

    /** A driver misses a semicolon only at the next word, which may be lines further down. */
    private static int unendedBefore(int line, Lines lines, GodotShader shader) {
        return shader.definitions().stream()
                .flatMap(definition -> definition.tokens().stream())
                .filter(token -> lines.numberOf(token) < line)
                .reduce((earlier, last) -> last)
                .filter(last -> last.kind() != Token.Kind.SYMBOL || last.is(")") || last.is("]"))
                .map(lines::numberOf)
                .orElse(line);
    }

    /** Some faults, such as recursion, come with no line. */
    private static Optional<Token> definitionNamedIn(String problem, GodotShader shader) {
        List<String> words = List.of(problem.split("\\W+", -1));
        return shader.definitions().stream()
                .filter(definition -> words.contains(definition.name()))
                .findFirst()
                .map(definition -> definition.tokens().get(0));
    }

    private static String adviceOn(String problem, GodotShader shader) {
        boolean older = shader.generation() == Generation.GODOT_3;
        boolean othersWord = (older ? Vocabulary.ONLY_IN_4 : Vocabulary.ONLY_IN_3)
                .stream().anyMatch(word -> problem.contains("'" + word + "'"));
        return othersWord
                ? "; only Godot " + (older ? 4 : 3) + " has it, and this is being read as Godot "
                        + shader.generation().number()
                : "";
    }
}
