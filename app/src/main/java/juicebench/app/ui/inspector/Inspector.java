package juicebench.app.ui.inspector;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.sheet.ParamSheets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;

/** The right-hand side: the preset, the search, and the open scene's sheet. What comes and goes is under that, and so moves no row. */
public final class Inspector extends VBox {
    // Of the height that they share with the sheet.
    private static final double MOST_FOR_CARDS = 0.5;

    private final ParamSheets sheets;
    private final ArtButton useArt;
    private final TextField search = new TextField();

    public Inspector(
            OpenDocuments documents,
            Playback playback,
            List<Node> aboveSearch,
            Node underSheet,
            ArtActions art,
            ProblemCards problems,
            ParamSheets sheets,
            Runnable leave) {
        this.sheets = sheets;
        setId("inspector");
        search.setId("search");
        search.setPromptText("Search parameters");
        search.setAccessibleText("Search parameters");
        search.textProperty().addListener((property, before, now) -> sheets.filter(now));
        search.setOnAction(event -> sheets.focusFirstRow());
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                leave.run();
            }
        });
        VBox head = new VBox();
        head.getChildren().addAll(aboveSearch);
        useArt = new ArtButton(documents, art, slot -> {
            search.clear();
            sheets.showRow(slot.key());
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        head.getChildren().add(new HBox(6, search, useArt));
        head.getStyleClass().add("inspector-head");
        VBox.setVgrow(sheets, Priority.ALWAYS);
        VBox.setMargin(underSheet, new Insets(6, 10, 6, 10));
        getChildren().addAll(head, sheets, new ValueNotes(documents, playback), problems, underSheet);
        problems.maxHeightProperty()
                .bind(heightProperty().subtract(head.heightProperty()).multiply(MOST_FOR_CARDS));

        documents.scene().listen(() -> search.clear());
    }

    public void focusSheet() {
        sheets.focusFirstGroup();
    }

    public void offerArtSlots() {
        useArt.open();
    }

    public void focusSearch() {
        search.requestFocus();
    }
}
