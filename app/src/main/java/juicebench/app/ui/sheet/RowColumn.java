package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** One group's rows, one under the other. Only some have their controls, and each of the others keeps its room free. */
final class RowColumn extends Region {
    private static final double GAP = 3;

    private final Function<Row<?>, Node> controlsOf;
    private List<Row<?>> rows = List.of();

    /** A row, and where it lies on the sheet's page. */
    record Place(RowColumn column, Row<?> row, double top) {
        boolean reachesInto(double from, double to) {
            return top < to && top + row.height > from;
        }
    }

    RowColumn(Function<Row<?>, Node> controlsOf) {
        this.controlsOf = controlsOf;
        getStyleClass().add("property-pane");
    }

    /** Those that it had already keep their controls. */
    void setRows(List<Row<?>> others) {
        Set<Row<?>> kept = Set.copyOf(others);
        rows.stream().filter(row -> !kept.contains(row)).forEach(this::drop);
        rows = others;
        requestLayout();
    }

    /** As of the last layout. */
    List<Place> placesOn(Node page) {
        List<Place> places = new ArrayList<>(rows.size());
        double top = page.sceneToLocal(localToScene(0, snappedTopInset())).getY();
        for (Row<?> row : rows) {
            places.add(new Place(this, row, top));
            top += row.height + snapSpaceY(GAP);
        }
        return places;
    }

    /** The children are in the rows' order, since Tab goes by that. */
    void make(Row<?> row) {
        if (row.node().isEmpty()) {
            long before = rows.stream()
                    .takeWhile(other -> other != row)
                    .filter(other -> other.node().isPresent())
                    .count();
            Node node = controlsOf.apply(row);
            getChildren().add((int) before, node);
            node.applyCss();
            row.height = heightOf(node);
        }
    }

    void drop(Row<?> row) {
        row.node().ifPresent(getChildren()::remove);
        row.dropControls();
    }

    private double innerWidth() {
        return getWidth() - snappedLeftInset() - snappedRightInset();
    }

    private double heightOf(Node node) {
        double width = node.getContentBias() == Orientation.HORIZONTAL ? innerWidth() : -1;
        return snapSizeY(Math.max(node.minHeight(width), node.prefHeight(width)));
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return prefHeight(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        double height = snappedTopInset() + snappedBottomInset() + Math.max(0, rows.size() - 1) * snapSpaceY(GAP);
        for (Row<?> row : rows) {
            row.node().ifPresent(node -> row.height = heightOf(node));
            height += row.height;
        }
        return height;
    }

    @Override
    protected void layoutChildren() {
        double top = snappedTopInset();
        for (Row<?> row : rows) {
            Optional<Node> node = row.node();
            if (node.isPresent()) {
                node.get().resizeRelocate(snappedLeftInset(), top, innerWidth(), row.height);
            }
            top += row.height + snapSpaceY(GAP);
        }
    }
}
