package juicebench.shaders.godot.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader.Definition;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.godot.Vocabulary;

/**
 * Rewrites one stage's definitions. Its names get a prefix, its built-ins become arguments, and each read of TEXTURE becomes
 * a call of the stage before. A function that is handed TEXTURE gets a copy that makes that call.
 */
final class StageFunctions {
    // A loop takes a compiler about as long as so many tokens.
    private static final int LOOP_SIZE = 300;
    private static final Set<String> FILTERED_READS = Set.of("texture", "textureLod", "textureGrad");
    private static final Map<String, String> EVERYWHERE = Map.of(
            "TIME", "juice_time()",
            "TEXTURE_PIXEL_SIZE", "juice_pixel_size()",
            "AT_LIGHT_PASS", "false",
            "REGION_RECT", "vec4(0.0, 0.0, 1.0, 1.0)");
    private static final Map<String, String> IN_VERTEX = Map.of(
            "VERTEX", "juice_own.juice_vertex",
            "UV", "juice_own.juice_uv",
            "COLOR", "juice_own.juice_color",
            "POINT_SIZE", "juice_own.juice_point",
            "VERTEX_ID", "juice_corner",
            "INSTANCE_ID", "0",
            "INSTANCE_CUSTOM", "vec4(0.0)",
            "CUSTOM0", "vec4(0.0)",
            "CUSTOM1", "vec4(0.0)");
    private static final Map<String, String> IN_FRAGMENT = Map.of(
            "UV", "juice_uv",
            "COLOR", "juice_color",
            "discard", "{ juice_color = vec4(0.0); return; }");

    /** A function, and which of its arguments are TEXTURE. */
    private record Copy(String function, List<Integer> pictures) {}

    private record Written(String code, long reads, long size) {}

    private final MergeStage stage;
    private final String word;
    // Where each is declared. Above that, the word may be a local variable's.
    private final Map<String, Integer> names = new HashMap<>();
    private final IdentityHashMap<Token, Integer> places = new IdentityHashMap<>();
    private final Map<String, Definition> functions = new LinkedHashMap<>();
    private final Map<String, Definition> varyings = new LinkedHashMap<>();
    private final Set<String> readingVaryings = new HashSet<>();
    // A copy is added once all that it calls are, which is the order that Godot needs.
    private final Map<Copy, Written> written = new LinkedHashMap<>();
    private final Set<PassedBuiltIn> passed = EnumSet.noneOf(PassedBuiltIn.class);

    StageFunctions(MergeStage stage, String word) {
        this.stage = stage;
        this.word = word;
        List<Token> all = stage.shader().tokens();
        Set<String> uniforms =
                stage.shader().uniforms().stream().map(Uniform::name).collect(toSet());
        boolean inUniform = false;
        for (int place = 0; place < all.size(); place++) {
            Token token = all.get(place);
            places.put(token, place);
            inUniform = token.is("uniform") || (inUniform && !token.is(";"));
            if (inUniform && uniforms.contains(token.text())) {
                names.putIfAbsent(token.text(), place);
            }
        }
        for (Definition definition : stage.shader().definitions()) {
            declaredBy(definition).forEach(name -> names.put(name, placeOf(definition)));
            if (definition.kind() == Definition.Kind.VARYING) {
                varyings.put(definition.name(), definition);
            } else if (definition.kind() == Definition.Kind.FUNCTION
                    && (stage.keepsVertex() || !definition.name().equals("vertex"))) {
                if (functions.put(definition.name(), definition) != null) {
                    throw new MergeException(stage, "it has two functions called " + definition.name());
                } else if (definition.tokens().stream()
                        .anyMatch(token ->
                                varyings.containsKey(token.text()) || readingVaryings.contains(token.text()))) {
                    readingVaryings.add(definition.name());
                }
            }
        }
    }

    boolean has(String function) {
        return functions.containsKey(function);
    }

    boolean hasCorners() {
        return has("vertex") || !varyings.isEmpty();
    }

    Set<PassedBuiltIn> passed() {
        return passed;
    }

