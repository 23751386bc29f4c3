package juicebench.shaders.godot.check.symbol;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Type.Element;

/** The parts of messages that say how to mend a fault. */
public final class Advice {
    private static final Map<String, String> FOR_GLSL = Map.of(
            "gl_FragColor", "COLOR",
            "gl_FragCoord", "FRAGCOORD",
            "gl_Position", "VERTEX",
            "iTime", "TIME",
            "iResolution", "1.0 / SCREEN_PIXEL_SIZE",
            "texture2D", "texture",
            "textureCube", "texture",
            "texture2DLod", "textureLod");

    private Advice() {}

    /** {@code function} is empty outside any. */
    static String onUnknownVariable(String name, String function, Generation generation) {
        List<String> homes = BuiltInVariables.functionsWith(name, generation);
        if (!homes.isEmpty()) {
            return "'" + name + "' exists only in "
                    + homes.stream().map(home -> home + "()").collect(joining(" and "))
                    + (function.isEmpty() || UserFunction.PROCESSORS.contains(function)
                            ? ""
                            : "; pass it to " + function + "() as an argument");
        }
        return "'" + name + "' is not declared"
                + (BuiltInVariables.functionsWith(name, other(generation)).isEmpty()
                        ? onGlsl(name, "; check its spelling, and declare it above this line")
                        : onlyInOther(generation));
    }

    public static String onUnknownFunction(String name, Generation generation) {
        return "there is no function '" + name + "'"
                + (BuiltInFunctions.named(name, other(generation)).isEmpty()
                        ? onGlsl(name, " in Godot or above this line")
                        : onlyInOther(generation));
    }

    public static String onlyInOther(Generation generation) {
        return "; only Godot " + other(generation).number() + " has it, and this is being read as Godot "
                + generation.number();
    }

    /** For a value that is not of the type that its place wants. Empty if no conversion would help. */
    public static String onConverting(Operand given, ValueType wanted) {
        ValueType type = given.type();
        if (type.size() == 0 || wanted.size() == 0 || type.isMatrix() || type.equals(wanted)) {
            return "";
        } else if (given.form() == Operand.Form.LITERAL && given.value().isPresent() && type.isWhole()) {
            long number = (long) given.value().getAsDouble();
            if (wanted.equals(ValueType.FLOAT) || (wanted.equals(ValueType.UINT) && number >= 0)) {
                return "; write " + number + (wanted.holds(Element.FLOAT) ? ".0" : "u") + " for " + number;
            }
        }
        return type.size() == wanted.size() || type.isScalar()
                ? "; convert it with " + wanted + "()"
                : type.size() > wanted.size()
                        ? "; pick components, such as ." + "xyzw".substring(0, wanted.size())
                        : "; add the missing components in " + wanted + "()";
    }

    /** For two operands, or two arguments, that are made of different kinds of number. */
    public static String onMixing(List<Operand> operands) {
        List<Operand> numbers =
                operands.stream().filter(each -> each.type().isNumeric()).toList();
        ValueType widest = List.of(ValueType.FLOAT, ValueType.UINT).stream()
                .filter(scalar -> numbers.stream()
                        .anyMatch(each -> each.type().withSize(1).equals(scalar)))
                .findFirst()
                .orElse(ValueType.INT);
        return numbers.stream()
                .filter(each -> !each.type().withSize(1).equals(widest))
                .findFirst()
                .map(odd -> onConverting(odd, widest.withSize(odd.type().size())))
                .orElse("");
    }

    private static String onGlsl(String name, String otherwise) {
        return FOR_GLSL.containsKey(name) ? "; Godot's name for it is " + FOR_GLSL.get(name) : otherwise;
    }

    private static Generation other(Generation generation) {
        return generation == Generation.GODOT_3 ? Generation.GODOT_4 : Generation.GODOT_3;
    }
}
