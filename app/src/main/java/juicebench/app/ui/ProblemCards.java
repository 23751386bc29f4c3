package juicebench.app.ui;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import juicebench.app.engine.LivePictures;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Picture;

/** What is wrong, where it will be seen. A picture's card goes away by itself once its file is good again. */
final class ProblemCards extends ScrollPane {
    private final Workbench bench;
    private final ArtActions art;
    private final VBox cards = new VBox();
    private List<Object> shown = List.of();

    ProblemCards(Workbench bench, ArtActions art) {
        this.bench = bench;
        this.art = art;
        setId("problems");
        setContent(cards);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        cards.getStyleClass().add("cards");
        prefViewportHeightProperty().bind(cards.heightProperty());
        managedProperty().bind(visibleProperty());
        setVisible(false);
        bench.notices().problems.addListener((InvalidationListener) unused -> refresh());
        bench.onChange(this::refresh);
    }

    private void refresh() {
        Map<Picture, String> pictures = new LinkedHashMap<>();
        bench.tuning().current().ownPictures().forEach((param, file) -> {
            LivePictures.State state = bench.pictures().state(file);
            state.problem()
                    .ifPresent(problem -> pictures.put(
                            param,
                            param.info().label() + ": " + file + " " + problem + ". "
                                    + (state.lastGood().isPresent()
                                            ? "The last good picture is shown."
                                            : "The built-in picture stands in.")));
        });
        List<Object> wanted = Stream.<Object>concat(pictures.values().stream(), bench.notices().problems.stream())
                .toList();
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        cards.getChildren().clear();
        bench.notices()
                .problems
                .forEach(text -> cards.getChildren()
                        .add(
                                0,
                                card(
                                        text,
                                        "Dismiss",
                                        () -> bench.notices().problems.remove(text))));
        pictures.forEach((param, text) -> cards.getChildren().add(card(text, "Locate…", () -> art.choose(param))));
        setVisible(!wanted.isEmpty());
    }

    private static Node card(String text, String verb, Runnable action) {
        Button button = new Button(verb);
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> action.run());
        button.setMinWidth(USE_PREF_SIZE);
        HBox card = new HBox(Widgets.paragraph(text, "problem"), Widgets.spacer(), button);
        card.getStyleClass().add("problem-card");
        return card;
    }
}
