package juicebench.scenes.godot.project;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Section;
import juicebench.scenes.godot.resource.Variant;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.picture.FileSignature;
import org.apache.commons.lang3.StringUtils;

/** Reads a scene or a resource and those that it links to, each once. */
public final class ResourceLoader {
    private static final int MOST_MEGABYTES = 64;
    private static final String UID = "uid://";

    /** {@code format} is 2 for Godot 3. */
    private record Loaded(GodotObject root, FileSignature kind, int format) {}

    private final GodotProject project;
    private final ProjectFiles files;
    private final Consumer<Path> beforeReading;
    private final Map<Path, Loaded> loaded = new HashMap<>();
    private final Map<Path, String> texts = new HashMap<>();
    private final Map<Variant.Link, Path> places = new HashMap<>();

    public ResourceLoader(Path first) {
        this(first, file -> {});
    }

    /** {@code beforeReading} hears of each file that the result depends on, whether or not it is there. */
    public ResourceLoader(Path first, Consumer<Path> beforeReading) {
        this.beforeReading = beforeReading;
        project = GodotProject.around(first);
        files = new ProjectFiles(project.root());
    }

    public GodotProject project() {
        return project;
    }

    public ProjectFiles files() {
        return files;
    }

    /** Of the scenes and resources that it has read. */
    public Map<Path, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    /** For a file that is read by other means. */
    public void dependOn(Path file) {
        beforeReading.accept(file);
    }

    /** The root node of a Godot 4 scene. */
    public GodotObject scene(Path file) throws BadInputException {
        Loaded scene = load(file, FileSignature.GODOT_SCENE, "a Godot scene");
        if (scene.format() < 3) {
            throw new BadInputException(file + ": is a Godot " + (scene.format() + 1)
                    + " scene; open its project in Godot 4, which converts it");
        } else if (scene.root().origin().isEmpty()) {
            throw new BadInputException(file + ": has no nodes");
        }
        return scene.root();
    }

    public GodotObject resource(Path file) throws BadInputException {
        return load(file, FileSignature.GODOT_RESOURCE, "a Godot resource").root();
    }

    public Generation generationOf(Path resource) throws BadInputException {
        return load(resource, FileSignature.GODOT_RESOURCE, "a Godot resource").format() == 2
                ? Generation.GODOT_3
                : Generation.GODOT_4;
    }

    /** The resource that a property holds or links to. Empty for null. */
    public Optional<GodotObject> follow(Variant value) throws BadInputException {
        if (value instanceof Variant.Link link) {
            return Optional.of(resource(fileOf(link)));
        } else if (value instanceof GodotObject resource) {
            return Optional.of(resource);
        } else if (value.equals(Variant.Word.NULL)) {
            return Optional.empty();
        }
        throw new BadInputException(StringUtils.abbreviate(value.spelled(), 60) + " names no resource of its file");
    }

    /** As in Godot, the id counts before the path. One that is at neither may have been copied beside the file that names it. */
    public Path fileOf(Variant.Link link) throws BadInputException {
        try {
            Path file = places.computeIfAbsent(link, this::find);
            beforeReading.accept(file);
            return file;
        } catch (InvalidPathException e) {
            throw new BadInputException(link.from() + ": " + Wording.quoted(link.path()) + " is no path");
        }
    }

    private Path find(Variant.Link link) {
        Path from = Path.of(link.from());
        String uid = link.path().startsWith(UID) ? link.path() : link.uid();
        Path named = project.resolve(from, link.path().replace(UID, "uid-"));
        if (Files.exists(named)
                && (uid.isEmpty() || ProjectFiles.uidOf(named).map(uid::equals).orElse(true))) {
            return named;
        }
        Path beside = from.resolveSibling(String.valueOf(named.getFileName()));
        return Optional.of(uid)
                .filter(given -> !given.isEmpty() && project.exists())
                .flatMap(files::withUid)
                .orElse(!Files.exists(named) && Files.exists(beside) ? beside : named);
    }

    private Loaded load(Path file, FileSignature kind, String expected) throws BadInputException {
        Loaded known = loaded.get(file);
        if (known == null) {
            beforeReading.accept(file);
            String text = TextFiles.read(file, MOST_MEGABYTES, expected);
            texts.put(file, text);
            FileSignature found = FileSignature.of(StringUtils.left(text, 256).getBytes(StandardCharsets.UTF_8));
            // A picture's first bytes are no text, and a scene may start with a comment.
            FileSignature named = found == FileSignature.OTHER ? ProjectFiles.signatureOf(file) : found;
            if (named != kind && named != FileSignature.OTHER) {
                throw new BadInputException(file + ": " + named.insteadOf(expected));
            }
            GodotFile parsed = GodotFile.parse(file.toString(), text);
            Optional<Section> head = parsed.section("gd_scene").or(() -> parsed.section("gd_resource"));
            known = new Loaded(
                    parsed.root(file.toString()),
                    parsed.section("gd_scene").isPresent()
                            ? FileSignature.GODOT_SCENE
                            : head.isPresent() ? FileSignature.GODOT_RESOURCE : FileSignature.OTHER,
                    (int) Variant.numberOf(
                            head.flatMap(section -> section.attribute("format")).orElse(null), 3));
            loaded.put(file, known);
        }
        if (known.kind() != kind) {
            throw new BadInputException(file + ": " + known.kind().insteadOf(expected));
        }
        return known;
    }
}
