package juicebench.app.ui.widget;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import juicebench.app.workspace.watch.Settable;
import org.kordamp.ikonli.feather.Feather;

/** The bar over the scene that holds an open tool's controls. */
public final class ToolStrip extends HBox {
    /** Its contents are made when it first opens, so that they cost nothing at the start. */
    public ToolStrip(String name, Settable<Boolean> open, Supplier<List<Node>> contents) {
        setId(name.toLowerCase(Locale.ROOT) + "-strip");
        getStyleClass().add("tool-strip");
        setMinSize(0, USE_PREF_SIZE);
        Widgets.shownWhen(open, this);
        open.listen(() -> {
            if (getChildren().isEmpty()) {
                getChildren().addAll(contents.get());
                getChildren().add(Widgets.iconButton("close", Feather.X, "Close " + name, () -> open.set(false)));
                // When room runs short, remarks and long names give way, and the controls stay whole.
                for (Node part : getChildren()) {
                    if (part instanceof Button || part instanceof ToggleButton || part instanceof Segments<?>) {
                        ((Region) part).setMinWidth(USE_PREF_SIZE);
                    }
                }
            }
        });
    }
}
