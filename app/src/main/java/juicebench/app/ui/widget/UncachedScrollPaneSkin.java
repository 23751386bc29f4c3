package juicebench.app.ui.widget;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * The stylesheet gives it to every scroll pane. JavaFX's own keeps a picture of the content, and redraws all of it for any
 * change, which without a graphics card takes a whole frame. That picture also outlives a pane that is thrown away.
 */
public final class UncachedScrollPaneSkin extends ScrollPaneSkin {
    public UncachedScrollPaneSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
