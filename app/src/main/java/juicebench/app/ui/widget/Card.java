package juicebench.app.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import juicebench.app.workspace.user.Notices;

/** Something that the user should see, and what they can do about it. */
public record Card(String text, Tone tone, Map<String, Notices.Action> verbs) {
    public enum Tone {
        PROBLEM,
        NOTICE,
        ASIDE
    }

    public static Card problem(String text) {
        return new Card(text, Tone.PROBLEM, Map.of());
    }

    public static Card notice(String text) {
        return new Card(text, Tone.NOTICE, Map.of());
    }

    /** Nothing is wrong. */
    public static Card aside(String text) {
        return new Card(text, Tone.ASIDE, Map.of());
    }

    public Card offering(String verb, Notices.Action action) {
        Map<String, Notices.Action> more = new LinkedHashMap<>(verbs);
        more.put(verb, action);
        return new Card(text, tone, more);
    }

    public Node toNode(Notices notices) {
        VBox buttons = new VBox(4);
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        verbs.forEach((verb, action) -> {
            Button button = new Button(verb);
            button.getStyleClass().add(Styles.SMALL);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> notices.attempt(action));
            buttons.getChildren().add(button);
        });
        HBox card = new HBox(Widgets.paragraph(text, "problem"), Widgets.spacer(), buttons);
        card.getStyleClass().add("problem-card");
        card.pseudoClassStateChanged(Styles.STATE_WARNING, tone == Tone.NOTICE);
        card.pseudoClassStateChanged(PseudoClass.getPseudoClass("aside"), tone == Tone.ASIDE);
        return card;
    }
}
