package juicebench.app.ui.inspector;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.sheet.ParamSheets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;

/** The right-hand side: the preset, what is wrong, the search, and the open scene's sheet. */
public final class Inspector extends VBox {
    private final ParamSheets sheets;
    private final TextField search = new TextField();

    public Inspector(
            OpenDocuments documents,
            Playback playback,
            List<Node> aboveSearch,
            ProblemCards problems,
            ParamSheets sheets,
            Runnable leave) {
        this.sheets = sheets;
        setId("inspector");
        search.setId("search");
        search.setPromptText("Search parameters");
        search.setAccessibleText("Search parameters");
        search.textProperty().addListener((property, before, now) -> sheets.filter(now));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                leave.run();
            }
        });
        VBox head = new VBox();
        head.getChildren().addAll(aboveSearch);
        head.getChildren().add(search);
        head.getStyleClass().add("inspector-head");
        VBox.setVgrow(sheets, Priority.ALWAYS);
        getChildren().addAll(head, problems, sheets);

        documents.scene().listen(() -> search.clear());
        playback.onFrame(sheets::showNotes);
    }

    public void focusSheet() {
        sheets.focusFirstGroup();
    }

    public void focusSearch() {
        search.requestFocus();
    }
}
