package juicebench.scenes.godot.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.shaders.Resources;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** Writes GDScript that sets a node up in code, for pasting where no other file can come along. */
public final class ScriptText {
    private static final String PARAMETER = "shader_parameter/";
    private static final String EMBEDDED = "Image";
    private static final Pattern SAME_IN_SCRIPTS = Pattern.compile("Color|Vector[234]i?|Rect2");

    private final UnaryOperator<String> paths;
    private final StringBuilder body = new StringBuilder();
    private final List<String> variables = new ArrayList<>();

    private ScriptText(UnaryOperator<String> paths) {
        this.paths = paths;
    }

    /** {@code purpose} is one line of our own. {@code paths} respells the path of each link. */
    public static String settingUp(GodotObject node, String purpose, UnaryOperator<String> paths) {
        ScriptText writer = new ScriptText(paths);
        writer.fill("", node);
        return "## " + purpose + "\nextends " + node.type() + "\n\n\nfunc _ready() -> void:\n" + writer.body;
    }

    /** A texture whose pixels are in the script itself. */
    public static Variant picture(Bitmap pixels) {
        return GodotObject.resource(EMBEDDED)
                .with("png", Base64.getEncoder().encodeToString(PictureFiles.encodePng(pixels)));
    }

    /** One of our scripts, with other defaults for some of its exported variables and constants. */
    public static String tuned(Class<?> home, String name, Map<String, Object> defaults) {
        String script = Resources.text(home, name);
        for (Map.Entry<String, Object> variable : defaults.entrySet()) {
            Matcher line = Pattern.compile("(?m)^((?:@export.* var|const) " + variable.getKey() + ": \\w+ = ).*$")
                    .matcher(script);
            if (!line.find()) {
                throw new IllegalArgumentException(name + " does not export " + variable.getKey());
            }
            script = line.replaceFirst("$1" + Matcher.quoteReplacement(literal(Variant.of(variable.getValue()))));
        }
        return script;
    }

    private void fill(String owner, GodotObject object) {
        object.properties().forEach((property, plain) -> {
            String value = value(plain);
            body.append("\t" + owner
                    + (property.startsWith(PARAMETER)
                            ? "set_shader_parameter(\"" + property.substring(PARAMETER.length()) + "\", " + value + ")"
                            : property + " = " + value)
                    + "\n");
        });
        for (GodotObject child : object.children()) {
            String variable = value(child);
            body.append("\t" + owner + "add_child(" + variable + ")\n");
        }
    }

    private String value(Variant value) {
        if (value instanceof Variant.Link link) {
            return "load(" + literal(Variant.of(paths.apply(link.path()))) + ")";
        } else if (value instanceof Variant.Array array) {
            return array.elements().stream().map(this::value).collect(joining(", ", "[", "]"));
        } else if (!(value instanceof GodotObject)) {
            return literal(value);
        }
        GodotObject object = (GodotObject) value;
        String stem = object.type()
                .replaceAll("\\dD$", "")
                .replaceAll("(?<=.)(?=[A-Z][a-z])", "_")
                .toLowerCase(Locale.ROOT);
        variables.add(stem);
        String variable = stem + "_" + Collections.frequency(variables, stem);
        body.append("\tvar " + variable + ": " + object.type() + " = " + object.type() + ".new()\n");
        if (object.type().equals(EMBEDDED) && object.get("png") instanceof Variant.Text png) {
            body.append("\t" + variable + ".load_png_from_buffer(Marshalls.base64_to_raw(" + png.spelled() + "))\n");
            return "ImageTexture.create_from_image(" + variable + ")";
        }
        fill(variable + ".", object);
        return variable;
    }

    /** GDScript reads most values as a resource file spells them. */
    private static String literal(Variant value) {
        String text = value.spelled();
        if (value instanceof Variant.Call call
                && !SAME_IN_SCRIPTS.matcher(call.name()).matches()) {
            return "str_to_var(" + Variant.of(text).spelled() + ")";
        }
        return text.contains("\n") ? "\"\"" + text + "\"\"" : text;
    }
}
