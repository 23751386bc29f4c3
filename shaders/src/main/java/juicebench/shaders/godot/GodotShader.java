package juicebench.shaders.godot;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed {@code shader_type canvas_item} file. Two are equal if they come from the same text, and have the same defaults.
 *
 * @param sources the file, and then what it includes
 * @param tokens all of them, as the preprocessor leaves them, and then one of kind END
 * @param definitions the varyings, structs, constants and functions, in the file's order
 * @param words every name that its functions use
 * @param notices what it asks for that cannot be honoured, each as a sentence
 */
public record GodotShader(
        List<Source> sources,
        List<Token> tokens,
        Generation generation,
        List<String> renderModes,
        List<Uniform> uniforms,
        List<Definition> definitions,
        Set<String> words,
        List<String> notices) {

    /** A top-level item, kept as tokens. */
    public record Definition(Kind kind, String name, List<Token> tokens) {
        public enum Kind {
            VARYING,
            STRUCT,
            CONSTANT,
            FUNCTION
        }
    }

    /** All that two shaders of the same sources can differ in. */
    public record Reading(Generation generation, List<Uniform> uniforms) {}

    /** A shader with no includes. Throws {@link ShaderException} at the first fault. */
    public static GodotShader parse(String name, String text) {
        return parse(new Source(name, text), Source.Includes.NONE);
    }

    /**
     * Its generation is guessed from its words. Throws {@link ShaderException} at the first fault in its outline. Godot's
     * other rules depend on the generation, so the translation applies them.
     */
    public static GodotShader parse(Source source, Source.Includes includes) {
        Preprocessor preprocessor = new Preprocessor(includes);
        return new Parser(preprocessor.run(source)).parse(preprocessor.sources());
    }

    public GodotShader as(Generation other) {
        return new GodotShader(sources, tokens, other, renderModes, uniforms, definitions, words, notices);
    }

    /** With the value that a project gives one of its global uniforms as that one's default. */
    public GodotShader withGlobal(Uniform given) {
        return new GodotShader(
                sources,
                tokens,
                generation,
                renderModes,
                uniforms.stream()
                        .map(uniform -> uniform.name().equals(given.name()) ? given : uniform)
                        .toList(),
                definitions,
                words,
                notices.stream()
                        .filter(notice -> !notice.equals(Shortfalls.ofGlobal(given)))
                        .toList());
    }

    /** The file's name, for messages. */
    public String name() {
        return sources.get(0).name();
    }

    public String source() {
        return sources.get(0).text();
    }

    public Reading reading() {
        return new Reading(generation, uniforms);
    }

    public boolean readsScreen() {
        return uniforms.stream().anyMatch(Uniform::isScreen) || usesBuiltIn("SCREEN_TEXTURE");
    }

    public boolean hasLoops() {
        return words.contains("for") || words.contains("while");
    }

    /** Whether it uses the name without having declared it as a uniform. */
    public boolean usesBuiltIn(String name) {
        return words.contains(name)
                && uniforms.stream().noneMatch(uniform -> uniform.name().equals(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GodotShader shader
                && sources.equals(shader.sources)
                && reading().equals(shader.reading());
    }

    @Override
    public int hashCode() {
        return sources.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
