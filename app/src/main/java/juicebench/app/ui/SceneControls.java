package juicebench.app.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.Control;
import juicebench.scenes.param.Values;
import juicebench.scenes.usershader.ShaderScene;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names what the user can do in the open scene. */
final class SceneControls extends HBox {
    private final Workbench bench;
    private final SceneInput input;
    private List<Object> named = List.of();

    SceneControls(Workbench bench, SceneInput input) {
        this.bench = bench;
        this.input = input;
        getStyleClass().add("scene-controls");
        bench.onChange(this::nameControls);
    }

    private void nameControls() {
        Values values = bench.tuning().current().values();
        List<Control> offered = bench.scene().get().controls().stream()
                .filter(control -> control.applies().test(values))
                .toList();
        boolean own = bench.scene().get() instanceof ShaderScene;
        if (List.of(offered, own).equals(named)) {
            return;
        }
        named = List.of(offered, own);
        getChildren().setAll(offered.stream().map(this::hint).toList());
        if (offered.isEmpty()) {
            getChildren()
                    .add(Widgets.label(
                            own
                                    ? "Drop your own art on the scene"
                                    : "Drag the anchors, or drop your own art on the scene",
                            "quiet"));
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
