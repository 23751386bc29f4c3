package juicebench.scenes.file;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/** Puts the JSON library's errors in a user's terms. Its own wording names its classes and switches. */
final class JsonErrors {
    private static final List<Map.Entry<Pattern, String>> ADVICE = List.of(
            advice("nesting depth", "is nested more than " + Json.DEEPEST + " deep, the limit for a preset"),
            advice("Duplicate [\\w ]*[\"'](.*)[\"']", "\"$1\" is there twice; keep the one you mean"),
            advice(
                    "code (8216|8217|8220|8221|8222)\\b|token '[“”„‘’]",
                    "a curly quote is not JSON; use a straight one, \""),
            advice("code (160|8239)\\b", "a non-breaking space is not JSON; use a plain one"),
            advice("Invalid UTF-", "is not UTF-8 text; save it again with the encoding UTF-8"),
            advice("character escape", "a lone \\\\ is not JSON; write paths with /"),
            advice("end-of-input", "ends too soon; a closing }, ] or \" is missing"),
            advice("expecting comma", "a comma is missing before this"),
            advice("Illegal unquoted character", "a closing \" is missing"),
            advice("Non-standard token '(.*?)'", "$1 is not a number that can be used"),
            advice(
                    "Unrecognized token '(.*?)'",
                    "$1 is not JSON; put text in \"quotes\", and write true and false in lower case"),
            advice("expecting a colon", "expected \"key\": value here; a number takes a decimal point, as in 0.5"));

    private JsonErrors() {}

    /** What follows the file's name in a message. */
    static String explain(JacksonException failure) {
        int line = failure.getLocation() == null ? 0 : failure.getLocation().getLineNr();
        return (line > 0 ? ": line " + line : "") + ": " + plainly(failure.getOriginalMessage());
    }

    private static String plainly(String message) {
        for (Map.Entry<Pattern, String> advice : ADVICE) {
            Matcher matcher = advice.getKey().matcher(message);
            if (matcher.matches()) {
                return matcher.replaceFirst(advice.getValue());
            }
        }
        return "is not valid JSON: "
                + message.replaceAll(
                        "(?s)[,(]? ?(from `|for \\w+ starting at|consider enabling|not recognized as).*", "");
    }

    private static Map.Entry<Pattern, String> advice(String symptom, String words) {
        return Map.entry(Pattern.compile("(?s).*?(?:" + symptom + ").*"), words);
    }
}
