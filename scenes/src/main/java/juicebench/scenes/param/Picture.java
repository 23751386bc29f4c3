package juicebench.scenes.param;

import static java.util.stream.Collectors.joining;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A picture: one of the built-in ones, spelled builtin:NAME, or a file. */
public record Picture(Info info, Art initial, List<Art> builtIns) implements Param<Art> {
    private static final String BUILT_IN = "builtin:";

    @Override
    public String expects() {
        return "the path of a PNG or JPEG file, or "
                + builtIns.stream().map(art -> BUILT_IN + art.name()).collect(joining(", "));
    }

    @Override
    public Art read(@Nullable Object plain, Path folder) throws BadValueException {
        if (!(plain instanceof String text) || text.isBlank()) {
            throw BadValueException.expected(expects(), plain);
        }
        if (text.strip().toLowerCase(Locale.ROOT).startsWith(BUILT_IN)) {
            return builtIns.stream()
                    .filter(art -> text.strip().equalsIgnoreCase(BUILT_IN + art.name()))
                    .findFirst()
                    .orElseThrow(() -> BadValueException.expected(expects(), plain));
        }
        try {
            // A preset typed on Windows should open everywhere.
            return new Art.Own(folder.resolve(text.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw BadValueException.expected(expects(), plain);
        }
    }

    @Override
    public Object write(Art value, Path folder) {
        if (!(value instanceof Art.Own own)) {
            return BUILT_IN + value.name();
        }
        Path from = Art.realFolder(folder);
        Path path = Objects.equals(from.getRoot(), own.path().getRoot()) ? from.relativize(own.path()) : own.path();
        String text = path.toString().replace('\\', '/');
        return text.toLowerCase(Locale.ROOT).startsWith(BUILT_IN) ? "./" + text : text;
    }
}
