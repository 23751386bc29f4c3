package juicebench.app.shader;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/** The shaders, sprites and scenes that the user has opened, and the one that was in front. The settings keep the list. */
public record MyFiles(Home home, Settings settings) {
    private static final String LIST = "shaders";
    private static final String LAST = "shader";

    public List<HasFile> all() {
        return settings.texts(LIST).stream()
                .flatMap(path -> scene(path).stream())
                .distinct()
                .toList();
    }

    public Optional<HasFile> last() {
        return scene(settings.text(LAST, ""));
    }

    /** Makes it the last. */
    public void opened(HasFile scene, boolean listed) {
        if (listed) {
            store(() -> Stream.concat(all().stream(), Stream.of(scene)).distinct());
        }
        settings.set(LAST, spell(scene));
    }

    /** In the same place in the list. */
    public void replace(HasFile gone, HasFile found) {
        store(() -> all().stream().map(each -> each.equals(gone) ? found : each).distinct());
        if (last().equals(Optional.of(gone))) {
            settings.set(LAST, spell(found));
        }
    }

    /** Its file and its presets stay. */
    public void remove(HasFile scene) {
        store(() -> all().stream().filter(other -> !other.equals(scene)));
    }

    /** For a new shader. {@code name} is one that can be stored. */
    public Path fileFor(String name) {
        return home.shaders().resolve(ShaderFiles.isShader(name) ? name : name + ShaderFiles.EXTENSION);
    }

    public String freeName(String wanted) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? wanted : wanted + " " + number)
                .filter(name -> !Files.exists(fileFor(name)))
                .findFirst()
                .orElseThrow();
    }

    private void store(Supplier<Stream<HasFile>> scenes) {
        settings.change(LIST, () -> scenes.get().map(this::spell).toList());
    }

    /** Relative within the home folder, so that the list survives a move of that folder. */
    private String spell(HasFile scene) {
        return PictureParam.spell(
                scene.file(),
                scene.file().startsWith(Art.realFolder(home.folder())) ? home.folder() : PictureParam.NO_FOLDER);
    }

    private Optional<HasFile> scene(String path) {
        try {
            return Optional.of(path)
                    .filter(text -> !text.isBlank())
                    .map(text -> Catalogue.ofFile(home.folder().resolve(text)));
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }
}
