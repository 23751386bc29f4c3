package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.shaders.godot.Type;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a uniform that is a vector, a matrix or an array, in one list. A matrix goes column by column.
 *
 * @param of the type of the uniform, or of each element of the array
 * @param colour whether an element is a colour, with channels from 0 to 1
 */
public record TupleParam(ParamInfo info, List<Double> initial, Type of, boolean colour, Range slider, Range limits)
        implements Param<List<Double>> {
    public int elements() {
        return initial.size() / of.components();
    }

    @Override
    public String type() {
        return elements() > 1
                ? "array"
                : colour ? "colour" : of.columns() > 1 ? "matrix" : of.components() > 1 ? "vector" : "count";
    }

    @Override
    public String expects() {
        String each = switch (of.element()) {
            case BOOL -> "of true or false";
            case FLOAT -> "numbers";
            default -> "whole numbers " + limits.describe();
        };
        return (elements() > 1 ? "up to " : "") + initial.size() + " " + each + ", with commas between"
                + (takesHex() ? ", or a colour such as \"#ff8800\"" : "");
    }

    @Override
    public Optional<Range> bounds() {
        return Optional.of(limits).filter(unused -> of.element() != Type.Element.BOOL);
    }

    /** An array that is given too few elements has zeros for the rest, as in Godot. */
    @Override
    public List<Double> read(@Nullable Object plain, Path folder) throws BadValueException {
        List<Double> numbers = new ArrayList<>();
        collect(
                plain instanceof String text
                        ? List.of(text.replaceAll("[()\\[\\]\"]", "").split(text.contains(";") ? ";" : ",", -1))
                        : plain,
                numbers);
        if (numbers.isEmpty() || numbers.size() > initial.size() || numbers.size() % of.components() != 0) {
            throw BadValueException.expected(expects(), plain);
        }
        numbers.addAll(Collections.nCopies(initial.size() - numbers.size(), 0.0));
        return List.copyOf(numbers);
    }

    @Override
    public Object write(List<Double> value, Path folder) {
        List<Object> elements = IntStream.range(0, elements())
                .mapToObj(index -> writeElement(element(value, index)))
                .toList();
        return elements() > 1 ? elements : elements.get(0);
    }

    public List<Double> element(List<Double> value, int index) {
        return value.subList(index * of.components(), (index + 1) * of.components());
    }

    private Object writeElement(List<Double> numbers) {
        if (colour && Colours.channels(Colours.argb(numbers), numbers.size()).equals(numbers)) {
            return Colours.format(Colours.argb(numbers));
        }
        List<Object> plain = numbers.stream()
                .<Object>map(
                        number -> of.element() == Type.Element.BOOL ? (Object) (number != 0) : Numbers.decimal(number))
                .toList();
        return plain.size() > 1 ? plain : plain.get(0);
    }

    private void collect(@Nullable Object plain, List<Double> into) throws BadValueException {
        if (plain instanceof List<?> parts) {
            for (Object part : parts) {
                collect(part, into);
            }
        } else if (takesHex()
                && plain instanceof String text
                && text.strip().matches("#.*|\\p{XDigit}*[a-fA-F]\\p{XDigit}*(?<=\\w{6})")) {
            into.addAll(Colours.channels(ColourParam.parse(text, this), of.components()));
        } else if (of.element() == Type.Element.BOOL) {
            into.add(info.toggle(false).read(plain, Path.of("")) ? 1.0 : 0.0);
        } else {
            double number = Numbers.read(plain, limits, this);
            if (of.element() != Type.Element.FLOAT && number != Math.rint(number)) {
                throw BadValueException.expected(expects(), plain);
            }
            into.add(number);
        }
    }

    private boolean takesHex() {
        return of == Type.VEC3 || of == Type.VEC4;
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.tuple(this);
    }
}
