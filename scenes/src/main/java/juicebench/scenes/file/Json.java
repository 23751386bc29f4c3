package juicebench.scenes.file;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.MinimalPrettyPrinter;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** JSON as people type it in, and as it diffs best going out. */
public final class Json {
    static final int DEEPEST = 32;

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_YAML_COMMENTS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                            JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                            JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                            JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
                    .build())
            // So that a number we do not understand is written back digit for digit.
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final class Spaced extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        @Override
        public void writeArrayValueSeparator(JsonGenerator out) {
            out.writeRaw(", ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator out) {
            out.writeRaw(", ");
        }

        @Override
        public void writeObjectNameValueSeparator(JsonGenerator out) {
            out.writeRaw(": ");
        }
    }

    private Json() {}

    /** Plain data, or nothing if the text is not JSON. */
    public static Optional<Object> parse(String text) {
        try {
            return Optional.ofNullable(MAPPER.readValue(text, Object.class));
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    public static String oneLine(@Nullable Object plain) {
        return MAPPER.writerWithDefaultPrettyPrinter().with(new Spaced()).writeValueAsString(plain);
    }

    /** A file's text, with one key to a line. */
    public static String document(Map<String, ?> fields) {
        return block(fields, "") + "\n";
    }

    private static String block(Map<?, ?> fields, String indent) {
        StringJoiner lines = new StringJoiner(",\n", "{\n", "\n" + indent + "}").setEmptyValue("{}");
        fields.forEach((key, value) -> lines.add(indent + "  " + oneLine(key) + ": " + spread(value, indent + "  ")));
        return lines.toString();
    }

    /** A list of objects, such as a stack's effects, has a line for each, or a block if it holds an object in turn. */
    private static String spread(@Nullable Object value, String indent) {
        if (value instanceof List<?> list && !list.isEmpty() && list.stream().allMatch(Map.class::isInstance)) {
            String inner = indent + "  ";
            return list.stream()
                    .map(each -> (Map<?, ?>) each)
                    .map(each -> inner
                            + (each.values().stream().anyMatch(Map.class::isInstance)
                                    ? block(each, inner)
                                    : oneLine(each)))
                    .collect(joining(",\n", "[\n", "\n" + indent + "]"));
        }
        return value instanceof Map<?, ?> fields ? block(fields, indent) : oneLine(value);
    }
}
