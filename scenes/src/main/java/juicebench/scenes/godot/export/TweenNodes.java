package juicebench.scenes.godot.export;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.tween.TweenParams;
import org.apache.commons.text.WordUtils;

/** An animated value as a node of value_tween.gd. */
public final class TweenNodes {
    private static final String BASE = "value_tween.gd";

    private TweenNodes() {}

    /** {@code value} is the property or the uniform that it sets. */
    public static <T> GodotObject of(
            TweenParams<T> tween, Values values, String name, String value, GodotExport export) {
        Object from = typed(tween, values.get(tween.from()));
        String type = from instanceof Variant.Call call ? call.name() : from instanceof Double ? "float" : "int";
        String ease = values.get(tween.ease());
        export.scriptAsItIs(TweenNodes.class, BASE);
        export.scriptAsItIs(TweenNodes.class, "spring.gd");
        GodotObject node = GodotObject.node(name, "Node")
                .with("script", export.file("Script", "tween_" + type.toLowerCase(Locale.ROOT) + ".gd", """
                                ## Animates a TYPE. This file is CC0.
                                extends "value_tween.gd"

                                @export var from: TYPE
                                @export var to: TYPE
                                """.replace(
                                "TYPE", type)))
                .with("from", from)
                .with("to", typed(tween, values.get(tween.to())))
                .with("value", new Variant.Text("&", value))
                .with("duration", values.get(tween.duration()))
                .with("repeat", values.get(tween.repeat()))
                .with("transition", Math.max(0, TweenParams.FAMILIES.indexOf(ease)))
                .with("side", tween.side().options().indexOf(values.get(tween.side())));
        tween.from().bounds().ifPresent(limits -> node.with("limits", new Vec(limits.min(), limits.max())));
        return switch (ease) {
            case TweenParams.DAMPED -> node.with("bounce", values.get(tween.bounce()));
            case TweenParams.CURVED -> node.with("curve", TextureWriter.curve(values.get(tween.curve())));
            default -> node;
        };
    }

    /** Fit for a node, which takes none of . : @ / " and %. */
    public static String nodeName(String words) {
        String name =
                WordUtils.capitalize(words.replaceAll("[^\\p{L}\\p{N}]+", " ")).replace(" ", "");
        return name.isEmpty() ? "Effect" : name;
    }

    /** The name itself, or else with the first number that makes it unlike its siblings', in any case. */
    public static String freeName(String name, GodotObject parent) {
        Set<String> taken = parent.children().stream()
                .map(child -> child.name().toLowerCase(Locale.ROOT))
                .collect(toSet());
        String free = name;
        for (int number = 2; taken.contains(free.toLowerCase(Locale.ROOT)); number++) {
            free = name + number;
        }
        return free;
    }

    private static <T> Object typed(TweenParams<T> tween, T value) {
        List<Double> numbers = tween.numbers(value);
        if (tween.from() instanceof ColourParam || (tween.from() instanceof TupleParam tuple && tuple.colour())) {
            return Variant.call(
                    "Color",
                    IntStream.range(0, 4)
                            .mapToObj(i -> i < numbers.size() ? Numbers.snap(numbers.get(i), 1e-6) : 1)
                            .toList());
        }
        return numbers.size() > 1 ? Variant.call("Vector" + numbers.size(), numbers) : value;
    }
}
