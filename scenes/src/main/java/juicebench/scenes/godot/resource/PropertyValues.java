package juicebench.scenes.godot.resource;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.godot.Type;

/** A parameter's value as one of Godot's properties holds it, both ways. */
public final class PropertyValues {
    private PropertyValues() {}

    public static <T> T read(Param<T> param, Variant value) throws BadValueException {
        return param.read(plain(value, param), Path.of(""));
    }

    /** For a node or a resource. A shader's uniforms have types of their own. */
    public static Variant write(Param<?> param, ValueLookup values) {
        if (param instanceof ChoiceParam choice) {

            return choice.numbers().isEmpty()
                    ? new Variant.Text("&", values.get(choice))
                    : Variant.of(choice.numberIn(values));
        } else if (param instanceof TupleParam tuple) {
            return Variant.call(
                    tuple.colour() ? "Color" : tuple.of() == Type.VEC3 ? "Vector3" : "Rect2",
                    values.get(tuple).stream()
                            .map(number -> Numbers.snap(number, 1e-6))
                            .toList());
        }
        return Variant.of(values.get(param));
    }

    private static Object plain(Variant value, Param<?> param) {
        if (value instanceof Variant.Numeral number) {
            // Godot cuts off the fraction of what should be a whole number.
            return param instanceof ScalarParam
                            || param instanceof VectorParam
                            || (param instanceof TupleParam tuple && tuple.of().element() != Type.Element.BOOL)
                    ? (Object) number.value()
                    : Numbers.format(param instanceof CountParam ? (double) (long) number.value() : number.value());
        } else if (value instanceof Variant.Array array) {
            return array.elements().stream()
                    .map(element -> plain(element, param))
                    .toList();
        }
        return value instanceof Variant.Call call ? components(call, param) : Variant.textOf(value);
    }

    private static List<Object> components(Variant.Call call, Param<?> param) {
        List<Variant> parts = call.arguments();
        int size = param instanceof TupleParam tuple ? tuple.of().components() : parts.size();
        // What each of Godot's types lists at which place of a matrix. -1 is a zero, and -2 a one.
        List<Integer> order = switch (call.name() + parts.size() + " as " + size) {
            case "Color4 as 3" -> List.of(0, 1, 2);
            case "Transform2D6 as 4" -> List.of(0, 1, 2, 3);
            case "Basis9 as 9" -> List.of(0, 3, 6, 1, 4, 7, 2, 5, 8);
            case "Transform3D12 as 16", "Transform12 as 16" ->
                List.of(0, 3, 6, -1, 1, 4, 7, -1, 2, 5, 8, -1, 9, 10, 11, -2);
            default ->
                IntStream.range(0, parts.size())
                        .filter(i -> !(call.name().endsWith("ColorArray") && size == 3 && i % 4 == 3))
                        .boxed()
                        .toList();
        };
        return order.stream()
                .map(place -> place < 0 ? (Object) (-1 - place) : plain(parts.get(place), param))
                .toList();
    }
}
