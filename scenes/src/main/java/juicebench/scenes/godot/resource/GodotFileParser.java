package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Reads Godot's text format, which 3 and 4 share. */
final class GodotFileParser {
    private static final int DEEPEST = 32;
    private static final Pattern BLANK = Pattern.compile("[\\s\\uFEFF]++|;[^\\n]*+");
    private static final Pattern WORD = Pattern.compile("[^\\s=\\[\\](){},:\";]++");
    // A tile set has keys such as 0:0/0.
    private static final Pattern KEY = Pattern.compile("[^\\s=\\[\\]\";]++");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");

    private final String name;
    private final String text;
    private final List<Section> sections = new ArrayList<>();
    private int at;
    // All text before this is in a section.
    private int kept;

    GodotFileParser(String name, String text) {
        this.name = name;
        this.text = text;
    }

    GodotFile whole() throws BadInputException {
        while (skipBlanks()) {
            readProperties(head());
        }
        return soFar();
    }

    GodotFile start() {
        try {
            readProperties(Section.of("", ""));
            return whole();
        } catch (BadInputException unreadable) {
            return soFar();
        }
    }

    private GodotFile soFar() {
        return new GodotFile(List.copyOf(sections), text.substring(kept));
    }

    private Section head() throws BadInputException {
        expect('[');
        String kind = word(WORD);
        String opening = text.substring(kept, at);
        List<Property> attributes = new ArrayList<>();
        int end = at;
        while (!accept(']')) {
            attributes.add(property(end));
            end = at;
        }
        kept = at;
        return new Section(kind, opening, List.copyOf(attributes), text.substring(end, at), List.of());
    }

    private void readProperties(Section section) throws BadInputException {
        List<Property> properties = new ArrayList<>();
        try {
            while (skipBlanks() && text.charAt(at) != '[') {
                properties.add(property(kept));
                kept = at;
            }
        } finally {
            if (!section.kind().isEmpty() || !properties.isEmpty()) {
                sections.add(section.withProperties(List.copyOf(properties)));
            }
        }
    }

    private Property property(int from) throws BadInputException {
        String key = accept('"') ? string() : word(KEY);
        expect('=');
        skipBlanks();
        int start = at;
        Variant value = value(0);
        return new Property(key, value, text.substring(from, start), text.substring(start, at));
    }

    private Variant value(int depth) throws BadInputException {
        if (depth > DEEPEST) {
            throw fault("values nested no more than " + DEEPEST + " deep");
        } else if (accept('"')) {
            return new Variant.Text("", string());
        } else if (accept('[')) {
            return new Variant.Array(valuesUpTo(']', depth));
        } else if (accept('{')) {
            return dictionary(depth);
        }
        String word = word(WORD);
        if (NUMBER.matcher(word).matches() && Double.isFinite(Double.parseDouble(word))) {
            return new Variant.Numeral(word);
        } else if (word.length() == 1 && "&^@".contains(word) && accept('"')) {
            return new Variant.Text(word, string());
        }
        List<Variant> types = text.startsWith("[", at) && accept('[') ? valuesUpTo(']', depth) : List.of();
        return text.startsWith("(", at) && accept('(')
                ? new Variant.Call(word, types, valuesUpTo(')', depth))
                : new Variant.Word(word);
    }

    private Variant dictionary(int depth) throws BadInputException {
        List<Variant> entries = valuesUpTo('}', depth);
        if (!entries.stream().allMatch(Variant.Entry.class::isInstance)) {
            throw fault("a colon after each key");
        }
        return new Variant.Dictionary(
                entries.stream().map(Variant.Entry.class::cast).toList());
    }

    private List<Variant> valuesUpTo(char closer, int depth) throws BadInputException {
        List<Variant> values = new ArrayList<>();
        while (!accept(closer)) {
            Variant value = value(depth + 1);
            values.add(accept(':') ? new Variant.Entry(value, value(depth + 1)) : value);
            accept(',');
        }
        return List.copyOf(values);
    }

    /** From after its opening quote. It may run over many lines, as a shader's code does. */
    private String string() throws BadInputException {
        int start = at;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            at = start;
            throw fault("a closing quote");
        }
        try {
            return StringEscapeUtils.unescapeJava(text.substring(start, at++));
        } catch (IllegalArgumentException badEscape) {
            throw fault("four hex digits after \\u");
        }
    }

    private String word(Pattern form) throws BadInputException {
        skipBlanks();
        Matcher word = form.matcher(text).region(at, text.length());
        if (!word.lookingAt()) {
            throw fault("a name or a value");
        }
        at = word.end();
        return word.group();
    }

    private boolean accept(char wanted) {
        boolean found = skipBlanks() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(char wanted) throws BadInputException {
        if (!accept(wanted)) {
            throw fault("'" + wanted + "'");
        }
    }

    /** Returns whether anything is left. */
    private boolean skipBlanks() {
        Matcher blank = BLANK.matcher(text);
        while (blank.region(at, text.length()).lookingAt()) {
            at = blank.end();
        }
        return at < text.length();
    }

    private BadInputException fault(String expected) {
        int line = 1 + StringUtils.countMatches(text.substring(0, at), '\n');
        return new BadInputException(name + ": line " + line + ": expected " + expected
                + "; this is not a resource as Godot saves one in text");
    }
}
