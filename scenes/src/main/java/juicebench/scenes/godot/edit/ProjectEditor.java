package juicebench.scenes.godot.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Section;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import org.apache.commons.lang3.StringUtils;

/** Gathers changes to nodes and resources, in whichever files those are. */
public final class ProjectEditor {
    private static final int MOST_NAMED = 5;

    /** A node or a resource that takes values. */
    @FunctionalInterface
    public interface Owner {
        void set(String key, Variant value) throws BadInputException, BadValueException;
    }

    private final ResourceLoader loader;
    private final Map<Path, EditedFile> files = new LinkedHashMap<>();
    private final Set<GodotObject> changed = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> conflicts = new ArrayList<>();

    /** The resources that it is given must be from this loader. */
    public ProjectEditor(ResourceLoader loader) {
        this.loader = loader;
    }

    /** Godot has to set its keys in this {@code order}. */
    public Owner node(Path scene, String path, List<String> instances, List<String> order) {
        return (key, value) -> edited(scene)
                .set(
                        edited(scene).node(path, instances),
                        key,
                        value,
                        Stream.concat(order.stream().dropWhile(other -> !other.equals(key)), Stream.of("script"))
                                .toList());
    }

    public Owner resource(GodotObject resource) {
        return (key, value) -> fileOf(resource).set(sectionOf(resource), key, value, List.of());
    }

    /** The value to give the property. A texture that keeps its type is changed where it is, and then there is none. */
    public Optional<Variant> texture(Variant stored, Art before, Art after)
            throws BadInputException, BadValueException {
        Variant wanted = after instanceof Art.Fileless
                ? Variant.Word.NULL
                : TextureWriter.of(after)
                        .orElseThrow(() -> new BadValueException(
                                after instanceof Art.Own
                                        ? "Godot cannot take frames or layers from " + after.name()
                                                + " by itself; choose a whole picture"
                                        : "Godot has no such texture as our " + after.name()
                                                + "; choose one of Godot's own"));
        return replacing(stored, TextureWriter.of(before).orElse(stored), wanted);
    }

    /** The same for the bare Curve or Gradient of a CPUParticles2D. */
    public Optional<Variant> held(Variant stored, Art before, Art after) throws BadInputException, BadValueException {
        return replacing(stored, TextureWriter.held(before), TextureWriter.held(after));
    }

    private Optional<Variant> replacing(Variant stored, Variant before, Variant wanted)
            throws BadInputException, BadValueException {
        if (wanted instanceof GodotObject fresh
                && before instanceof GodotObject old
                && old.type().equals(fresh.type())) {
            Optional<GodotObject> there = loader.follow(stored)
                    .filter(found -> found.type().equals(fresh.type()) && !(found.get("atlas") instanceof GodotObject));
            if (there.isPresent()) {
                update(there.get(), old, fresh);
                return Optional.empty();
            }
        }
        return Optional.of(wanted);
    }

    private void update(GodotObject stored, GodotObject old, GodotObject fresh)
            throws BadInputException, BadValueException {
        // A gradient's file may list its points in another order, so the two lists go together.
        boolean reordered = !old.get("colors").equals(fresh.get("colors"))
                || !old.get("offsets").equals(fresh.get("offsets"));
        for (String key : Stream.concat(fresh.properties().keySet().stream(), old.properties().keySet().stream())
                .distinct()
                .toList()) {
            Variant value = fresh.get(key);
            Optional<GodotObject> inner =
                    value instanceof GodotObject ? loader.follow(stored.get(key)) : Optional.empty();
            if (inner.isPresent() && old.get(key) instanceof GodotObject before && value instanceof GodotObject after) {
                update(inner.get(), before, after);
            } else if (value.equals(Variant.Word.NULL)) {
                fileOf(stored).remove(sectionOf(stored), key);
            } else if (!value.equals(old.get(key))
                    || (reordered
                            && key.matches("offsets|colors")
                            && stored.properties().containsKey(key))) {
                resource(stored).set(key, value);
            }
        }
    }

    /** The resources that have been changed so far. */
    public Set<GodotObject> changed() {
        return Collections.unmodifiableSet(changed);
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    /** {@code what} is as in: "scale" of Body. Of a texture, it names the settings. */
    public <T> void conflict(String what, Param<T> param, T was, T now) {
        if (was instanceof GodotTexture before
                && now instanceof GodotTexture after
                && before.name().equals(after.name())) {
            int known = conflicts.size();
            for (Param<?> part : before.parts()) {

                if (!before.values().get(part).equals(after.values().get(part))) {
                    changedInTheGame(
                            "The " + part.key() + " of " + what,
                            before.values().write(part, PictureParam.NO_FOLDER),
                            after.values().write(part, PictureParam.NO_FOLDER));
                }
            }
            if (conflicts.size() > known) {
                return;
            }
        }
        changedInTheGame(what, param.write(was, PictureParam.NO_FOLDER), param.write(now, PictureParam.NO_FOLDER));
    }

    private void changedInTheGame(String what, Object was, Object now) {
        conflicts.add(what + " has been changed from " + brief(was) + " to " + brief(now)
                + " in the game since you tuned it.");
    }

    /** {@code opened} is the scene whose nodes the caller has spoken of. Any other file's users are named here. */
    public ProjectEdit finish(Optional<Path> opened) {
        List<FileChange> changes = files.values().stream()
                .map(EditedFile::change)
                .filter(change -> !change.before().equals(change.after()))
                .toList();
        for (FileChange change : changes) {
            List<String> users = opened.equals(Optional.of(change.file())) ? List.of() : usersOf(change.file(), opened);
            if (!users.isEmpty()) {
                note(change.file().getFileName() + " is shared: the change also reaches the nodes that use it in "
                        + some(users) + ".");
            }
        }
        return new ProjectEdit(changes, List.copyOf(notes), List.copyOf(conflicts));
    }

    /** As many as a note has room for. */
    public static String some(List<String> names) {
        return Wording.some(names, MOST_NAMED);
    }

    private List<String> usersOf(Path file, Optional<Path> besides) {
        Path root = loader.project().root();
        List<String> signs = Stream.concat(
                        Stream.of("res://" + PictureParam.spell(file, root)), ProjectFiles.uidOf(file).stream())
                .map(sign -> '"' + sign + '"')
                .toList();
        return (loader.project().exists() ? loader.files().all() : List.<Path>of())
                .stream()
                        .filter(other -> other.toString().matches("(?s).*\\.(tscn|tres|gd)")
                                && !other.equals(file)
                                && !besides.equals(Optional.of(other)))
                        .filter(other -> mentions(other, signs))
                        .map(other -> PictureParam.spell(other, root))
                        .toList();
    }

    private static boolean mentions(Path file, List<String> signs) {
        try {
            return signs.stream().anyMatch(Files.readString(file)::contains);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String brief(Object plain) {
        return StringUtils.abbreviate(Json.oneLine(plain), 120);
    }

    private EditedFile fileOf(GodotObject resource) throws BadInputException {
        changed.add(resource);
        return edited(Path.of(resource.origin().orElseThrow().file()));
    }

    private static Predicate<Section> sectionOf(GodotObject resource) {
        return EditedFile.isLike(resource.origin().orElseThrow().section());
    }

    private EditedFile edited(Path file) throws BadInputException {
        EditedFile known = files.get(file);
        if (known == null) {
            known = new EditedFile(file, loader);
            files.put(file, known);
        }
        return known;
    }
}
