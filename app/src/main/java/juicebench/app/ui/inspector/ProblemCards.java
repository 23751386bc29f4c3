package juicebench.app.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import juicebench.app.engine.LivePictures;
import juicebench.app.ui.code.CodeCards;
import juicebench.app.ui.widget.Card;
import juicebench.app.workspace.document.LiveContents;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import org.apache.commons.lang3.StringUtils;

/** What is wrong, where it will be seen. A card about a picture or about code goes away by itself once that is good again. */
public final class ProblemCards extends ScrollPane {
    private final OpenDocuments documents;
    private final OwnPictures pictures;
    private final Notices notices;
    private final ArtActions art;
    private final CodeCards codeCards;
    private final NodeCards nodeCards;
    private final Watched<List<String>> stackTroubles;
    private final VBox cards = new VBox();
    private List<Object> shown = List.of();

    public ProblemCards(
            OpenDocuments documents,
            OwnPictures pictures,
            LiveContents contents,
            OpenStack stack,
            Notices notices,
            ArtActions art,
            CodeCards codeCards) {
        this.documents = documents;
        this.pictures = pictures;
        nodeCards = new NodeCards(documents, pictures, contents);
        stackTroubles = Watched.of(stack::troubles, stack.changes(), stack.inFront());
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
                        nodeCards.changes(),
                        stackTroubles,
                        pictures.changes(),
                        documents.watch(history -> history.current().ownPictures().keySet().stream()
                                .map(history.current()::get)
                                .toList()))
                .forEach(cause -> cause.listen(this::refresh));
        refresh();
    }

    private void refresh() {
        List<Card> wanted = codeCards.all();
        notices.problems()
                .get()
                .forEach(text -> wanted.add(0, Card.problem(text).offering("Dismiss", () -> notices.dismiss(text))));
        wanted.addAll(nodeCards.all());
        stackTroubles.get().forEach(trouble -> wanted.add(Card.problem(StringUtils.capitalize(trouble) + ".")));
        documents
                .current()
                .ownPictures()
                .keySet()
                .forEach(param -> pictureCard(param).ifPresent(wanted::add));
        List<Object> summary =
                List.of(documents.scene().get(), wanted.stream().map(Card::text).toList());
        if (!summary.equals(shown)) {
            shown = summary;
            cards.getChildren()
                    .setAll(wanted.stream().map(card -> card.toNode(notices)).toList());
            setVisible(!wanted.isEmpty());
        }
    }

    private Optional<Card> pictureCard(PictureParam param) {
        Art.Own own = (Art.Own) documents.current().get(param);
        LivePictures.State state = pictures.files().state(own.path());
        String about = param.info().label() + ": " + own.path() + " ";
        if (state.problem().isPresent()) {
            Card card = Card.problem(about + state.problem().get() + "."
                    + (state.lastGood().isPresent()
                            ? " The last good picture is shown."
                            : param.initial() instanceof Art.Own ? "" : " The built-in picture stands in."));
            return Optional.of(param.builtIns().isEmpty() ? card : card.offering("Locate…", () -> art.choose(param)));
        }
        try {
            if (state.lastGood().isPresent()) {
                state.lastGood().get().select(own.selection());
            }
            return Optional.empty();
        } catch (BadValueException e) {
            return Optional.of(Card.problem(about + e.getMessage() + ". Its first frame stands in."));
        }
    }
}
