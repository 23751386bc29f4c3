package juicebench.app.ui.inspector;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import juicebench.app.engine.LivePictures;
import juicebench.app.ui.code.CodeCards;
import juicebench.app.ui.widget.Card;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.user.Notices;

/** What is wrong, where it will be seen. A card about a picture or about code goes away by itself once that is good again. */
public final class ProblemCards extends ScrollPane {
    private final OpenDocuments documents;
    private final OwnPictures pictures;
    private final Notices notices;
    private final ArtActions art;
    private final CodeCards codeCards;
    private final VBox cards = new VBox();
    private List<Object> shown = List.of();

    public ProblemCards(
            OpenDocuments documents, OwnPictures pictures, Notices notices, ArtActions art, CodeCards codeCards) {
        this.documents = documents;
        this.pictures = pictures;
        this.notices = notices;
        this.art = art;
        this.codeCards = codeCards;
        setId("problems");
        setContent(cards);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        cards.getStyleClass().add("cards");
        prefViewportHeightProperty().bind(cards.heightProperty());
        // That height changes during a layout, which is too late for the same one.
        cards.heightProperty().addListener((property, before, now) -> Platform.runLater(this::requestLayout));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        Stream.of(
                        notices.problems(),
                        codeCards.changes(),
                        pictures.changes(),
                        documents.watch(history -> history.current().ownPictures()))
                .forEach(cause -> cause.listen(this::refresh));
        refresh();
    }

    private void refresh() {
        List<Card> wanted = codeCards.all();
        notices.problems()
                .get()
                .forEach(text -> wanted.add(0, Card.problem(text).offering("Dismiss", () -> notices.dismiss(text))));
        documents.current().ownPictures().forEach((param, file) -> {
            LivePictures.State state = pictures.files().state(file);
            String standIn = state.lastGood().isPresent()
                    ? "The last good picture is shown."
                    : "The built-in picture stands in.";
            state.problem()
                    .ifPresent(problem ->
                            wanted.add(Card.problem(param.info().label() + ": " + file + " " + problem + ". " + standIn)
                                    .offering("Locate…", () -> art.choose(param))));
        });
        List<Object> summary =
                List.of(documents.scene().get(), wanted.stream().map(Card::text).toList());
        if (!summary.equals(shown)) {
            shown = summary;
            cards.getChildren()
                    .setAll(wanted.stream().map(card -> card.toNode(notices)).toList());
            setVisible(!wanted.isEmpty());
        }
    }
}
