package juicebench.app.ui.widget;

import java.util.OptionalDouble;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * Keeps its content still on the screen when its own height changes. A plain one keeps the share that is scrolled, and so
 * shifts what is under the pointer.
 */
public class SteadyScrollPane extends ScrollPane {
    private static final PseudoClass ALL_IN_VIEW = PseudoClass.getPseudoClass("all-in-view");

    private final Region page;
    private final StackPane holder;
    // As of the last layout.
    private double range;
    private double pageHeight;
    private OptionalDouble wanted = OptionalDouble.empty();

    public SteadyScrollPane(Region page) {
        this.page = page;
        page.setMaxHeight(USE_PREF_SIZE);
        holder = new StackPane(page);
        holder.setAlignment(Pos.TOP_LEFT);
        setContent(holder);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // A bar that came and went would change the page's width.
        setVbarPolicy(ScrollBarPolicy.ALWAYS);
    }

    /** How much of the page lies above the view. */
    public final double offset() {
        return wanted.orElse(getVvalue() * range);
    }

    public final void scrollTo(double offset) {
        wanted = OptionalDouble.of(offset);
        requestLayout();
    }

    /** It lies over the page and scrolls with it, at a place of its own choosing. */
    public final void addOverlay(Node overlay) {
        overlay.setManaged(false);
        holder.getChildren().add(overlay);
    }

    @Override
    protected void layoutChildren() {
        // Rounded as the skin rounds the page's place, or half a pixel could fall the other way at another height.
        double offset = -snapPositionY(-offset());
        double view = getHeight() - snappedTopInset() - snappedBottomInset();
        double height = page.prefHeight(page.getWidth());
        boolean isInUse = wanted.isEmpty() && (height == pageHeight || isHover() || isFocusWithin());
        // Rather than pull the page down, it leaves room under its end.
        boolean overshoots = isInUse && offset > 0 && offset < height && offset + view > height + 1;
        // The setter would ask for a layout even if nothing changes, and so for one in every frame.
        holder.minHeightProperty().set(overshoots ? offset + view : 0);
        super.layoutChildren();
        // The skin sizes the content only in its children's layout.
        getChildren().stream().filter(Parent.class::isInstance).forEach(part -> ((Parent) part).layout());
        pageHeight = height;
        range = Math.max(0, holder.getHeight() - getViewportBounds().getHeight());
        pseudoClassStateChanged(ALL_IN_VIEW, range == 0);
        wanted = OptionalDouble.empty();
        setVvalue(range == 0 ? 0 : Math.min(1, offset / range));
    }
}
