package juicebench.app.ui.info;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;

/** A scene's technique in a few sentences, and which values are its author's. */
final class Explanation extends ScrollPane {
    Explanation(Scene scene) {
        GridPane topics = new GridPane();
        topics.getStyleClass().add("topics");
        List<About.Topic> explanation = scene.about().explanation();
        for (About.Topic topic : explanation) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / explanation.size());
            topics.addColumn(
                    topics.getColumnConstraints().size(),
                    Widgets.paragraph(topic.heading(), "heading"),
                    Widgets.paragraph(topic.text(), "topic"));
            topics.getColumnConstraints().add(column);
        }

        String given = scene.params().stream()
                .map(Param::info)
                .filter(ParamInfo::isGiven)
                .map(info -> info.label().toLowerCase(Locale.ROOT))
                .collect(joining(", "));
        VBox page = new VBox(
                topics,
                Widgets.paragraph(
                        scene.as(HasFile.class)
                                .map(own -> own.file().toString())
                                .orElse(
                                        given.isEmpty()
                                                ? "The author gives no numbers, so all the values are ours."
                                                : "The author's values, in Original: " + given
                                                        + ". The rest are ours."),
                        "quiet"));
        page.getStyleClass().add("explanation");
        setContent(page);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }
}
