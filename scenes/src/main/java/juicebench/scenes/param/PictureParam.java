package juicebench.scenes.param;

import static java.util.stream.Collectors.joining;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.shaders.gl.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * A picture: one of the built-in ones, spelled builtin:NAME, or a file. One for a sampler can also be generated, and its
 * file can say how it is read, as in noise.png:linear,repeat,mipmaps. A part of a file is spelled {"file": ...} with the fields of a {@link Selection}, or for layers tree.aseprite#Leaves.
 */
public record PictureParam(ParamInfo info, Art initial, List<Art> builtIns, Use use) implements Param<Art> {
    public enum Use {
        PICTURE,
        SAMPLER,
        /** An emitter's curve or ramp. Its second built-in one is the usual kind, whose points can stand for it. */
        OVER_LIFE
    }

    /** In place of a folder, for text that is kept in none: paths are then written in full. */
    public static final Path NO_FOLDER = Path.of("no folder");

    /** Of the files that it takes, as a pattern. */
    public static final String EXTENSIONS = "png|jpe?g|webp|svg|ase|aseprite|json|tres";

    private static final String BUILT_IN = "builtin:";
    private static final String FILE = "file";
    private static final Pattern WITH_FLAGS = Pattern.compile("(?is)(.*\\.(?:" + EXTENSIONS + ")):([a-z, ]+)");
    private static final Pattern WITH_LAYERS = Pattern.compile("(?is)(.*\\.ase(?:prite)?)#(.+)");

    public PictureParam(ParamInfo info, Art initial, List<Art> builtIns) {
        this(info, initial, builtIns, Use.PICTURE);
    }

    public PictureParam forSampler() {
        return new PictureParam(info, initial, builtIns, Use.SAMPLER);
    }

    public PictureParam overLife() {
        return new PictureParam(info, initial, builtIns, Use.OVER_LIFE);
    }

    /** Whether it can be a generated texture. */
    public boolean sampler() {
        return use != Use.PICTURE;
    }

    @Override
    public String expects() {
        if (use == Use.OVER_LIFE) {
            return usualKind().parts().get(0).expects() + ", or none";
        }
        return "the path of a picture, an Aseprite file or a sheet" + (builtIns.isEmpty() ? "" : ", or ")
                + builtIns.stream().map(art -> BUILT_IN + art.name()).collect(joining(", "));
    }

    @Override
    public Art read(@Nullable Object plain, Path folder) throws BadValueException {
        if (use == Use.OVER_LIFE && plain instanceof List<?> points) {
            return usualKind().withPart(usualKind().parts().get(0).key(), points);
        } else if (use == Use.OVER_LIFE && String.valueOf(plain).strip().equalsIgnoreCase(Art.NONE.name())) {
            return Art.NONE;
        } else if (plain instanceof Map<?, ?> fields && fields.containsKey(FILE)) {
            return readPart(fields, folder);
        } else if (sampler() && plain instanceof Map<?, ?> recipe) {
            // A game's file may have a kind that is not among those on offer.
            return Generated.read(
                    recipe, Stream.concat(builtIns.stream(), Stream.of(initial)).toList());
        }
        if (!(plain instanceof String text)
                || text.isBlank()
                || (use == Use.OVER_LIFE && !text.matches("(?is).*(builtin:|\\.(" + EXTENSIONS + ")).*"))) {
            throw BadValueException.expected(expects(), plain);
        }
        if (text.strip().toLowerCase(Locale.ROOT).startsWith(BUILT_IN)) {
            return builtIns.stream()
                    .filter(art -> text.strip().equalsIgnoreCase(BUILT_IN + art.name()))
                    .findFirst()
                    .orElseThrow(() -> BadValueException.expected(expects(), plain));
        }
        Matcher layered = WITH_LAYERS.matcher(text);
        if (layered.matches()) {
            return readPart(Map.of(FILE, layered.group(1), "layers", layered.group(2)), folder);
        }
        Matcher flagged = WITH_FLAGS.matcher(text);
        boolean hasFlags = sampler() && flagged.matches();
        try {
            // A preset typed on Windows should open everywhere.
            return new Art.Own(
                    folder.resolve((hasFlags ? flagged.group(1) : text).replace('\\', '/')),
                    hasFlags ? Optional.of(sampling(flagged.group(2))) : Optional.empty());
        } catch (InvalidPathException e) {
            throw BadValueException.expected(expects(), plain);
        }
    }

    @Override
    public Object write(Art value, Path folder) {
        if (value instanceof Generated generated) {
            return use == Use.OVER_LIFE ? pointsOf(generated).orElseGet(generated::write) : generated.write();
        }
        if (!(value instanceof Art.Own own)) {
            return BUILT_IN + value.name();
        }
        String text = spell(own.path(), folder);
        Map<String, Object> fields = new LinkedHashMap<>();
        String file = (text.toLowerCase(Locale.ROOT).startsWith(BUILT_IN) ? "./" + text : text)
                + own.sampling().map(PictureParam::flags).orElse("");
        fields.put(FILE, file);
        fields.putAll(own.selection().write());
        return fields.size() == 1 ? file : fields;
    }

    private Generated usualKind() {
        return (Generated) builtIns.get(1);
    }

    /** If they say all there is to say. */
    private Optional<Object> pointsOf(Generated texture) {
        try {
            Object points = texture.values().write(usualKind().parts().get(0), NO_FOLDER);
            return read(points, NO_FOLDER).equals(texture) ? Optional.of(points) : Optional.empty();
        } catch (BadValueException beyondTheirLimits) {
            return Optional.empty();
        }
    }

    private Art readPart(Map<?, ?> fields, Path folder) throws BadValueException {
        if (!(read(fields.get(FILE), folder) instanceof Art.Own own)) {
            throw BadValueException.expected("the path of a file", fields.get(FILE));
        }
        Selection selection = own.selection();
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            selection = field.getKey().equals(FILE)
                    ? selection
                    : selection.read(String.valueOf(field.getKey()), field.getValue());
        }
        return own.with(selection);
    }

    /** A path as a preset in {@code folder} has it: relative where it can be, and with forward slashes. */
    public static String spell(Path file, Path folder) {
        Path from = Art.realFolder(folder);
        boolean relative = !folder.equals(NO_FOLDER) && Objects.equals(from.getRoot(), file.getRoot());
        return (relative ? from.relativize(file) : file).toString().replace('\\', '/');
    }

    private static Sampling sampling(String flags) throws BadValueException {
        List<String> words = List.of(flags.toLowerCase(Locale.ROOT).strip().split("[, ]+", -1));
        if (!Set.of("nearest", "linear", "repeat", "clamp", "mipmaps").containsAll(words)) {
            throw BadValueException.expected(
                    "some of nearest, linear, repeat, clamp and mipmaps after the colon", flags);
        }
        return new Sampling(
                words.contains("linear"),
                words.contains("mipmaps"),
                words.contains("repeat") ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP);
    }

    private static String flags(Sampling sampling) {
        return (sampling.linear() ? ":linear" : ":nearest")
                + (sampling.edge() == Sampling.Edge.REPEAT ? ",repeat" : "")
                + (sampling.mipmaps() ? ",mipmaps" : "");
    }

    @Override
    public String type() {
        return "picture";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.picture(this);
    }
}
