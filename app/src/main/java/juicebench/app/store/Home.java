package juicebench.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The folder that holds the user's presets, unsaved edits and settings. */
public record Home(Path folder) {
    public static Home ofThisUser() {
        return find(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Home find(Map<String, String> environment, String system, Path user) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(text -> !text.isBlank())
                .map(Path::of);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable.apply("APPDATA")
                    .orElse(user.resolve("AppData/Roaming"))
                    .resolve("Juicebench");
        } else if (system.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/Juicebench");
        } else {
            usual = variable.apply("XDG_CONFIG_HOME")
                    .orElse(variable.apply("HOME").orElse(user).resolve(".config"))
                    .resolve("juicebench");
        }
        return new Home(
                variable.apply("JUICEBENCH_HOME").orElse(usual).toAbsolutePath().normalize());
    }

    public Path presets() {
        return folder.resolve("presets");
    }

    public Path presets(String sceneKey) {
        return presets().resolve(sceneKey);
    }

    public Path drafts() {
        return folder.resolve("drafts");
    }

    public Path draft(String sceneKey) {
        return drafts().resolve(sceneKey + ".json");
    }

    /** Where a preset's unsaved edits wait while another preset is open. {@code preset} is any text that tells it apart. */
    public Path parkedDraft(String sceneKey, String preset) {
        return drafts().resolve(sceneKey).resolve(fileNameFor(preset));
    }

    /** The last take that the user played in a scene, saved or not. */
    public Path lastTake(String sceneKey) {
        return folder.resolve("takes").resolve(sceneKey + ".json");
    }

    /** Side A of a scene's comparison. */
    public Path pin(String sceneKey) {
        return folder.resolve("pins").resolve(sceneKey + ".json");
    }

    /** Where pasted shaders, and those made from a template, are kept. */
    public Path shaders() {
        return folder.resolve("shaders");
    }

    /** {@code code} is any text that tells it apart. */
    public Path unsavedCode(String code) {
        return drafts().resolve("code").resolve(fileNameFor(code));
    }

    /** What takes back the last values that were written into this file of a game. */
    public Path lastApply(Path target) {
        return folder.resolve("applied").resolve(fileNameFor(target.toString()));
    }

    public Path runningMark(String sceneKey) {
        return folder.resolve("running").resolve(sceneKey);
    }

    public Path trash() {
        return folder.resolve("trash");
    }

    /** A new folder in the trash, so that nothing there is ever replaced. */
    public Path newBin(String name) throws IOException {
        return Files.createTempDirectory(Files.createDirectories(trash()), name + "-");
    }

    public Path settings() {
        return folder.resolve("settings.json");
    }

    Path lock() {
        return folder.resolve(".lock");
    }

    public Path log() {
        return folder.resolve("juicebench.log");
    }

    private static String fileNameFor(String anyText) {
        return UUID.nameUUIDFromBytes(anyText.getBytes(UTF_8)) + ".json";
    }
}
