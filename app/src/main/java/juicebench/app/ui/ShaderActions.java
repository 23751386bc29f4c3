package juicebench.app.ui;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.Preset;
import juicebench.app.preset.PresetNames;
import juicebench.app.shader.ShaderWriter;
import juicebench.app.shader.WorkingCopy;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.Template;

/** Brings shaders in, and saves their code, each with the questions it needs. */
final class ShaderActions {
    private static final String FOLDER = "shader_folder";

    private final Workbench bench;
    private final Desktop desktop;
    private final Dialogs dialogs;
    private final Runnable showCode;

    ShaderActions(Workbench bench, Desktop desktop, Dialogs dialogs, Runnable showCode) {
        this.bench = bench;
        this.desktop = desktop;
        this.dialogs = dialogs;
        this.showCode = showCode;
    }

    static boolean canOpen(Path file) {
        return ShaderFiles.isShader(file.toString()) || ShaderFiles.isResource(file.toString());
    }

    void choose() {
        desktop.chooseToOpen("Open a shader or a material", Desktop.FileKind.SHADER_OR_MATERIAL, lastFolder())
                .ifPresent(file -> {
                    rememberFolder(file);
                    open(List.of(file));
                });
    }

    /** The last that opens is in front. One that does not never keeps the others out. */
    void open(List<Path> files) {
        for (Path file : files) {
            bench.notices().attempt(() -> {
                OpenRequest opening = OpenRequest.ofShader(file);
                boolean replaces = opening.draft()
                        .filter(draft -> bench.tuning(opening.scene()).draft().isEdited()
                                && !draft.equals(bench.tuning(opening.scene()).draft()))
                        .isPresent();
                bench.show(opening);
                bench.notices()
                        .say("Opened " + file.getFileName()
                                + (replaces ? ". Undo brings back the values that you had." : ""));
            });
        }
    }

    void paste() throws BadInputException, IOException {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        List<Path> files = clipboard.hasFiles()
                ? clipboard.getFiles().stream()
                        .map(File::toPath)
                        .filter(ShaderActions::canOpen)
                        .toList()
                : List.of();
        String text = requireNonNullElse(clipboard.getString(), "");
        if (!files.isEmpty()) {
            open(files);
        } else if (!text.contains("shader_type")) {
            bench.notices().say("Nothing to paste: a shader starts with shader_type canvas_item;");
        } else {
            ShaderFiles.requireOpenable(Path.of("The pasted shader"), text);
            create("Pasted shader", ShaderFiles.withPlainLineEnds(text), Map.of());
        }
    }

    void startFrom(Template template) throws BadInputException, IOException {
        if (create(template.name(), template.source(), template.shown())) {
            showCode.run();
        }
    }

    /** Every file of the open shader that has edits, or is gone. */
    void save() throws BadInputException, IOException {
        for (WorkingCopy copy : bench.code().files()) {
            if (ShaderFiles.isResource(copy.file().toString())) {
                saveAs();
                return;
            }
            boolean gone = copy.problem().isPresent() && !copy.text().isEmpty();
            if ((copy.isEdited() || gone) && copy.save(() -> mayReplace(copy))) {
                bench.notices().say("Saved " + copy.file().getFileName());
            }
            bench.code().changed();
        }
    }

    /** The new file takes the edits and the values, and the old one stays as it was saved. */
    void saveAs() throws BadInputException, IOException {
        WorkingCopy copy = bench.code().files().get(0);
        Preset tuned = bench.tuning().current();
        Optional<Path> file = desktop.chooseToSave(
                        "Save the shader as",
                        Desktop.FileKind.SHADER,
                        lastFolder().resolve(tuned.scene().about().title() + ShaderFiles.EXTENSION))
                .flatMap(chosen -> ShaderFiles.isShader(chosen.toString())
                        ? Optional.of(chosen)
                        : dialogs.withExtension(chosen, ShaderFiles.EXTENSION));
        if (file.isPresent()) {
            rememberFolder(file.get());
            ShaderWriter.write(file.get(), copy.text());
            ShaderScene scene = new ShaderScene(file.get());
            copy.reload();
            if (copy.isEdited()) {
                copy.discardInto(bench.home().trash());
            }
            Draft draft = Draft.opening(scene);
            bench.show(new OpenRequest(scene, Optional.of(draft.with(tuned.movedTo(scene))), false, List.of()));
            bench.notices().say("Saved " + file.get().getFileName());
        }
    }

    void discard(WorkingCopy copy) throws IOException {
        Path kept = copy.discardInto(bench.home().trash());
        bench.code().changed();
        bench.notices().say("Your edits are in " + kept + ", and Undo in the editor brings them back.");
    }

    /** Back to the file as it is saved, or to the built-in shader. */
    void revert(String source) throws IOException {
        for (WorkingCopy copy : bench.code().files()) {
            if (copy.file().toString().equals(source)) {
                discard(copy);
            }
        }
        for (LiveCode code : bench.code().open()) {
            if (code instanceof CopiedCode copied && code.original().slot().equals(source)) {
                copied.useBuiltIn();
                bench.notices().say("Back to the built-in " + source);
            }
        }
    }

    void remove(ShaderScene scene) {
        boolean edited = bench.code().copyOf(scene.file()).isEdited();
        List<ShaderScene> before = bench.myShaders().all();
        bench.myShaders().remove(scene);
        List<ShaderScene> rest = bench.myShaders().all();
        if (scene.equals(bench.scene().get())) {
            bench.scene()
                    .set(rest.isEmpty() ? Catalogue.SCENES.get(0) : rest.get(Math.max(0, before.indexOf(scene) - 1)));
        }
        bench.notices().attempt(bench.settings()::save);
        bench.code().changed();
        bench.notices()
                .say("Removed from the list. "
                        + (edited ? "Your unsaved code comes back when you open " : "The file stays at ")
                        + scene.file());
    }

    private boolean create(String name, String source, Map<String, Object> values)
            throws BadInputException, IOException {
        Optional<Path> file = dialogs.askName(
                "Name the new shader", "Create", bench.myShaders().freeName(name), typed -> {
                    Path wanted = bench.myShaders().fileFor(PresetNames.check(typed));
                    if (Files.exists(wanted)) {
                        throw new BadInputException("You already have a shader with this name.");
                    }
                    return wanted;
                });
        if (file.isPresent()) {
            ShaderWriter.write(file.get(), source);
            bench.show(OpenRequest.ofNewShader(new ShaderScene(file.get()), values));
            bench.notices().say("Created " + file.get());
        }
        return file.isPresent();
    }

    private boolean mayReplace(WorkingCopy copy) {
        return dialogs.confirm(
                "Replace \"" + copy.file().getFileName() + "\"?",
                "Another program has changed it since you began to edit it here.",
                "Replace");
    }

    private Path lastFolder() {
        return Path.of(bench.settings().text(FOLDER, System.getProperty("user.home")));
    }

    private void rememberFolder(Path file) {
        bench.remember(FOLDER, String.valueOf(file.toAbsolutePath().getParent()));
    }
}
