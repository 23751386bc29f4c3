package juicebench.app.ui.widget;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import juicebench.app.workspace.watch.Watched;
import org.jspecify.annotations.Nullable;

/** Holds the place of a panel that most starts do not show, since JavaFX also styles what is hidden. */
public final class MadeWhenNeeded<T extends Node> extends StackPane {
    private final Supplier<T> make;
    private @Nullable T panel;

    /** Once made, the panel itself decides when it shows. */
    public MadeWhenNeeded(Watched<Boolean> needed, Supplier<T> make) {
        this.make = make;
        setVisible(false);
        managedProperty().bind(visibleProperty());
        needed.follow(now -> {
            if (now) {
                panel();
            }
        });
    }

    public T panel() {
        if (panel == null) {
            panel = make.get();
            getChildren().add(panel);
            visibleProperty().bind(panel.visibleProperty());
        }
        return panel;
    }
}
