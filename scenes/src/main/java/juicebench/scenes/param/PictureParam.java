package juicebench.scenes.param;

import static java.util.stream.Collectors.joining;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.shaders.gl.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * A picture: one of the built-in ones, spelled builtin:NAME, or a file. One for a sampler can also be generated, and its
 * file can say how it is read, as in noise.png:linear,repeat,mipmaps.
 */
public record PictureParam(ParamInfo info, Art initial, List<Art> builtIns, boolean sampler) implements Param<Art> {
    /** In place of a folder, for text that is kept in none: paths are then written in full. */
    public static final Path NO_FOLDER = Path.of("no folder");

    private static final String BUILT_IN = "builtin:";
    private static final Pattern WITH_FLAGS = Pattern.compile("(?is)(.*\\.(?:png|jpe?g)):([a-z, ]+)");

    public PictureParam(ParamInfo info, Art initial, List<Art> builtIns) {
        this(info, initial, builtIns, false);
    }

    public PictureParam forSampler() {
        return new PictureParam(info, initial, builtIns, true);
    }

    @Override
    public String expects() {
        return "the path of a PNG or JPEG file, or "
                + builtIns.stream().map(art -> BUILT_IN + art.name()).collect(joining(", "));
    }

    @Override
    public Art read(@Nullable Object plain, Path folder) throws BadValueException {
        if (sampler && plain instanceof Map<?, ?> recipe) {
            return Generated.read(recipe);
        }
        if (!(plain instanceof String text) || text.isBlank()) {
            throw BadValueException.expected(expects(), plain);
        }
        if (text.strip().toLowerCase(Locale.ROOT).startsWith(BUILT_IN)) {
            return builtIns.stream()
                    .filter(art -> text.strip().equalsIgnoreCase(BUILT_IN + art.name()))
                    .findFirst()
                    .orElseThrow(() -> BadValueException.expected(expects(), plain));
        }
        Matcher flagged = WITH_FLAGS.matcher(text);
        boolean hasFlags = sampler && flagged.matches();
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
            return generated.write();
        }
        if (!(value instanceof Art.Own own)) {
            return BUILT_IN + value.name();
        }
        String text = spell(own.path(), folder);
        return (text.toLowerCase(Locale.ROOT).startsWith(BUILT_IN) ? "./" + text : text)
                + own.sampling().map(PictureParam::flags).orElse("");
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
