package juicebench.app.ui;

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
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Values;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.godot.ShaderException;
import org.apache.commons.io.FilenameUtils;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Code tab: the open scene's files, an editor for the chosen one, and what is wrong with it. */
final class CodeView extends BorderPane {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");

    private final Workbench bench;
    private final CodeEditor editor = new CodeEditor(this::typed);
    private final FlowPane files = new FlowPane(4, 2);

    private final Label verdict = Widgets.paragraph("", "verdict");
    private final Button save;
    private final Button revert;
    private List<Object> listed = List.of();
    private Scene scene;
    private LiveCode.Page shown;

    CodeView(Workbench bench, ShaderActions shaders, Runnable leave) {
        this.bench = bench;
        scene = bench.scene().get();
        shown = bench.code().pages().get(0);
        editor.open(shown.text());
        save = Widgets.textButton(
                "save-code",
                "Save code",
                "Write the edits to the shader's file",
                () -> bench.notices().attempt(shaders::save));
        revert = Widgets.textButton(
                "revert-code",
                "Revert",
                "Go back to the code as it was before your edits",
                () -> bench.notices().attempt(() -> shaders.revert(shown.source())));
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
        verdict.setOnMouseClicked(event -> bench.code().fault().ifPresent(this::goTo));
        setTop(bar);
        setCenter(new VirtualizedScrollPane<>(editor));
        setBottom(verdict);
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (SAVE.match(event) && scene instanceof ShaderScene) {
                event.consume();
                bench.notices().attempt(shaders::save);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                leave.run();
            }
        });
        bench.code().onChange(this::refresh);
    }

    /** With the file's name alone. */
    static String wording(ShaderException fault) {
        return FilenameUtils.getName(fault.file())
                + String.valueOf(fault.getMessage()).substring(fault.file().length());
    }

    void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, shown.text()));
        bench.notices().say("Copied " + shown.title());
    }

    String openSource() {
        return shown.source();
    }

    void focus() {
        editor.requestFocus();
    }

    void goTo(ShaderException fault) {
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
        List<LiveCode.Page> pages = bench.code().pages();
        return pages.stream()
                .filter(page -> page.source().equals(source))
                .findFirst()
                .orElse(pages.get(0));
    }

    private void show(LiveCode.Page page) {
        boolean same = page.source().equals(shown.source())
                && scene.equals(bench.scene().get());
        shown = page;
        scene = bench.scene().get();
        if (same) {
            editor.update(page.text());
        } else {
            editor.open(page.text());
        }
    }

    private void refresh() {
        show(pageOf(scene.equals(bench.scene().get()) ? shown.source() : ""));
        listFiles();
        boolean editable = shown.type().isPresent();
        boolean own = scene instanceof ShaderScene;
        editor.setEditable(editable);

        revert.setVisible(shown.edited());
        save.setVisible(own);
        save.setDisable(!bench.code().hasUnsavedFile());
        Optional<ShaderException> fault = bench.code().fault();
        verdict.pseudoClassStateChanged(Styles.STATE_DANGER, fault.isPresent());
        verdict.setText(fault.map(CodeView::wording).orElseGet(this::allIsWell));
        editor.markLine(fault.filter(found -> found.file().equals(shown.source()))
                .map(ShaderException::line)
                .orElse(0));
    }

    private String allIsWell() {
        if (shown.type().isEmpty()) {
            return "This is the source that runs here. It is read-only.";
        }
        if (!(scene instanceof ShaderScene)) {
            return shown.edited()
                    ? "Your copy is running. It is saved with the preset."
                    : "Type to edit a copy, which runs at once and is saved with the preset.";
        }
        Values values = bench.tuning().current().values();
        return bench.guard().holds(scene)
                ? "Switched off."
                : "Runs as you type, by the rules of Godot "
                        + scene.asRun(ShaderScene.BLANK.in(values).shader(), values)
                                .generation()
                                .number() + ".";
    }

    private void listFiles() {
        List<LiveCode.Page> pages = bench.code().pages();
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
