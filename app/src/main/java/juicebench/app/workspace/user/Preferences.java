package juicebench.app.workspace.user;

import java.nio.file.Path;
import java.util.stream.Stream;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.app.workspace.watch.Debounce;
import juicebench.app.workspace.watch.Settable;

/** The settings, saved as they change. A save that fails is reported. */
public final class Preferences implements AutoCloseable {
    public static final String ART_FOLDER = "art_folder";
    public static final String FILE_FOLDER = "shader_folder";
    public static final String EFFECT_FOLDER = "stack_folder";

    private static final long SAVING_SOON_MILLIS = 500;

    private final Settings settings;
    private final Notices notices;
    private final Debounce saving;

    public Preferences(Home home, Notices notices) {
        this.notices = notices;
        settings = new Settings(home, notices::warnLastingly);
        saving = new Debounce(notices.windowThread(), SAVING_SOON_MILLIS);
    }

    public Settings settings() {
        return settings;
    }

    public void remember(String key, Object plain) {
        settings.set(key, plain);
        save();
    }

    /** For what must not wait for the disk, such as a switch of scene. */
    public void rememberSoon(String key, Object plain) {
        settings.set(key, plain);
        saving.schedule(this::save);
    }

    /** A switch that stays as the user leaves it. */
    public Settable<Boolean> flag(String key, boolean atFirst) {
        Settable<Boolean> flag = new Settable<>(settings.flag(key, atFirst));
        flag.onChange(now -> remember(key, now));
        return flag;
    }

    /** Where the user last chose a file of this kind. */
    public Path folder(String key) {
        return Path.of(settings.text(key, System.getProperty("user.home")));
    }

    /** The dialogs that ask for a game's files start in this one, unless they are in it already. */
    public void lookForFilesIn(Path game) {
        Stream.of(ART_FOLDER, FILE_FOLDER, EFFECT_FOLDER)
                .filter(key -> !folder(key).startsWith(game))
                .forEach(key -> rememberSoon(key, game.toString()));
    }

    public void rememberFolderOf(String key, Path file) {
        remember(key, String.valueOf(file.toAbsolutePath().getParent()));
    }

    public void save() {
        notices.attempt(settings::save);
    }

    @Override
    public void close() {
        saving.cancel();
        save();
    }
}
