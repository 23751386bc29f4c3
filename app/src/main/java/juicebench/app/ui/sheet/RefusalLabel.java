package juicebench.app.ui.sheet;

import atlantafx.base.theme.Styles;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import juicebench.app.ui.widget.SteadyScrollPane;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Says why a typed value is refused. It floats beside the field, so that no row has to make way. */
final class RefusalLabel extends Label {
    private static final double WIDEST = 310;
    private static final double GAP = 2;

    private final SteadyScrollPane sheet;
    private @Nullable Node row;

    RefusalLabel(SteadyScrollPane sheet) {
        this.sheet = sheet;
        getStyleClass().addAll("refusal", "floating");
        setWrapText(true);
        setMouseTransparent(true);
        setVisible(false);
        sheet.addOverlay(this);
    }

    /** An empty reason takes back that row's own. */
    void show(Node from, String reason) {
        if (!reason.isEmpty()) {
            row = from;
            setText(StringUtils.capitalize(reason));
            setVisible(true);
            placeAt(from.lookupAll(".value-field").stream()
                    .filter(field -> field.getPseudoClassStates().contains(Styles.STATE_DANGER))
                    .findFirst()
                    .orElse(from));
        } else if (from.equals(row)) {
            setVisible(false);
        }
    }

    /** Above it where there is room, since the next field to be typed in is mostly the one below. */
    private void placeAt(Node field) {
        applyCss();
        Bounds at = getParent().sceneToLocal(field.localToScene(field.getLayoutBounds()));
        double width = Math.min(WIDEST, Math.ceil(prefWidth(-1)));
        double height = Math.ceil(prefHeight(width));
        double above = at.getMinY() - GAP - height;
        resizeRelocate(
                Math.max(GAP, at.getMaxX() - width),
                above >= sheet.offset() ? above : at.getMaxY() + GAP,
                width,
                height);
    }
}
