package juicebench.app.ui.timeline;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names what the user can do in the open scene. */
public final class SceneControls extends HBox {
    private record Offer(List<Control> controls, String invitation) {
        static Offer of(Document document) {
            Scene scene = document.scene();
            return new Offer(
                    scene.as(HasControls.class).stream()
                            .flatMap(playable -> playable.controls().stream())
                            .filter(control -> control.applies().test(document))
                            .toList(),
                    scene.as(HasOwnArt.class).map(HasOwnArt::invitation).orElse(""));
        }
    }

    private final SceneInput input;

    public SceneControls(OpenDocuments documents, SceneInput input) {
        this.input = input;
        getStyleClass().add("scene-controls");
        documents.watch(history -> Offer.of(history.current())).follow(this::show);
    }

    private void show(Offer offer) {
        getChildren().setAll(offer.controls().stream().map(this::hint).toList());
        if (offer.controls().isEmpty()) {
            getChildren().add(Widgets.label(offer.invitation(), "quiet"));
        }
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
