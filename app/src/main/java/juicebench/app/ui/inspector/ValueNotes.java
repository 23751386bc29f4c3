package juicebench.app.ui.inspector;

import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.scenes.document.Document;

/** What the scene has to say about its values. It stands under the sheet, where a line that comes or goes moves no row. */
final class ValueNotes extends VBox {
    private Map<String, String> shown = Map.of();

    ValueNotes(OpenDocuments documents, Playback playback) {
        setId("notes");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        setVisible(false);
        documents.scene().listen(() -> show(Map.of(), documents.current()));
        playback.onFrame(frame -> {
            if (frame.document().scene().equals(documents.scene().get())) {
                show(frame.guides().notes(), frame.document());
            }
        });
    }

    private void show(Map<String, String> notes, Document document) {
        if (notes.equals(shown)) {
            return;
        }
        shown = notes;
        getChildren()
                .setAll(document.params().stream()
                        .filter(param -> !notes.getOrDefault(param.key(), "").isEmpty())
                        .map(param -> {
                            Label note = Widgets.paragraph(
                                    Spelling.label(param, document) + ": " + notes.get(param.key()), "note");
                            note.setId("note-" + param.key().replace('.', '-'));
                            return note;
                        })
                        .toList());
        setVisible(!getChildren().isEmpty());
    }
}
