package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.app.shader.MyFiles;
import juicebench.app.store.Checksums;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.preset.PresetReader;
import org.apache.commons.lang3.StringUtils;

/**
 * Has the library follow a shader whose file has moved, since it files a shader's presets, drafts and unsaved code by
 * its path. A file is taken for one that is gone if it has the same code, or the same place in a project of the same name.
 */
public record MovedFiles(Home home, Settings settings) {
    private static final String SIGNS = "shader_signs";

    /** Remembers how to know the file again. */
    public void note(HasFile scene) {
        List<String> signs = signsOf(scene.file());
        if (!signs.isEmpty()
                && !signs.equals(settings.fields(SIGNS).get(scene.file().toString()))) {
            changeSigns(all -> all.put(scene.file().toString(), signs));
        }
    }

    /** For a file that is being opened. Returns where each shader that has moved now is. */
    public Map<HasFile, HasFile> follow(HasFile opened) throws IOException {
        if (!Files.exists(opened.file()) || isNoted(opened.file())) {
            return Map.of();
        }
        List<HasFile> gone = known().filter(MovedFiles::isGone).toList();
        Optional<HasFile> earlier = gone.stream()
                .filter(each -> isNow(each, opened.file()))
                .max(Comparator.comparingInt(each -> commonEnd(each.file(), opened.file())));
        Map<HasFile, HasFile> moved = new HashMap<>();
        if (earlier.isPresent()) {
            Relocation relocation = Relocation.between(home, earlier.get().file(), opened.file());
            // The others of a renamed folder come along.
            for (HasFile each : gone) {
                HasFile found = Catalogue.ofFile(relocation.apply(each.file()));
                if (!isGone(found)) {
                    relocation.carry(each, found, settings);
                    changeSigns(all -> all.remove(each.file().toString()));
                    note(found);
                    moved.put(each, found);
                }
            }
            settings.save();
        }
        return moved;
    }

    /** Looks for the listed shaders whose folder is gone, in the folders beside it. It does not guess between two. */
    public Map<HasFile, HasFile> search() throws IOException {
        Map<HasFile, HasFile> moved = new HashMap<>();
        for (HasFile each : new MyFiles(home, settings).all()) {
            List<Path> found = moved.containsKey(each) ? List.of() : candidatesFor(each);
            if (found.size() == 1) {
                moved.putAll(follow(Catalogue.ofFile(found.get(0))));
            }
        }
        return moved;
    }

    private List<Path> candidatesFor(HasFile scene) {
        Path missing = scene.file();
        while (missing.getParent() != null && !Files.exists(missing.getParent())) {
            missing = missing.getParent();
        }
        Path above = missing.getParent();
        if (above == null || missing.equals(scene.file()) || !isNoted(scene.file())) {
            return List.of();
        }
        Path rest = missing.relativize(scene.file());
        return entriesOf(above)
                .map(sibling -> sibling.resolve(rest))
                .filter(file -> Files.isRegularFile(file) && !isNoted(file) && isNow(scene, file))
                .toList();
    }

    private boolean isNoted(Path file) {
        return settings.fields(SIGNS).containsKey(file.toString());
    }

    private boolean isNow(HasFile gone, Path file) {
        if (settings.fields(SIGNS).get(gone.file().toString()) instanceof List<?> signs) {
            return !Collections.disjoint(signs, signsOf(file));
        }
        // Nothing was noted of it, so only its path can tell.
        return gone.file().endsWith(GodotProject.around(file).root().relativize(file));
    }

    private static List<String> signsOf(Path file) {
        GodotProject project = GodotProject.around(file);
        try {
            return Stream.concat(
                            Stream.of(ShaderFiles.text(file)),
                            project.exists() ? Stream.of(project.title() + GodotProject.spell(file)) : Stream.empty())
                    .map(Checksums::of)
                    .toList();
        } catch (BadInputException unreadable) {
            return List.of();
        }
    }

    /** Also those that were removed from the list, whose presets stay. */
    private Stream<HasFile> known() {
        Stream<Path> stored = Stream.concat(
                entriesOf(home.drafts()).filter(MovedFiles::isOfShader),
                entriesOf(home.presets()).filter(MovedFiles::isOfShader).flatMap(MovedFiles::entriesOf));
        return Stream.of(
                        new MyFiles(home, settings).all().stream(),
                        settings.fields(SIGNS).keySet().stream()
                                .flatMap(path -> PresetReader.path(path, home.folder()).stream())
                                .map(Catalogue::ofFile),
                        stored.flatMap(file -> shaderOf(file).stream()))
                .flatMap(Function.identity())
                .distinct();
    }

    private static Optional<HasFile> shaderOf(Path preset) {
        try {
            return Catalogue.sceneOf(JsonFile.read(preset), PresetReader.folderOf(preset))
                    .as(HasFile.class);
        } catch (BadInputException notAPreset) {
            return Optional.empty();
        }
    }

    private void changeSigns(Consumer<Map<Object, Object>> change) {
        settings.change(SIGNS, () -> {
            Map<Object, Object> all = new LinkedHashMap<>(settings.fields(SIGNS));
            change.accept(all);
            return all;
        });
    }

    private static boolean isOfShader(Path entry) {
        return Catalogue.isKeyOfFile(String.valueOf(entry.getFileName()));
    }

    private static boolean isGone(HasFile scene) {
        return !Files.exists(scene.file());
    }

    private static int commonEnd(Path one, Path other) {
        return StringUtils.getCommonPrefix(StringUtils.reverse(one.toString()), StringUtils.reverse(other.toString()))
                .length();
    }

    private static Stream<Path> entriesOf(Path folder) {
        return FileNames.in(folder).stream().map(folder::resolve);
    }
}
