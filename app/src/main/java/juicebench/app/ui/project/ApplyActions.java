package juicebench.app.ui.project;

import java.io.IOException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.widget.Card;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.output.Applier;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.FileChange;
import juicebench.scenes.godot.edit.ProjectEdit;
import juicebench.scenes.godot.project.GodotProject;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows what "Apply to project" would change, and does it once the user agrees. */
public record ApplyActions(Applier applier, Notices notices, Dialogs dialogs) {
    private static final double WIDTH = 620;
    private static final double TALLEST = 320;

    public Node button() {
        Button button = Widgets.textButton(
                "apply",
                "Apply to project…",
                "Writes what you changed into the game's own file. You see the lines first.",
                () -> notices.attempt(this::review));
        button.setGraphic(new FontIcon(Feather.CORNER_UP_LEFT));
        button.setMaxWidth(Double.MAX_VALUE);
        return Widgets.shownWhen(applier.applies(), button);
    }

    public void review() throws BadInputException, IOException {
        Applier.Plan plan = applier.plan();
        ProjectEdit edit = plan.edit();
        if (edit.changes().isEmpty()) {
            notices.say(String.join(" ", "Nothing to apply: the game has these values.", String.join(" ", edit.notes()))
                    .strip());
            return;
        }
        VBox content = new VBox(8, lines(edit));
        content.setPrefWidth(WIDTH);
        Stream.concat(
                        edit.conflicts().stream().map(Card::problem),
                        edit.notes().stream().map(Card::notice))
                .forEach(card -> content.getChildren().add(card.toNode(notices)));
        boolean agreed = edit.conflicts().isEmpty()
                ? dialogs.confirm("Apply to project?", content, "Apply")
                : dialogs.confirmLoss("Replace what was changed in the game?", content, "Replace");
        if (agreed) {
            applier.apply(plan);
        }
    }

    private static Node lines(ProjectEdit edit) {
        VBox lines = new VBox();
        lines.setId("changes");
        for (FileChange change : edit.changes()) {
            lines.getChildren().add(line(GodotProject.spell(change.file()), "changed-file"));
            change.lines()
                    .forEach(text -> lines.getChildren()
                            .add(line(
                                    text,
                                    text.startsWith("+") ? "added" : text.startsWith("-") ? "removed" : "quiet")));
        }
        ScrollPane pane = new ScrollPane(lines);
        pane.setFitToWidth(true);
        pane.setMaxHeight(TALLEST);
        pane.setMinHeight(Math.min(TALLEST, 22 * lines.getChildren().size()));
        return pane;
    }

    private static Label line(String text, String styleClass) {
        Label line = Widgets.paragraph(text, styleClass);
        line.setMaxWidth(Double.MAX_VALUE);
        return line;
    }
}
