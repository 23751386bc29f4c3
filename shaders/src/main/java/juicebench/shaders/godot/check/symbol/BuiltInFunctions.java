package juicebench.shaders.godot.check.symbol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.Generation;

/** The overloads of Godot's own functions and constructors. */
public final class BuiltInFunctions {
    public record Overload(ValueType result, List<ValueType> parameters) {}

    private record Row(boolean onlyIn4, List<String> names, List<String> patterns) {}

    private static final List<Row> TABLE = Resources.text(BuiltInFunctions.class, "functions.txt")
            .lines()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .map(line -> line.split(": ", -1))
            .map(sides -> new Row(sides[0].startsWith("4 "), words(sides[0].replace("4 ", "")), words(sides[1])))
            .toList();
    private static final Set<String> NAMES =
            TABLE.stream().flatMap(row -> row.names().stream()).collect(Collectors.toUnmodifiableSet());
    private static final Map<String, List<Overload>> SPELLED_OUT = new ConcurrentHashMap<>();
    private static final List<ValueType> SCALARS =
            List.of(ValueType.BOOL, ValueType.INT, ValueType.UINT, ValueType.FLOAT);

    private BuiltInFunctions() {}

    /** In either generation. */
    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    /** In the order in which Godot tries them. None if it has no such function. */
    public static List<Overload> named(String name, Generation generation) {
        return TABLE.stream()
                .filter(row -> row.names().contains(name) && (generation == Generation.GODOT_4 || !row.onlyIn4()))
                .flatMap(row -> row.patterns().stream())
                .flatMap(pattern -> SPELLED_OUT.computeIfAbsent(pattern, BuiltInFunctions::spellOut).stream())
                .toList();
    }

    /** GLSL builds a value from any numbers at all. Godot wants the right kind, in exactly the right count. */
    public static List<Overload> constructors(ValueType type) {
        int size = type.size();
        List<List<ValueType>> lists = new ArrayList<>();
        if (type.isMatrix()) {
            lists.add(Stream.generate(() -> type.withSize(size)).limit(size).toList());
            lists.add(List.of(ValueType.FLOAT));
            IntStream.rangeClosed(2, 4)
                    .filter(other -> other != size)
                    .forEach(other -> lists.add(List.of(ValueType.of("mat" + other))));
        } else if (size > 0) {
            if (size > 1) {
                lists.add(List.of(type.withSize(1)));
                lists.addAll(pieces(type, size));
            }
            SCALARS.forEach(scalar -> lists.add(List.of(scalar.withSize(size))));
        }
        return lists.stream().map(list -> new Overload(type, list)).toList();
    }

    /** Every way to make {@code size} components out of scalars and vectors. */
    private static List<List<ValueType>> pieces(ValueType type, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        return IntStream.rangeClosed(1, size)
                .boxed()
                .flatMap(first -> pieces(type, size - first).stream()
                        .map(rest -> Stream.concat(Stream.of(type.withSize(first)), rest.stream())
                                .toList()))
                .toList();
    }

    private static List<Overload> spellOut(String pattern) {
        List<String> types = List.of(pattern.split("[(,)]", 0));
        return IntStream.rangeClosed(pattern.contains("N") ? 2 : 1, 4)
                .boxed()
                .flatMap(size -> Stream.of("", "i", "u")
                        .map(texel -> types.stream()
                                .map(type -> spellOut(type, size, texel))
                                .toList()))
                .distinct()
                .map(list -> new Overload(list.get(0), list.subList(1, list.size())))
                .toList();
    }

    private static ValueType spellOut(String type, int size, String texel) {
        return type.length() == 1
                ? SCALARS.get("BIUF".indexOf(type)).withSize(size)
                : ValueType.of((type.startsWith("g") ? texel + type.substring(1) : type).replace("N", "" + size));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
