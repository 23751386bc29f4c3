package juicebench.app.ui.shell;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import juicebench.app.ui.info.InfoTabs;
import juicebench.app.ui.timeline.PlaybackBar;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.ToolStrip;

/** The scene gets the height that its width calls for, and the tabs get the rest, or what the open one needs. */
final class SceneAndTabs extends SplitPane {
    private static final double LEAST_INFO_HEIGHT = 138;

    private final VBox stageArea;
    private final Viewport viewport;
    private final PlaybackBar playbackBar;
    private final InfoTabs info;

    SceneAndTabs(VBox stageArea, Viewport viewport, PlaybackBar playbackBar, InfoTabs info) {
        super(stageArea, info);
        this.stageArea = stageArea;
        this.viewport = viewport;
        this.playbackBar = playbackBar;
        this.info = info;
        setOrientation(Orientation.VERTICAL);
        for (ObservableValue<?> cause : List.of(layoutBoundsProperty(), playbackBar.heightProperty(), info.share)) {
            cause.addListener((property, before, now) -> share());
        }
        stageArea
                .getChildren()
                .forEach(bar ->
                        bar.managedProperty().addListener((property, before, now) -> Platform.runLater(this::share)));
        info.folded.follow(folded -> {
            pseudoClassStateChanged(PseudoClass.getPseudoClass("folded"), folded);
            share();
        });
    }

    private void share() {
        double height = Math.max(1, getHeight());
        // The tabs make room for a tool's strip, so that the scene keeps its whole zoom.
        double strips = viewport.captionHeight()
                + stageArea.getChildren().stream()
                        .filter(bar -> bar.isManaged() && bar instanceof ToolStrip)
                        .mapToDouble(bar -> bar.prefHeight(-1))
                        .sum();
        double wanted = getWidth() * 9 / 16 + strips + playbackBar.prefHeight(-1) + 2;
        double tabs = Math.max(LEAST_INFO_HEIGHT - strips, info.share.doubleValue() * height);
        setDividerPositions(info.folded.get() ? 1 : Math.min(wanted, height - tabs) / height);
    }
}
