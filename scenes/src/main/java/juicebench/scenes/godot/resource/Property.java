package juicebench.scenes.godot.resource;

/**
 * A key and its value, in a section's head or under it.
 *
 * @param lead the text before the value: any blanks and comments, the key, and the equals sign
 * @param spelled the value as the file has it
 */
public record Property(String key, Variant value, String lead, String spelled) {
    static Property of(String before, String key, String equals, Variant value) {
        boolean plain = key.matches("[!-~&&[^=\\[\\]\";]]+");
        return new Property(key, value, before + (plain ? key : Variant.of(key).spelled()) + equals, value.spelled());
    }

    /** An equal value keeps its spelling. */
    public Property with(Variant other) {
        return other.equals(value) ? this : new Property(key, other, lead, other.spelled());
    }
}
