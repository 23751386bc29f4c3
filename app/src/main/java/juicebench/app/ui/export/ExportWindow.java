package juicebench.app.ui.export;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import juicebench.app.export.Export;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.output.Exporter;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import org.apache.commons.lang3.StringUtils;

/** The export's options and its preview. It is no modal dialog: it follows the edits that are made while it is open.
 * While an export runs, it stays on that one, whichever scene is in front. */
final class ExportWindow {

    private final Exporter exporter;
    private final Watched<Optional<Path>> project;
    private final Button start = new Button("Export…");
    private final Stage stage = new Stage();
    private final ExportForm form;
    private final AnimationPreview preview;
    private final Label summary = Widgets.paragraph("", "heading");
    private final Label remarks = Widgets.paragraph("", "quiet");
    private final Settable<Boolean> refused = new Settable<>(false);
    // A drag makes sixty edits a second.
    private final PauseTransition settling = new PauseTransition(Duration.millis(200));

    private List<Object> previewed = List.of();

    /** {@code causes} fire when the export may have become another. */
    ExportWindow(
            OpenDocuments documents,
            List<Signal> causes,
            Exporter exporter,
            Watched<Optional<Path>> project,
            Watched<Boolean> reducedMotion,
            Stage owner,
            Consumer<ExportOptions> onExport) {
        this.exporter = exporter;
        preview = new AnimationPreview(reducedMotion);
        Watched<Document> subject = Watched.of(
                () -> exporter.underway().get().map(Export::document).orElseGet(documents::current),
                exporter.underway(),
                documents.edits());

        form = new ExportForm(this::changed, subject.map(ExportWindow::eventsOf));
        exporter.running().follow(form::setDisable);
        this.project = project;
        project.listen(this::changed);
        summary.setId("export-summary");
        remarks.setId("export-remarks");
        ScrollPane notes = new ScrollPane(new VBox(4, summary, remarks));
        notes.setFitToWidth(true);
        notes.setId("export-notes");
        VBox root = new VBox(new HBox(16, preview, form), notes, footer(onExport));
        VBox.setVgrow(notes, Priority.ALWAYS);
        root.setId("export");
        // The format has the keyboard at first, and would keep Enter from the default button.
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && (event.getTarget() instanceof ToggleButton || event.getTarget() instanceof CheckBox)) {
                event.consume();
                start.fire();
            }
        });
        stage.setScene(new javafx.scene.Scene(root));
        Bindings.bindContent(stage.getScene().getStylesheets(), owner.getScene().getStylesheets());
        stage.initOwner(owner);
        stage.setResizable(false);
        stage.getIcons().setAll(owner.getIcons());
        stage.setOnHidden(event -> {
            exporter.cancelPreview();
            preview.clear();
            previewed = List.of();
        });
        settling.setOnFinished(event -> refresh());
        exporter.running().listen(this::changed);
        subject.map(Document::scene).follow(scene -> {
            form.show(exporter.underway()
                    .get()
                    .map(Export::options)
                    .orElseGet(() -> exporter.last().options()));
            stage.setTitle("Export " + scene.about().title());
        });
        // Export again starts one without the form.
        exporter.underway().onChange(export -> export.map(Export::options).ifPresent(form::show));
        causes.forEach(cause -> cause.listen(this::changed));
    }

    private static List<String> eventsOf(Document document) {
        return document.scene()
                .as(HasEffects.class)
                .map(stack -> stack.eventNames(document))
                .orElse(List.of());
    }

    void show() {
        stage.show();
        stage.requestFocus();
        refresh();
    }

    private Node footer(Consumer<ExportOptions> onExport) {
        ProgressBar bar = new ProgressBar();
        bar.setId("export-progress");
        bar.setAccessibleText("Progress of the export");
        exporter.progress().follow(bar::setProgress);
        bar.setMaxWidth(Double.MAX_VALUE);
        Label outcome = Widgets.label("", "outcome");
        outcome.setId("export-outcome");
        outcome.setWrapText(true);
        exporter.outcome.follow(outcome::setText);
        StackPane state = new StackPane(outcome, Widgets.shownWhen(exporter.running(), bar));
        state.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(state, Priority.ALWAYS);
        Button cancel = new Button();
        cancel.setId("export-cancel");
        cancel.setCancelButton(true);
        exporter.running().follow(running -> cancel.setText(running ? "Cancel" : "Close"));
        cancel.setOnAction(
                event -> (exporter.running().get() ? (Runnable) exporter::cancel : (Runnable) stage::hide).run());
        start.setMnemonicParsing(false);
        start.setId("export-start");
        start.setDefaultButton(true);
        start.setMinWidth(Region.USE_PREF_SIZE);
        Watched.of(() -> exporter.running().get() || refused.get(), exporter.running(), refused)
                .follow(start::setDisable);
        start.setOnAction(event -> {
            onExport.accept(form.options());
            // The system's dialog hands the keyboard to the main window.
            stage.requestFocus();
        });
        Stream.of(cancel, start).forEach(button -> button.setMinWidth(84));
        HBox footer = new HBox(8, state, cancel, start);
        footer.setId("export-footer");
        return footer;
    }

    private void changed() {
        if (stage.isShowing()) {
            settling.playFromStart();
        }
    }

    private void refresh() {
        if (exporter.running().get() || !stage.isShowing()) {
            return;
        }
        try {
            start.setText(destination()
                    .map(game -> "Export into " + game.getFileName())
                    .orElse("Export…"));
            drawPreview(exporter.snapshot(form.options()));
        } catch (BadInputException standIn) {
            exporter.cancelPreview();
            previewed = List.of();
            preview.clear();
            describe(String.valueOf(standIn.getMessage()), List.of(), true);
        }
    }

    private void drawPreview(Export export) {
        List<Object> wanted = List.of(export.options(), export.document(), destination());
        if (wanted.equals(previewed)) {
            return;
        }
        previewed = List.of();
        preview.setOpacity(0.5);
        describe("Drawing the preview…", List.of(), false);
        exporter.preview(
                export,
                new Vec(AnimationPreview.WIDTH, AnimationPreview.HEIGHT),
                done -> {
                    previewed = wanted;
                    preview.play(done.frames(), done.seconds());
                    describe(StringUtils.capitalize(done.summary()), done.remarks(), false);
                },
                problem -> {
                    preview.clear();
                    describe(problem, List.of(), true);
                });
    }

    private void describe(String headline, List<String> sentences, boolean isRefusal) {
        refused.set(isRefusal);
        summary.setText(headline);
        summary.pseudoClassStateChanged(Styles.STATE_DANGER, isRefusal);
        remarks.setText(Stream.concat(
                        Stream.of(destination()
                                .map(game -> "Adds one folder to the open project, " + game
                                        + ". Close that to export elsewhere.")
                                .orElse(form.options().format().description())),
                        sentences.stream())
                .collect(joining("\n")));
    }

    /** Where it goes with no question asked. */
    private Optional<Path> destination() {
        return project.get().filter(unused -> form.options().format() == ExportFormat.GODOT);
    }
}
