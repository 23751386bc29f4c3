package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Reads Godot's text format for resources, which 3 and 4 share. */
final class ResourceParser {
    private static final int DEEPEST = 32;
    private static final Pattern BLANK = Pattern.compile("\\s++|;[^\\n]*+");
    private static final Pattern WORD = Pattern.compile("[^\\s=\\[\\](){},:\";]++");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");

    private final String name;
    private final String text;
    private int at;

    ResourceParser(String name, String text) {
        this.name = name;
        this.text = text;
    }

    List<GodotResource.Section> sections() throws BadInputException {
        List<GodotResource.Section> sections = new ArrayList<>();
        while (skipBlanks()) {
            expect('[');
            GodotResource.Section section =
                    new GodotResource.Section(word(), new LinkedHashMap<>(), new LinkedHashMap<>());
            while (!accept(']')) {
                readPair(section.attributes());
            }
            while (skipBlanks() && text.charAt(at) != '[') {
                readPair(section.properties());
            }
            sections.add(section);
        }
        return sections;
    }

    private void readPair(Map<String, Object> into) throws BadInputException {
        String key = accept('"') ? string() : word();
        expect('=');
        into.put(key, value(0));
    }

    private Object value(int depth) throws BadInputException {
        if (depth > DEEPEST) {
            throw fault("values nested no more than " + DEEPEST + " deep");
        } else if (accept('"')) {
            return string();
        } else if (accept('[')) {
            return valuesUpTo(']', depth);
        } else if (accept('{')) {
            return new GodotResource.Call("Dictionary", valuesUpTo('}', depth));
        }
        String word = word();
        if (NUMBER.matcher(word).matches() && Double.isFinite(Double.parseDouble(word))) {
            return Double.valueOf(word);
        } else if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        } else if ((word.equals("&") || word.equals("^")) && accept('"')) {
            return string();
        }
        // A typed collection names its type first, as in Array[float]([1.0]).
        if (text.startsWith("[", at) && accept('[')) {
            valuesUpTo(']', depth);
        }
        return new GodotResource.Call(
                word, text.startsWith("(", at) && accept('(') ? valuesUpTo(')', depth) : List.of());
    }

    private List<Object> valuesUpTo(char closer, int depth) throws BadInputException {
        List<Object> values = new ArrayList<>();
        while (!accept(closer)) {
            values.add(value(depth + 1));
            if (!accept(',')) {
                accept(':');
            }
        }
        return values;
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

    private String word() throws BadInputException {
        skipBlanks();
        Matcher word = WORD.matcher(text).region(at, text.length());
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
