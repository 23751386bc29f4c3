package juicebench.shaders.godot;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which Godot a shader was written for. The two give the same text different meanings. */
public enum Generation {
    GODOT_3,
    GODOT_4;

    private static final Pattern ONLY_3 = Pattern.compile(
            "hint_(color|albedo|black|black_albedo|white|aniso)|" + String.join("|", Vocabulary.ONLY_IN_3));
    private static final Pattern ONLY_4 = Pattern.compile(
            "source_color|hint_(screen_texture|enum|default_\\w+)|filter_(nearest|linear)\\w*|repeat_(en|dis)able|group_uniforms|"
                    + String.join("|", Vocabulary.ONLY_IN_4));
    // Godot 3 has no PI, so its shaders often bring their own, which Godot 4 refuses.
    private static final Set<String> TAKEN_IN_4 = Set.of("PI", "TAU", "E", "source_color");

    /** By the words that only one of them has, and failing that, 4. */
    static Generation guess(List<Token> tokens) {
        // A word after a type is a name of the shader's own, which the other Godot may well have taken.
        Set<String> declared = IntStream.range(1, tokens.size())
                .filter(at -> Type.spelled(tokens.get(at - 1).text()).isPresent())
                .mapToObj(at -> tokens.get(at).text())
                .collect(Collectors.toSet());
        Predicate<Pattern> mentions = words -> tokens.stream()
                .map(Token::text)
                .filter(word -> !declared.contains(word))
                .anyMatch(words.asMatchPredicate());
        boolean declaresWordOf4 = declared.stream().anyMatch(TAKEN_IN_4::contains);
        return !mentions.test(ONLY_4) && (mentions.test(ONLY_3) || declaresWordOf4) ? GODOT_3 : GODOT_4;
    }

    public int number() {
        return this == GODOT_3 ? 3 : 4;
    }
}
