package juicebench.app.ui;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Listing;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The open scene's real source, coloured. */
final class CodeView extends BorderPane {
    private static final Set<String> JAVA_KEYWORDS = Set.of(
            "package", "import", "public", "private", "static", "final", "class", "record", "enum", "new", "this",
            "throw", "long", "double", "boolean");

    private final Notices notices;
    private final CodeArea area = new CodeArea();
    private final FlowPane files = new FlowPane(4, 2);
    private Listing shown;

    CodeView(Workbench bench) {
        notices = bench.notices();
        shown = bench.scene().get().code().get(0);
        area.setId("code");
        area.setEditable(false);
        area.setWrapText(true);
        area.setAccessibleText("Source code");
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        Button copy = new Button("Copy", new FontIcon(Feather.COPY));

        copy.setOnAction(event -> copy());
        copy.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(files, Priority.ALWAYS);
        HBox bar = new HBox(files, copy);
        bar.getStyleClass().add("code-files");
        setTop(bar);
        setCenter(new VirtualizedScrollPane<>(area));
        list(bench.scene().get());
        bench.scene().addListener((property, before, now) -> list(now));
    }

    void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, shown.text()));
        notices.say("Copied " + shown.fileName());
    }

    private void list(DemoScene scene) {
        ToggleGroup group = new ToggleGroup();
        files.getChildren().clear();
        for (Listing listing : scene.code()) {
            ToggleButton button = new ToggleButton(listing.fileName());
            button.setMnemonicParsing(false);

            button.setToggleGroup(group);
            button.setOnAction(event -> {
                button.setSelected(true);
                show(listing);
            });
            files.getChildren().add(button);
        }
        group.selectToggle(group.getToggles().get(0));
        show(scene.code().get(0));
    }

    private void show(Listing listing) {
        shown = listing;
        // Godot's language and Java are near enough in their tokens for one lexer to colour both.
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int end = 0;
        for (Token token : Lexer.tokens(listing.text())) {
            spans.add(List.of("plain"), token.offset() - end)
                    .add(List.of(styleOf(token)), token.text().length());
            end = token.end();
        }
        area.replaceText(listing.text());
        area.setStyleSpans(0, spans.create());
        area.moveTo(0);
        // Past the package and the imports.
        area.showParagraphAtTop((int) listing.text()
                .lines()
                .takeWhile(line -> line.matches("(package|import) .*|"))
                .count());
    }

    private static String styleOf(Token token) {
        return switch (token.kind()) {
            case COMMENT -> "comment";
            case NUMBER, STRING -> "literal";
            case NAME -> {
                if (Vocabulary.KEYWORDS.contains(token.text()) || JAVA_KEYWORDS.contains(token.text())) {
                    yield "keyword";
                }
                yield Character.isUpperCase(token.text().charAt(0)) || Vocabulary.FUNCTIONS.contains(token.text())
                        ? "built-in"
                        : "plain";
            }
            default -> "plain";
        };
    }
}
