package juicebench.shaders.godot.check;

import java.util.Locale;
import java.util.OptionalDouble;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads a number as Godot does. */
final class Literals {
    private static final int MOST_HEX_DIGITS = 8;

    private Literals() {}

    static Operand read(Token token, Generation generation) {
        String text = token.text().toLowerCase(Locale.ROOT);
        boolean unsigned = text.endsWith("u");
        String digits = unsigned ? text.substring(0, text.length() - 1) : text;
        boolean hex = digits.startsWith("0x");
        if (hex && digits.length() > 2 + MOST_HEX_DIGITS) {
            throw token.error(token.text() + " does not fit in 32 bits");
        } else if (hex && unsigned && generation == Generation.GODOT_3) {
            throw token.error("Godot 3 has no u after a hexadecimal number; write uint(" + digits + ")");
        }
        double number = hex ? (double) Long.parseLong(digits.substring(2), 16) : Double.parseDouble(digits);
        if (hex || digits.chars().allMatch(Character::isDigit)) {
            return unsigned
                    ? Operand.literal(ValueType.UINT, token, OptionalDouble.of(number))
                    : Operand.literal(ValueType.INT, token, OptionalDouble.of((int) (long) number));
        } else if (unsigned) {
            throw token.error("only a whole number can end in u");
        } else if (generation == Generation.GODOT_4 && digits.matches("\\d+f")) {
            throw token.error("Godot wants a point before the f; write " + digits.replace("f", ".0"));
        }
        return Operand.literal(ValueType.FLOAT, token, OptionalDouble.of((float) number));
    }
}
