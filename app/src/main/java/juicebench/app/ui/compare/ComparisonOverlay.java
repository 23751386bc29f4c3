package juicebench.app.ui.compare;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.watch.Signal;
import juicebench.scenes.param.Range;
import juicebench.shaders.gl.Box;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Over a comparison: each side's name above its picture, and the line between them, which in a wipe can be dragged. */
public final class ComparisonOverlay extends Pane {
    private static final double GRIP = 24;
    private static final double INSET = 2;
    private static final double TAG_WIDTH = 22;

    private final Comparison comparison;
    private final Viewport viewport;
    private final Label tagA = Widgets.label("A", "tag-a");
    private final Label tagB = Widgets.label("B", "tag-b");
    private final Button flip;
    private final StackPane divider = new StackPane();

    public ComparisonOverlay(Comparison comparison, Viewport viewport) {
        this.viewport = viewport;
        this.comparison = comparison;
        setPickOnBounds(false);
        comparison.on.follow(this::setVisible);
        flip = Widgets.textButton("flip", "Flip: B key", "Show the other side", comparison::flip);
        List.of(tagA, tagB).forEach(tag -> tag.setMouseTransparent(true));

        Region line = new Region();
        line.getStyleClass().add("divider-line");
        StackPane knob = new StackPane(new FontIcon(Feather.CODE));
        knob.getStyleClass().add("divider-knob");
        divider.setId("wipe");
        divider.setAccessibleText("Wipe between A and B");
        divider.getChildren().addAll(line, knob);
        divider.setManaged(false);
        comparison.layout.map(Comparison.Layout.WIPE::equals).follow(wiping -> {
            knob.setVisible(wiping);
            divider.setMouseTransparent(!wiping);
            divider.setFocusTraversable(wiping);
        });
        divider.setOnMouseDragged(event -> {
            Box pane = viewport.paneOf(Comparison.B);
            wipeTo((sceneToLocal(event.getSceneX(), 0).getX() - pane.x()) / pane.width());
        });
        divider.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                wipeTo(comparison.wipe.get() + (event.getCode() == KeyCode.LEFT ? -0.02 : 0.02));
                event.consume();
            }
        });
        getChildren().addAll(divider, tagA, tagB, flip);
        Stream.<Signal>of(viewport.panes(), comparison.layout, comparison.wipe, comparison.flippedToA())
                .forEach(cause -> cause.listen(this::place));
    }

    private void wipeTo(double share) {
        comparison.wipe.set(Range.UNIT.clamp(share));
    }

    private void place() {
        List<Box> panes = viewport.panes().get().panes();
        Box left = panes.get(0);
        Box right = panes.get(panes.size() - 1);
        Comparison.Layout layout = comparison.layout.get();
        boolean flipping = layout == Comparison.Layout.FLIP;
        boolean wiping = layout == Comparison.Layout.WIPE;
        double x = wiping ? Math.rint(left.x() + left.width() * comparison.wipe.get()) : right.x();
        divider.setVisible(!flipping && right.y() == left.y());
        divider.resizeRelocate(x - GRIP / 2, left.y(), GRIP, left.height());
        tagA.setVisible(!flipping || comparison.flippedToA().get());
        tagB.setVisible(!flipping || !comparison.flippedToA().get());
        double above = viewport.captionHeight() - INSET;
        tagA.relocate(left.x() + INSET, left.y() - above);
        tagB.relocate(wiping ? left.x() + left.width() - INSET - TAG_WIDTH : right.x() + INSET, right.y() - above);
        flip.setVisible(flipping);
        flip.relocate(left.x() + TAG_WIDTH + 4 * INSET, left.y() - above);
    }
}
