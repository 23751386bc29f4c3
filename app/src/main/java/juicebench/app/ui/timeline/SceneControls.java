package juicebench.app.ui.timeline;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names what the user can do in the open scene. */
public final class SceneControls extends HBox {
    private record Offer(List<Control> controls, List<String> events, String invitation) {
        static Offer of(Document document) {
            Scene scene = document.scene();
            return new Offer(
                    scene.as(HasControls.class).stream()
                            .flatMap(playable -> playable.controls().stream())
                            .filter(control -> control.applies().test(document))
                            .toList(),
                    scene.as(HasEffects.class)
                            .map(stack -> stack.eventNames(document))
                            .orElse(List.of()),
                    scene.as(HasOwnArt.class).map(HasOwnArt::invitation).orElse(""));
        }
    }

    private static final int MOST_EVENT_BUTTONS = 3;

    private final SceneInput input;

    public SceneControls(OpenDocuments documents, SceneInput input) {
        this.input = input;
        getStyleClass().add("scene-controls");
        documents.watch(history -> Offer.of(history.current())).follow(this::show);
    }

    private void show(Offer offer) {
        getChildren().setAll(offer.controls().stream().map(this::hint).toList());
        if (!offer.events().isEmpty()) {
            getChildren().add(eventButtons(offer.events()));
        }
        if (offer.controls().isEmpty()) {
            getChildren().add(Widgets.label(offer.invitation(), "quiet"));
        }
    }

    /** Each has the key that fires it. */
    private Node eventButtons(List<String> events) {
        HBox buttons = new HBox(4);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        MenuButton more = new MenuButton("More");
        more.getStyleClass().add("picker");
        for (int i = 0; i < events.size(); i++) {
            String name = events.get(i);
            String caption = StringUtils.abbreviate(name, 14) + (i < 9 ? " (" + (i + 1) + ")" : "");
            if (i < MOST_EVENT_BUTTONS) {
                Button button = Widgets.textButton(
                        "fire-" + (i + 1),
                        caption,
                        "Fires " + name + ", as play() does in your game",
                        () -> input.fire(name));
                button.setMnemonicParsing(false);
                button.setGraphic(new FontIcon(Feather.ZAP));
                button.getStyleClass().add(Styles.ACCENT);
                buttons.getChildren().add(button);
            } else {
                more.getItems().add(Widgets.menuItem(caption, () -> input.fire(name)));
            }
        }
        buttons.getChildren().addAll(more.getItems().isEmpty() ? List.of() : List.of(more));
        return buttons;
    }

    private Label hint(Control control) {
        Label hint = Widgets.label(control.keys() + ":", "quiet");
        control.button()
                .ifPresentOrElse(
                        key -> {
                            Button button = new Button(control.action(), new FontIcon(Feather.ZAP));
                            button.getStyleClass().add(Styles.ACCENT);
                            button.setOnAction(event -> input.tap(key));
                            hint.setGraphic(button);
                            hint.setContentDisplay(ContentDisplay.RIGHT);
                        },
                        () -> hint.setText(
                                hint.getText() + " " + control.action().toLowerCase(Locale.ROOT)));
        return hint;
    }
}
