package juicebench.scenes.param;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as people type and read them, the same in every locale. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,])\\d{3}");

    private Numbers() {}

    /** The shortest text that reads back as {@code number}, with no exponent. */
    public static String format(double number) {
        return decimal(number).toPlainString();
    }

    /** The nearest multiple of {@code step}, free of binary noise such as 0.30000000000000004. */
    public static double snap(double number, double step) {
        return decimal(step)
                .round(MathContext.DECIMAL32)
                .multiply(BigDecimal.valueOf(Math.round(number / step)))
                .doubleValue();
    }

    static BigDecimal decimal(double number) {
        BigDecimal stripped = BigDecimal.valueOf(number).stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }

    /** Reads a number within {@code limits} on behalf of {@code param}. A decimal comma is as good as a point. */
    static double read(@Nullable Object plain, Range limits, Param<?> param) throws BadValueException {
        double number = plain instanceof Number given ? given.doubleValue() : Double.NaN;
        if (plain instanceof String typed) {
            String text = typed.strip().replace('−', '-');
            Matcher grouped = THOUSANDS.matcher(text);
            if (grouped.matches()
                    && (param instanceof CountParam || grouped.group(1).equals(","))) {
                throw new BadValueException("\"" + text + "\" could be " + text.replace(grouped.group(1), "") + " or "
                        + format(Double.parseDouble(text.replace(',', '.'))) + "; write the one you mean");
            }
            number = DECIMAL.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        }
        if (!limits.contains(number)) {
            throw BadValueException.expected(param.expects(), plain);
        }
        // Adding zero turns -0.0 into 0.0, which it would otherwise not equal.
        return number + 0.0;
    }
}
