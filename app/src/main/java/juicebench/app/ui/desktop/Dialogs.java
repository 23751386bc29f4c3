package juicebench.app.ui.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import juicebench.app.store.OccupiedException;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import org.jspecify.annotations.Nullable;

/** The few questions that cannot wait. */
public record Dialogs(Stage owner) {
    /** Turns a name into its file, or refuses it with the reason. */
    @FunctionalInterface
    public interface Naming {
        Path fileFor(String name) throws BadInputException, IOException;
    }

    /** Stays open, showing the reason, until the name is one that works. */
    public Optional<Path> askName(String title, String verb, String suggestion, Naming naming, Node... options) {
        TextField name = new TextField(suggestion);
        name.setId("preset-name");
        name.setAccessibleText("Name");
        Label refusal = new Label();
        refusal.setId("name-refusal");
        refusal.setWrapText(true);
        name.textProperty().addListener((property, before, now) -> refusal.setText(""));

        ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        VBox content = new VBox(8, name, refusal);
        content.getChildren().addAll(1, List.of(options));
        Dialog<ButtonType> dialog = dialog(title, content, accept, cancel());
        AtomicReference<@Nullable Path> chosen = new AtomicReference<>();
        dialog.getDialogPane().lookupButton(accept).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                chosen.set(naming.fileFor(name.getText()));
            } catch (BadInputException | IOException e) {
                refusal.setText(e.getMessage());
                event.consume();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        return dialog.showAndWait().filter(accept::equals).map(unused -> chosen.get());
    }

    public boolean confirm(String question, String reason, String verb) {
        return confirm(question, paragraph(reason), verb);
    }

    public boolean confirm(String question, Node reason, String verb) {
        ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        return dialog(question, reason, accept, cancel())
                .showAndWait()
                .filter(accept::equals)
                .isPresent();
    }

    /** Enter does not agree, since a habit would then overwrite someone's work. */
    public boolean confirmLoss(String question, Node reason, String verb) {
        ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OTHER);
        ButtonType cancel = cancel();
        Dialog<ButtonType> dialog = dialog(question, reason, accept, cancel);
        ((Button) dialog.getDialogPane().lookupButton(cancel)).setDefaultButton(true);
        return dialog.showAndWait().filter(accept::equals).isPresent();
    }

    /** Whether the user agrees to replace what is in the way. */
    public boolean mayReplace(OccupiedException inTheWay) {
        return confirm("Replace it?", String.valueOf(inTheWay.getMessage()), "Replace");
    }

    /** The system has asked about a name as it was typed, so one that gains its extension here is asked about again. */
    public Optional<Path> withExtension(Path chosen, String extension) {
        if (FileNames.hasExtension(chosen.toString(), extension)) {
            return Optional.of(chosen);
        }
        Path file = chosen.resolveSibling(chosen.getFileName() + extension);
        return Optional.of(file)
                .filter(unused -> !Files.exists(file)
                        || confirm(
                                "Replace \"" + file.getFileName() + "\"?",
                                "There is already a file with this name.",
                                "Replace"));
    }

    public void tell(String title, String text) {
        dialog(title, paragraph(text), new ButtonType("Close", ButtonBar.ButtonData.CANCEL_CLOSE))
                .show();
    }

    // JavaFX's own Cancel would be in the system's language, among English words.
    private static ButtonType cancel() {
        return new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(400);
        return label;
    }

    private Dialog<ButtonType> dialog(String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        // Over the export's window if the user is in that, so that the keyboard goes back there.
        dialog.initOwner(Window.getWindows().stream()
                .filter(window -> window.isFocused() && window instanceof Stage stage && owner.equals(stage.getOwner()))
                .findFirst()
                .orElse(owner));
        dialog.setTitle("Juicebench");
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        return dialog;
    }
}
