package juicebench.app.ui.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import juicebench.app.export.Export;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.output.Exporter;
import juicebench.app.workspace.output.LastExport;
import juicebench.app.workspace.project.OpenProject;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.param.uniform.ShaderParams;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** What the user can do to take an effect out: the dialog, the last export again, and the clipboard. */
public final class ExportActions {
    private final OpenDocuments documents;
    private final Notices notices;
    private final Exporter exporter;
    private final OpenProject project;
    private final List<Signal> causes;
    private final Watched<Boolean> reducedMotion;
    private final Desktop desktop;
    private final Dialogs dialogs;
    private @Nullable ExportWindow window;

    public ExportActions(
            OpenDocuments documents,
            OpenCode code,
            OwnPictures pictures,
            Notices notices,
            Exporter exporter,
            OpenProject project,
            Watched<Boolean> reducedMotion,
            Desktop desktop,
            Dialogs dialogs) {
        this.documents = documents;
        this.notices = notices;
        this.exporter = exporter;
        this.project = project;
        this.reducedMotion = reducedMotion;
        causes = List.of(documents.edits(), code.changes(), pictures.changes());
        this.desktop = desktop;
        this.dialogs = dialogs;
    }

    public void show() {
        if (window == null) {
            window = new ExportWindow(
                    documents,
                    causes,
                    exporter,
                    project.root(),
                    reducedMotion,
                    dialogs.owner(),
                    options -> attempt(options, this::chooseAndStart));
        }
        window.show();
    }

    public void again() {
        LastExport last = exporter.last();
        if (last.place().isEmpty()) {
            show();
            return;
        }
        attempt(
                last.options(),
                export -> last.placeFor(export)
                        .ifPresentOrElse(place -> exporter.start(export, place, dialogs::mayReplace), () -> {
                            notices.say(last.place().get()
                                    + (Files.exists(last.place().get()) ? " is of another effect" : " is gone")
                                    + ", so choose a place.");
                            show();
                        }));
    }

    private void attempt(ExportOptions options, Consumer<Export> then) {
        if (exporter.running().get()) {
            notices.say("An export is still running.");
            return;
        }
        try {
            then.accept(exporter.snapshot(options));
        } catch (BadInputException e) {
            exporter.refuse(String.valueOf(e.getMessage()));
        }
    }

    /** Of a scene with two shaders, the one that is open in the Code tab. */
    public void copyMaterial(String openSource) throws BadInputException {
        Map<String, GodotExport.Snippet> materials =
                exporter.snapshot(ExportOptions.USUAL).forGodot().materials();
        String slot = documents.current().shaders().stream()
                .map(ShaderParams::slot)
                .filter(openSource::equals)
                .findFirst()
                .orElse(documents.current().shaders().get(0).slot());
        copy(requireNonNull(materials.get(slot)));
        notices.say("Copied the material" + (materials.size() > 1 ? " of " + slot + ", as chosen in the Code tab" : "")
                + ". Paste it into a new .tres file.");
    }

    public void copyScript() throws BadInputException {
        GodotExport.Snippet script =
                exporter.snapshot(ExportOptions.USUAL).forGodot().script();
        copy(script);
        notices.say("Copied " + script.what() + ", with your values");
    }

    private void copy(GodotExport.Snippet snippet) {
        Clipboard.getSystemClipboard()
                .setContent(
                        Map.of(DataFormat.PLAIN_TEXT, snippet.text().apply(path -> GodotProject.spell(Path.of(path)))));
    }

    private void chooseAndStart(Export export) {
        ExportOptions options = export.options();
        Optional<Path> last = exporter.last().place();
        Optional<Path> game = project.root().get();
        Path near = last.orElse(
                game.orElse(Path.of(System.getProperty("user.home"))).resolve("export"));
        String name = export.folderName();
        List<String> extensions = options.format().extensions();
        Optional<Path> place;
        if (options.format() == ExportFormat.GODOT && game.isPresent()) {
            place = last.filter(folder -> exporter.last().options().format() == ExportFormat.GODOT
                            && project.holds(folder)
                            && Files.isDirectory(folder))
                    .or(() -> game);
        } else if (extensions.isEmpty()) {
            boolean godot = options.format() == ExportFormat.GODOT;
            place = desktop.chooseFolder(
                            godot
                                    ? "Choose your Godot project, or a folder for a new one"
                                    : "Choose a folder for the frames",
                            godot && last.isEmpty()
                                    ? projectOfArt(export.document()).orElse(near)
                                    : near)
                    .map(folder ->
                            mayUse(folder, godot, last) ? folder : folder.resolve(godot ? name + "_project" : name));
        } else {
            place = desktop.chooseToSave(
                            "Export",
                            options.format() == ExportFormat.GIF ? Desktop.FileKind.GIF : Desktop.FileKind.SCREENSHOT,
                            near.resolveSibling(name + extensions.get(0)))
                    .flatMap(file -> extensions.stream()
                                    .anyMatch(extension -> FileNames.hasExtension(file.toString(), extension))
                            ? Optional.of(file)
                            : dialogs.withExtension(file, extensions.get(0)));
        }
        place.ifPresent(chosen -> exporter.start(export, chosen, dialogs::mayReplace));
    }

    private static Optional<Path> projectOfArt(Document document) {
        return document.scene().pictureFiles(document).keySet().stream()
                .map(GodotProject::around)
                .filter(GodotProject::exists)
                .map(GodotProject::root)
                .findFirst();
    }

    /** A folder that holds other things, such as the desktop, gets one of ours inside it. */
    private static boolean mayUse(Path folder, boolean godot, Optional<Path> last) {
        return ArrayUtils.isEmpty(folder.toFile().list())
                || (godot
                        ? GodotProject.around(folder.resolve("any"))
                                .generation()
                                .isPresent()
                        : last.equals(Optional.of(folder)));
    }
}
