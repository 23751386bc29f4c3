package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A colour as 0xAARRGGBB, spelled #rrggbb or #rrggbbaa. */
public record ColourParam(ParamInfo info, Integer initial) implements Param<Integer> {
    // Godot's colour picker copies a colour without the #.
    private static final Pattern SPELLING = Pattern.compile("#?(\\p{XDigit}{6})(\\p{XDigit}{2})?|#(\\p{XDigit}{3})");

    @Override
    public String expects() {
        return "a colour such as \"#ff8800\" or \"#ff880080\"";
    }

    @Override
    public Integer read(@Nullable Object plain, Path folder) throws BadValueException {
        return parse(plain, this);
    }

    @Override
    public Object write(Integer value, Path folder) {
        return Colours.format(value);
    }

    static int parse(@Nullable Object plain, Param<?> param) throws BadValueException {
        Matcher hex = SPELLING.matcher(plain instanceof String text ? text.strip() : "");
        if (!hex.matches()) {
            throw BadValueException.expected(param.expects(), plain);
        }
        String rgb = hex.group(3) == null ? hex.group(1) : hex.group(3).replaceAll("\\p{XDigit}", "$0$0");
        return Integer.parseUnsignedInt(Objects.requireNonNullElse(hex.group(2), "ff") + rgb, 16);
    }

    @Override
    public String type() {
        return "colour";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.colour(this);
    }
}
