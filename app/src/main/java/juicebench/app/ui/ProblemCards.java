package juicebench.app.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import juicebench.app.engine.LivePictures;

/** What is wrong, where it will be seen. A card about a picture or about code goes away by itself once that is good again. */
final class ProblemCards extends ScrollPane {
    private final Workbench bench;
    private final ArtActions art;
    private final CodeCards code;
    private final VBox cards = new VBox();
    private List<Object> shown = List.of();

    ProblemCards(Workbench bench, ArtActions art, CodeCards code) {
        this.bench = bench;
        this.art = art;
        this.code = code;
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
        bench.notices().problems.addListener((InvalidationListener) unused -> refresh());
        bench.code().onChange(this::refresh);
    }

    private void refresh() {
        List<Card> wanted = code.all();
        ObservableList<String> problems = bench.notices().problems;
        problems.forEach(text -> wanted.add(0, Card.problem(text).offering("Dismiss", () -> problems.remove(text))));
        bench.tuning().current().ownPictures().forEach((param, file) -> {
            LivePictures.State state = bench.pictures().state(file);
            String standIn = state.lastGood().isPresent()
                    ? "The last good picture is shown."
                    : "The built-in picture stands in.";
            state.problem()
                    .ifPresent(problem ->
                            wanted.add(Card.problem(param.info().label() + ": " + file + " " + problem + ". " + standIn)
                                    .offering("Locate…", () -> art.choose(param))));
        });
        List<Object> summary =
                List.of(bench.scene().get(), wanted.stream().map(Card::text).toList());
        if (!summary.equals(shown)) {
            shown = summary;
            cards.getChildren()
                    .setAll(wanted.stream()
                            .map(card -> card.toNode(bench.notices()))
                            .toList());
            setVisible(!wanted.isEmpty());
        }
    }
}
