package juicebench.app.ui.code;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javafx.animation.PauseTransition;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.BuiltInFunctions;
import org.apache.commons.lang3.StringUtils;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** A text area for code: coloured, with line numbers, indentation that carries on, and a mark for a faulty line. */
final class CodeEditor extends CodeArea {
    private static final Set<String> JAVA_KEYWORDS = Set.of(
            "package", "import", "public", "private", "static", "final", "class", "record", "enum", "new", "this",
            "throw", "long", "double", "boolean");

    // After the picture has had its turn.
    private final PauseTransition recolouring = new PauseTransition(Duration.millis(150));
    private final IntegerProperty markedLine = new SimpleIntegerProperty();
    private boolean showing;

    /** {@code onTyping} gets the whole text after each of the user's edits. */
    CodeEditor(Consumer<String> onTyping) {
        setId("code");
        setWrapText(true);
        setAccessibleText("Source code");
        IntFunction<Node> numbers = LineNumberFactory.get(this);
        setParagraphGraphicFactory(index -> marked(numbers.apply(index), index + 1));
        recolouring.setOnFinished(event -> recolour());
        textProperty().addListener((property, before, now) -> {
            if (!showing) {
                onTyping.accept(now);
                recolouring.playFromStart();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && isEditable()) {
                event.consume();
                breakLine();
            } else if (event.getCode() == KeyCode.TAB
                    && !event.isControlDown()
                    && isEditable()
                    && (event.isShiftDown() || getSelectedText().contains("\n"))) {
                event.consume();
                shiftLines(event.isShiftDown());
            }
        });
    }

    /** Another file, so undo must not lead back to the last. */
    void open(String text) {
        update(text);
        getUndoManager().forgetHistory();
        moveTo(0);
        // Past the package and the imports.
        showParagraphAtTop(Math.min(getParagraphs().size() - 1, (int) text.lines()
                .takeWhile(line -> line.matches("(package|import) .*|"))
                .count()));
    }

    /** Replaces only what differs, so that the view stays where it is. */
    void update(String text) {
        String old = getText();
        if (text.equals(old)) {
            return;
        }
        int head = StringUtils.indexOfDifference(old, text);
        int tail = 0;
        while (head + tail < Math.min(old.length(), text.length())
                && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
            tail++;
        }
        showing = true;
        getUndoManager().preventMerge();
        replaceText(head, old.length() - tail, text.substring(head, text.length() - tail));
        getUndoManager().preventMerge();
        showing = false;
        recolour();
    }

    /** Counting from 1, or 0 for none. */
    void markLine(int line) {
        markedLine.set(line);
    }

    void goToLine(int line) {
        moveTo(Math.max(0, Math.min(line, getParagraphs().size()) - 1), 0);
        requestFollowCaret();
        requestFocus();
    }

    private Node marked(Node number, int line) {
        Region mark = new Region();
        mark.getStyleClass().add("fault-mark");
        mark.visibleProperty().bind(markedLine.isEqualTo(line));
        return new StackPane(number, mark);
    }

    private void breakLine() {
        String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
        String indent =
                before.substring(0, before.length() - before.stripLeading().length());
        replaceSelection("\n" + indent + (before.strip().endsWith("{") ? indentation() : ""));
        requestFollowCaret();
    }

    private void shiftLines(boolean left) {
        int from = getText().lastIndexOf('\n', getSelection().getStart() - 1) + 1;
        int lineEnd = getText()
                .indexOf(
                        '\n', Math.max(getSelection().getStart(), getSelection().getEnd() - 1));
        int to = lineEnd < 0 ? getLength() : lineEnd;
        String shifted = left
                ? getText(from, to).replaceAll("(?m)^(\t| {1,4})", "")
                : getText(from, to).replaceAll("(?m)^(?=.)", indentation());
        replaceText(from, to, shifted);
        selectRange(from, from + shifted.length());
    }

    private String indentation() {
        return getText().contains("\n    ") && !getText().contains("\n\t") ? "    " : "\t";
    }

    /** Godot's language and Java are near enough in their tokens for one lexer to colour both. */
    private void recolour() {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int end = 0;
        for (Token token : Lexer.tokens(getText())) {
            spans.add(List.of("plain"), token.offset() - end)
                    .add(List.of(styleOf(token)), token.text().length());
            end = token.end();
        }
        setStyleSpans(0, spans.create());
    }

    private static String styleOf(Token token) {
        return switch (token.kind()) {
            case COMMENT -> "comment";
            case NUMBER, STRING -> "literal";
            case NAME -> {
                if (Vocabulary.KEYWORDS.contains(token.text()) || JAVA_KEYWORDS.contains(token.text())) {
                    yield "keyword";
                }
                yield Character.isUpperCase(token.text().charAt(0)) || BuiltInFunctions.has(token.text())
                        ? "built-in"
                        : "plain";
            }
            default -> "plain";
        };
    }
}
