package juicebench.app.workspace.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import juicebench.app.engine.Threads;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.param.Art;
import juicebench.scenes.preset.PresetReader;
import juicebench.shaders.godot.Generation;

/** The project whose files are listed, and into which exports go. It is remembered, and read in the background. */
public final class OpenProject {
    public static final String SETTING = "project";

    private static final Executor READER = Executors.newSingleThreadExecutor(Threads.named("project"));

    private final Preferences preferences;
    private final Notices notices;
    private final Settable<Optional<Path>> root;
    private final Settable<Optional<List<ProjectEntry>>> entries = new Settable<>(Optional.empty());

    public OpenProject(Preferences preferences, Notices notices) {
        this.preferences = preferences;
        this.notices = notices;
        root = new Settable<>(PresetReader.path(preferences.settings().text(SETTING, ""), Path.of(""))
                .filter(folder -> Files.isRegularFile(folder.resolve(GodotProject.MARKER))));
        refresh();
    }

    /** Whether the user means a project by it: a folder, or a project.godot. */
    public static boolean isNamedBy(Path path) {
        return Files.isDirectory(path) || path.endsWith(GodotProject.MARKER);
    }

    /** The project that the path is or lies in, or the only one directly inside it. */
    public static Path rootOf(Path path) throws BadInputException {
        Path folder = Art.realFolder(
                Files.isDirectory(path) ? path : path.toAbsolutePath().resolveSibling(""));
        GodotProject around = GodotProject.around(folder.resolve(GodotProject.MARKER));
        List<Path> roots = around.exists()
                ? List.of(around.root())
                : FileNames.in(folder).stream()
                        .map(folder::resolve)
                        .filter(inner -> Files.isRegularFile(inner.resolve(GodotProject.MARKER)))
                        .toList();
        if (roots.size() != 1) {
            throw new BadInputException(folder
                    + (roots.isEmpty()
                            ? ": is no Godot project, since it has no project.godot"
                            : ": holds " + roots.size() + " Godot projects; choose one of them"));
        } else if (GodotProject.around(roots.get(0).resolve(GodotProject.MARKER))
                .generation()
                .equals(Optional.of(Generation.GODOT_3))) {
            throw new BadInputException(
                    roots.get(0) + ": is a Godot 3 project. Its sprites and shaders can be opened one by one.");
        }
        return roots.get(0);
    }

    public Watched<Optional<Path>> root() {
        return root;
    }

    /** Empty until they have been read. */
    public Watched<Optional<List<ProjectEntry>>> entries() {
        return entries;
    }

    public boolean holds(Path file) {
        return root.get().filter(file::startsWith).isPresent();
    }

    public void open(Path path) throws BadInputException {
        Path game = rootOf(path);
        preferences.lookForFilesIn(game);
        show(Optional.of(game));
        notices.say("Opened the project " + game.getFileName());
    }

    public void close() {
        show(Optional.empty());
    }

    /** Lists the files again. */
    public void refresh() {
        Optional<Path> asked = root.get();
        asked.ifPresent(folder ->
                notices.whenDone(CompletableFuture.supplyAsync(() -> ProjectEntry.allIn(folder), READER), found -> {
                    if (root.get().equals(asked)) {
                        entries.set(Optional.of(found));
                    }
                }));
    }

    private void show(Optional<Path> other) {
        entries.set(Optional.empty());
        root.set(other);
        preferences.remember(SETTING, other.map(Path::toString).orElse(""));
        refresh();
    }
}
