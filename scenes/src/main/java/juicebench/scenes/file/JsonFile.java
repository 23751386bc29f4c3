package juicebench.scenes.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/** One of our JSON files as plain data, with the line of each key. */
public final class JsonFile {
    /** What a file says if the first release could read it whole. */
    public static final int FORMAT = 1;

    /** It adds stacks and animated values. */
    public static final int NEWEST_FORMAT = 2;

    private static final int MOST_MEGABYTES = 8;
    private static final ObjectReader PLAIN =
            Json.MAPPER.readerFor(Object.class).without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final String name;
    private final Map<List<String>, Integer> lines = new HashMap<>();
    private final Map<String, @Nullable Object> fields;

    /** {@code name} is how messages call the file. */
    public JsonFile(String name, byte[] bytes) throws BadInputException {
        this.name = name;
        try (JsonParser parser = PLAIN.createParser(bytes)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw new BadInputException(
                        name + (first == null ? ": is empty" : ": does not start with {") + "; expected a JSON object");
            }
            fields = readObject(parser, List.of());
            if (parser.nextToken() != null) {
                throw new BadInputException(name + ": line "
                        + parser.currentLocation().getLineNr() + ": there is more after the closing }");
            }
        } catch (JacksonException e) {
            throw new BadInputException(name + JsonErrors.explain(e));
        }
    }

    public static JsonFile read(Path file) throws BadInputException {
        return new JsonFile(file.toString(), TextFiles.bytes(file, MOST_MEGABYTES, "a preset"));
    }

    public static boolean isFromLaterVersion(Path file) {
        try {
            return Files.isRegularFile(file) && read(file).format() > NEWEST_FORMAT;
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    public Map<String, @Nullable Object> fields() {
        return fields;
    }

    /** The start of a message about the key at {@code path}: the file, and the line if the key is there. */
    public String at(String... path) {
        Integer line = lines.get(List.of(path));
        return name + (line == null ? "" : ": line " + line) + ": ";
    }

    public void requireKnownFormat() throws BadInputException {
        if (format() > NEWEST_FORMAT) {
            throw new BadInputException(at("format") + "format " + fields.get("format")
                    + " is newer than this Juicebench, which reads up to " + NEWEST_FORMAT
                    + "; update Juicebench to open it");
        }
        if (!(format() >= FORMAT)) {
            throw new BadInputException(at("format") + "\"format\": expected " + FORMAT + " or " + NEWEST_FORMAT
                    + ", but found " + Wording.quoted(fields.get("format")));
        }
    }

    private double format() {
        String text = String.valueOf(fields.getOrDefault("format", FORMAT)).strip();
        return text.matches("\\d+(\\.0*)?") ? Double.parseDouble(text) : Double.NaN;
    }

    private Map<String, @Nullable Object> readObject(JsonParser parser, List<String> path) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            List<String> inner = Stream.concat(path.stream(), Stream.of(key)).toList();
            lines.put(inner, parser.currentTokenLocation().getLineNr());
            parser.nextToken();
            object.put(key, readValue(parser, inner));
        }
        return object;
    }

    /** An element of a list that is a field of the file has its place as its key, as an effect has. */
    private @Nullable Object readValue(JsonParser parser, List<String> path) {
        if (parser.currentToken() != JsonToken.START_ARRAY || path.size() > 1) {
            return parser.currentToken() == JsonToken.START_OBJECT ? readObject(parser, path) : PLAIN.readValue(parser);
        }
        List<@Nullable Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            List<String> inner = List.of(path.get(0), String.valueOf(elements.size()));
            lines.put(inner, parser.currentTokenLocation().getLineNr());
            elements.add(readValue(parser, inner));
        }
        return elements;
    }
}