    /** Besides the pixel itself. */
    long reads() {
        return has("fragment") ? written(new Copy("fragment", List.of())).reads() : 0;
    }

    /** About how many tokens it has for one pixel, once each call is written out as a driver does. */
    long size() {
        return (has("fragment") ? written(new Copy("fragment", List.of())).size() : 0)
                + (hasCorners()
                        ? 4
                                        * (has("vertex")
                                                ? written(new Copy("vertex", List.of()))
                                                        .size()
                                                : 0)
                                + LOOP_SIZE
                        : 0);
    }

    /** Those of its corners that blend across a triangle. */
    List<String> smoothFields() {
        return Stream.concat(
                        Stream.of("juice_uv", "juice_color"),
                        varyings.values().stream()
                                .filter(varying -> varying.tokens().stream().noneMatch(token -> token.is("flat"))
                                        && typeOf(varying).element() == Type.Element.FLOAT)
                                .map(Definition::name))
                .toList();
    }

    String write() {
        StringBuilder code = new StringBuilder();
        for (Definition definition : stage.shader().definitions()) {
            if (definition.kind() == Definition.Kind.CONSTANT || definition.kind() == Definition.Kind.STRUCT) {
                code.append(renamed(definition)).append(definition.kind() == Definition.Kind.STRUCT ? ";\n" : "\n");
            }
        }
        Stream.of("vertex", "fragment", "light").filter(this::has).forEach(name -> written(new Copy(name, List.of())));
        code.append(hasCorners() ? cornerStruct() : "");
        written.values().forEach(each -> code.append('\n').append(each.code()).append('\n'));
        return code.append(hasCorners() ? cornerFunction() : "").toString();
    }

    private int placeOf(Definition definition) {
        return requireNonNull(places.get(definition.tokens().get(0)));
    }

    private boolean isTopLevel(String name, Definition within) {
        return names.getOrDefault(name, Integer.MAX_VALUE) <= placeOf(within);
    }

    /** A constant's line may declare several. */
    private static List<String> declaredBy(Definition definition) {
        List<String> declared = new ArrayList<>(List.of(definition.name()));
        if (definition.kind() == Definition.Kind.CONSTANT) {
            split(definition.tokens()).stream()
                    .skip(1)
                    .forEach(part -> declared.add(part.get(0).text()));
        }
        return declared;
    }

