package juicebench.app.ui.sheet.editor;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** A number editor for each axis. */
public final class VectorEditor extends VBox implements Editor<Vec> {
    private final NumberEditor across;
    private final NumberEditor down;
    private Vec shown = Vec.ZERO;

    public VectorEditor(VectorParam vector, Link<Vec> link) {
        super(3);
        ScalarParam axis = new ScalarParam(
                vector.info(),
                0.0,
                vector.slider(),
                vector.limits(),
                Math.min(1, vector.slider().fineStep()));
        across = NumberEditor.of(axis, link.part("x", x -> new Vec(x, shown.y())));
        down = NumberEditor.of(axis, link.part("y", y -> new Vec(shown.x(), y)));
        across.getChildren().add(0, Widgets.label("x", "axis-name"));
        down.getChildren().add(0, Widgets.label("y", "axis-name"));
        getChildren().addAll(across, down);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Vec value) {
        shown = value;
        across.show(value.x());
        down.show(value.y());
    }
}
