package juicebench.app.ui.code;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.code.LiveCode;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.shaders.godot.ShaderException;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Code tab: the open scene's files, an editor for the chosen one, and what is wrong with it. */
public final class CodeView extends BorderPane {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");
    private final OpenDocuments documents;
    private final OpenCode code;
    private final Notices notices;
    private final CodeEditor editor = new CodeEditor(this::typed);
    private final FlowPane files = new FlowPane(4, 2);

    private final Label verdict = Widgets.paragraph("", "verdict");
    private final Button save;
    private final Button revert;
    private List<Object> listed = List.of();
    private Scene scene;
    private LiveCode.Page shown;

    public CodeView(OpenDocuments documents, OpenCode code, Notices notices, ShaderActions shaders, Runnable leave) {
        this.documents = documents;
        this.code = code;
        this.notices = notices;
        scene = documents.scene().get();
        shown = code.pages().get(0);
        editor.open(shown.text());
        save = Widgets.textButton(
                "save-code", "Save code", "Write the edits to the shader's file", () -> notices.attempt(shaders::save));
        revert = Widgets.textButton(
                "revert-code",
                "Revert",
                "Go back to the code as it was before your edits",
                () -> notices.attempt(() -> shaders.revert(shown.source())));
        Button copy = new Button("Copy", new FontIcon(Feather.COPY));
        copy.setOnAction(event -> copy());
        HBox buttons = new HBox(6, revert, save, copy);
        buttons.setAlignment(Pos.BASELINE_RIGHT);
        buttons.setMinWidth(USE_PREF_SIZE);
        Stream.of(revert, save).forEach(node -> node.managedProperty().bind(node.visibleProperty()));
        HBox.setHgrow(files, Priority.ALWAYS);
        HBox bar = new HBox(files, buttons);
        bar.getStyleClass().add("code-files");
        verdict.setId("verdict");
        verdict.setMaxWidth(Double.MAX_VALUE);
        verdict.setOnMouseClicked(event -> code.fault().ifPresent(this::goTo));
        setTop(bar);
        setCenter(new VirtualizedScrollPane<>(editor));
        setBottom(verdict);
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (SAVE.match(event) && hasFiles()) {
                event.consume();
                notices.attempt(shaders::save);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                leave.run();
            }
        });
        code.changes().listen(this::refresh);
        refresh();
    }

    public void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, shown.text()));
        notices.say("Copied " + shown.title());
    }

    public String openSource() {
        return shown.source();
    }

    public void focus() {
        editor.requestFocus();
    }

    public void goTo(ShaderException fault) {
        turnTo(fault.file());
        editor.goToLine(fault.line());
    }

    private void typed(String text) {
        shown.type().ifPresent(type -> type.accept(text));
    }

    private void turnTo(String source) {
        show(pageOf(source));
        refresh();
    }

    private LiveCode.Page pageOf(String source) {
        List<LiveCode.Page> pages = code.pages();
        return pages.stream()
                .filter(page -> page.source().equals(source))
                .findFirst()
                .orElse(pages.get(0));
    }

    private void show(LiveCode.Page page) {
        boolean same = page.source().equals(shown.source())
                && scene.equals(documents.scene().get());
        shown = page;
        scene = documents.scene().get();
        if (same) {
            editor.update(page.text());
        } else {
            editor.open(page.text());
        }
    }

    private void refresh() {
        show(pageOf(scene.equals(documents.scene().get()) ? shown.source() : ""));
        listFiles();
        boolean editable = shown.type().isPresent();

        editor.setEditable(editable);

        revert.setVisible(shown.edited());
        save.setVisible(hasFiles());
        save.setDisable(!code.hasUnsavedFile());
        Optional<ShaderException> fault = code.fault();
        verdict.pseudoClassStateChanged(Styles.STATE_DANGER, fault.isPresent());
        verdict.setText(fault.map(OpenCode::wording).orElseGet(this::allIsWell));
        editor.markLine(fault.filter(found -> found.file().equals(shown.source()))
                .map(ShaderException::line)
                .orElse(0));
    }

    private String allIsWell() {
        if (shown.type().isEmpty()) {
            return "This is the source that runs here. It is read-only.";
        }
        if (!hasFiles()) {
            return shown.edited()
                    ? "Your copy is running. It is saved with the preset."
                    : "Type to edit a copy, which runs at once and is saved with the preset.";
        }
        Document document = documents.current();
        return code.isSwitchedOff()
                ? "Switched off."
                : "Runs as you type, by the rules of Godot "
                        + document.asRun(document.shader(document.shaders().get(0))
                                        .shader())
                                .generation()
                                .number() + ".";
    }

    private boolean hasFiles() {
        return !code.files().isEmpty();
    }

    private void listFiles() {
        List<LiveCode.Page> pages = code.pages();
        List<Object> wanted = List.of(
                shown.source(),
                pages.stream()
                        .map(page -> List.of(page.source(), page.edited()))
                        .toList());
        if (wanted.equals(listed)) {
            return;
        }
        listed = wanted;
        files.getChildren().clear();
        for (LiveCode.Page page : pages) {
            ToggleButton button = new ToggleButton(page.title() + (page.edited() ? " *" : ""));
            button.setMnemonicParsing(false);
            button.setSelected(page.source().equals(shown.source()));
            button.setOnAction(event -> {
                button.setSelected(true);
                turnTo(page.source());
                focus();
            });
            files.getChildren().add(button);
        }
    }
}