    private String renamed(Definition definition) {
        CodeText text = new CodeText();
        List<Token> tokens = definition.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean isField = (i > 0 && tokens.get(i - 1).is("."))
                    || (definition.kind() == Definition.Kind.STRUCT
                            && i + 1 < tokens.size()
                            && tokens.get(i + 1).text().matches("[;,\\[]"));
            text.add(
                    token, isTopLevel(token.text(), definition) && !isField ? word + "_" + token.text() : token.text());
        }
        return text.toString();
    }

    private Type typeOf(Definition varying) {
        if (varying.tokens().stream().anyMatch(token -> token.is("["))) {
            throw new MergeException(stage, "its varying " + varying.name() + " is an array");
        }
        return varying.tokens().stream()
                .flatMap(token -> Type.spelled(token.text()).stream())
                .findFirst()
                .orElseThrow();
    }

    private String cornerStruct() {
        return "\nstruct juice_corner_" + word
                + " {\n\tvec2 juice_vertex;\n\tvec2 juice_uv;\n\tvec4 juice_color;\n\tfloat juice_point;\n"
                + varyings.values().stream()
                        .map(varying -> "\t" + typeOf(varying).keyword() + " " + varying.name() + ";\n")
                        .collect(joining())
                + "};\n";
    }

    /** It gives a corner's place as a UV of the frame. */
    private String cornerFunction() {
        List<String> modes = stage.shader().renderModes();
        boolean givenWorld = modes.contains("world_vertex_coords");
        String moved = "\town.juice_vertex = (%s * vec4(own.juice_vertex, 0.0, 1.0)).xy;\n";
        return Resources.text(StageFunctions.class, "corner.gdshaderinc")
                .replace("STAGE", word)
                .replace(
                        "// MOVING\n",
                        (givenWorld ? moved.replace("%s", PassedBuiltIn.MODEL_MATRIX.use(passed)) : "")
                                + (has("vertex") ? "\t" + word + "_own_vertex(corner, juice, own);\n" : "")
                                + (givenWorld || modes.contains("skip_vertex_transform")
                                        ? moved.replace("%s", "inverse(" + PassedBuiltIn.MODEL_MATRIX.use(passed) + ")")
                                        : ""));
    }

    private Written written(Copy copy) {
        Written known = written.get(copy);
        if (known == null) {
            known = new Body(copy).write();
            written.put(copy, known);
        }
        return known;
    }

    private String nameOf(Copy copy) {
        return word + "_" + copy.function()
                + copy.pictures().stream()
                        .map(place -> "_of_picture" + (place == 0 ? "" : place))
                        .collect(joining());
    }

    /** At the commas that are in no brackets. */
    private static List<List<Token>> split(List<Token> tokens) {
        List<List<Token>> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < tokens.size(); at++) {
            if (tokens.get(at).is(",")) {
                parts.add(tokens.subList(start, at));
                start = at + 1;
            } else if (tokens.get(at).text().matches("[(\\[{]")) {
                at = closing(tokens, at);
            }
        }
        if (start < tokens.size()) {
            parts.add(tokens.subList(start, tokens.size()));
        }
        return parts;
    }

    private static int closing(List<Token> tokens, int opener) {
        int at = opener;
        for (int open = 1; open > 0; ) {
            String text = tokens.get(++at).text();
            open += text.length() != 1 ? 0 : "([{".contains(text) ? 1 : ")]}".contains(text) ? -1 : 0;
        }
        return at;
    }

    /** Writes one copy of a function. */
    private final class Body {
        private final Copy copy;
        private final CodeText text = new CodeText();
        private final Set<String> pictures = new HashSet<>();
        private long reads;
        private long size;

        Body(Copy copy) {
            this.copy = copy;
        }

        Written write() {
            List<Token> tokens = requireNonNull(functions.get(copy.function())).tokens();
            int open = IntStream.range(0, tokens.size())
                    .filter(at -> tokens.get(at).is("("))
                    .findFirst()
                    .orElseThrow();
            int close = closing(tokens, open);
            List<List<Token>> parameters = split(tokens.subList(open + 1, close));
            copy.pictures().stream()
                    .map(parameters::get)
                    .forEach(parameter ->
                            pictures.add(parameter.get(parameter.size() - 1).text()));
            String own = "inout juice_corner_" + word + " juice_own";
            switch (copy.function()) {
                case "vertex" ->
                    text.insert("void " + word + "_own_vertex(int juice_corner, JuicePixel juice, " + own + ") ");
                case "fragment" -> {
                    pictures.add("TEXTURE");
                    text.insert("void " + word
                            + "_fragment(vec2 juice_at, vec2 juice_uv, vec4 juice_here, inout vec4 juice_color, inout JuicePixel juice"
                            + (hasCorners() ? ", " + own : "") + ") ");
                }
                case "light" -> {
                    if (readingVaryings.contains("light") || tokens.stream().anyMatch(token -> token.is("TEXTURE"))) {
                        throw new MergeException(stage, "its light() reads TEXTURE or a varying");
                    }
                    text.insert("void light() ");
                }
                default -> {
                    run(tokens.subList(0, open - 1));
                    text.add(tokens.get(open - 1), nameOf(copy));
                    list(copy, parameters, "inout JuicePixel juice", own.replace("inout ", ""));
                    text.insert(" ");
                }
            }
            text.skipTo(tokens.get(close + 1));
            run(tokens.subList(close + 1, tokens.size()));
            size += tokens.size()
                    + LOOP_SIZE
                            * tokens.stream()
                                    .filter(token -> token.is("for") || token.is("while"))
                                    .count();
            return new Written(text.toString(), Math.min(reads, Integer.MAX_VALUE), Math.min(size, Integer.MAX_VALUE));
        }

        private void run(List<Token> tokens) {
            int at = 0;
            while (at < tokens.size()) {
                Token token = tokens.get(at);
                boolean isOwnWord = token.kind() == Token.Kind.NAME
                        && !(at > 0 && tokens.get(at - 1).is("."));
                int close = isOwnWord
                                && at + 1 < tokens.size()
                                && tokens.get(at + 1).is("(")
                        ? closing(tokens, at + 1)
                        : at;
                if (close > at && call(token, split(tokens.subList(at + 2, close)))) {
                    Token last = tokens.get(close);
                    text.skipTo(new Token(last.kind(), "", last.file(), last.line(), last.end(), false));
                    at = close;
                } else {
                    text.add(token, isOwnWord ? replacement(token.text()) : token.text());
                    // The statement has become a block, after which a semicolon would cut off an else.
                    at += token.is("discard") ? 1 : 0;
                }
                at++;
            }
        }

        /** Returns false for a call that stays as it is. */
        private boolean call(Token name, List<List<Token>> arguments) {
            List<Integer> handed = IntStream.range(0, arguments.size())
                    .filter(place -> arguments.get(place).size() == 1
                            && pictures.contains(arguments.get(place).get(0).text()))
                    .boxed()
                    .toList();
            if (functions.containsKey(name.text())) {
                Copy called = new Copy(name.text(), handed);
                reads += written(called).reads();
                size += written(called).size();
                text.add(name, nameOf(called));
                list(called, arguments, "juice", "juice_own");
            } else if (handed.isEmpty()) {
                return false;
            } else if (name.is("textureSize")) {
                text.add(name, "ivec2(abs(juice_box.zw))");
            } else {
                read(name, arguments.get(1));
            }
            return true;
        }

        private void read(Token function, List<Token> where) {
            boolean filtered = FILTERED_READS.contains(function.text());
            if (!filtered && !function.is("texelFetch")) {
                throw new MergeException(stage, "it reads TEXTURE with " + function.text() + "()");
            } else if (where.size() == 1 && where.get(0).is("UV")) {
                text.add(function, "juice_here");
                return;
            }
            reads++;
            text.add(function, "juice_read_" + word + (filtered ? "(" : "((vec2("));
            text.skipTo(where.get(0));
            run(where);
            text.insert((filtered ? "" : ") + 0.5) * juice_pixel_size()") + ", juice)");
        }

        /** Parameters or arguments, without those that are TEXTURE, and with what the copy needs of ours. */
        private void list(Copy of, List<List<Token>> given, String pixel, String corner) {
            String comma = "";
            text.insert("(");
            for (int place = 0; place < given.size(); place++) {
                if (!of.pictures().contains(place) && !given.get(place).get(0).is("void")) {
                    text.insert(comma);
                    text.skipTo(given.get(place).get(0));
                    run(given.get(place));
                    comma = ", ";
                }
            }
            if (!of.pictures().isEmpty()) {
                text.insert(comma + pixel);
                comma = ", ";
            }
            text.insert((readingVaryings.contains(of.function()) ? comma + corner : "") + ")");
        }

        private String replacement(String name) {
            if (isTopLevel(name, requireNonNull(functions.get(copy.function())))) {
                return varyings.containsKey(name) ? "juice_own." + name : word + "_" + name;
            } else if (copy.function().equals("light")) {
                return name;
            } else if (name.endsWith("_TEXTURE") && Vocabulary.isBuiltIn(name, Generation.GODOT_4)) {
                throw new MergeException(stage, "it reads " + name);
            } else if (name.equals("discard") && !copy.function().equals("fragment")) {
                throw new MergeException(stage, "it has a discard outside fragment()");
            }
            Map<String, String> own = copy.function().equals("vertex") ? IN_VERTEX : IN_FRAGMENT;
            return Optional.ofNullable(own.getOrDefault(name, EVERYWHERE.get(name)))
                    .or(() -> PassedBuiltIn.named(name).map(builtIn -> builtIn.use(passed)))
                    .orElse(name);
        }
    }
}
