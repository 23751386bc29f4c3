package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import juicebench.app.ui.sheet.RowColumn.Place;
import juicebench.app.ui.widget.SteadyScrollPane;

/**
 * Decides which of a sheet's rows have their controls: those in view, and those where Tab goes next. A row's height is
 * known only once it has been made, so the sheet scrolls by the difference, and what was in view stays where it is.
 */
final class RowsInView {
    // More than a notch of the wheel, and enough for the arrow keys to find the next row.
    private static final double MADE_AHEAD = 60;
    private static final double KEPT_WITHIN = 1200;

    private final SteadyScrollPane sheet;
    private final List<RowGroup> groups;
    private final Runnable placeAll;
    // As of the last layout.
    private List<Place> places = List.of();
    private double lastOffset;
    private Optional<Row<?>> askedFor = Optional.empty();

    /** {@code placeAll} places the groups and rows as they are, and makes none. */
    RowsInView(SteadyScrollPane sheet, List<RowGroup> groups, Runnable placeAll) {
        this.sheet = sheet;
        this.groups = groups;
        this.placeAll = placeAll;
    }

    /** Part of each layout, so that no frame shows a gap. */
    void update() {
        layOut();
        boolean wentToEnd = sheet.offset() > lastOffset && sheet.getVvalue() >= 1;
        Optional<Row<?>> steady = steadyRow();
        for (Optional<Place> next = nextToMake(steady); next.isPresent(); next = nextToMake(steady)) {
            make(next.get(), steady);
            if (wentToEnd) {
                sheet.scrollTo(Double.MAX_VALUE);
                layOut();
            }
        }
        // Shift+Tab comes into the sheet at its very end.
        Optional<Row<?>> last = groups.stream()
                .filter(Node::isVisible)
                .reduce((earlier, later) -> later)
                .flatMap(group -> makeUpToTabStop(reversed(placesIn(group))));
        lastOffset = sheet.offset();
        for (Place place : places) {
            if (place.row().node().filter(node -> !node.isFocusWithin()).isPresent()
                    && !isWithin(KEPT_WITHIN, place)
                    && !List.of(last, askedFor).contains(Optional.of(place.row()))) {
                place.column().drop(place.row());
            }
        }
    }

    /** Makes the row, wherever it lies, and returns how far down the page that is. */
    Optional<Double> reach(Row<?> row) {
        askedFor = Optional.of(row);
        placeOf(row).ifPresent(place -> make(place, steadyRow()));
        return placeOf(row).map(Place::top);
    }

    /** Makes the row that Tab is about to go to. Past a group's last row, it finds the next title by itself. */
    void prepareForTab(boolean backwards) {
        List<Place> ahead = List.of();
        for (RowGroup group : groups) {
            if (group.isFocused()) {
                ahead = backwards ? ahead : placesIn(group);
                askedFor = makeUpToTabStop(ahead);
                return;
            }
            if (group.isVisible()) {
                ahead = backwards ? reversed(placesIn(group)) : placesIn(group);
            }
            if (group.isFocusWithin()) {
                int focused = ahead.stream()
                        .map(place ->
                                place.row().node().filter(Node::isFocusWithin).isPresent())
                        .toList()
                        .indexOf(true);
                askedFor = makeUpToTabStop(ahead.subList(focused + 1, ahead.size()));
                return;
            }
        }
    }

    /** Makes the first row that can have the keyboard. */
    Optional<Row<?>> reachFirstTabStop() {
        askedFor = makeUpToTabStop(places);
        return askedFor;
    }

    private Optional<Row<?>> makeUpToTabStop(List<Place> ahead) {
        for (Place place : ahead) {
            if (place.row().applies()) {
                make(place, steadyRow());
                if (place.row()
                        .node()
                        .filter(node -> !TabStops.in(node).isEmpty())
                        .isPresent()) {
                    return Optional.of(place.row());
                }
            }
        }
        return Optional.empty();
    }

    /** The one that must not move: the first in view that the user has seen already. */
    private Optional<Row<?>> steadyRow() {
        return places.stream()
                .filter(place -> isWithin(0, place))
                .min(Comparator.comparing(place -> place.row().node().isEmpty()))
                .map(Place::row);
    }

    /** One at a time and outwards, since a tall row pushes others out of view. */
    private Optional<Place> nextToMake(Optional<Row<?>> steady) {
        double from = topOf(steady);
        return places.stream()
                .filter(place -> place.row().node().isEmpty() && isWithin(MADE_AHEAD, place))
                .min(Comparator.comparingDouble(place -> Math.abs(place.top() - from)));
    }

    private void make(Place place, Optional<Row<?>> steady) {
        Row<?> row = place.row();
        if (row.node().isPresent()) {
            return;
        }
        boolean isAbove = topOf(Optional.of(row)) < topOf(steady);
        double guessed = row.height;
        place.column().make(row);
        if (isAbove && row.height != guessed) {
            sheet.scrollTo(sheet.offset() + row.height - guessed);
        }
        layOut();
    }

    private boolean isWithin(double distance, Place place) {
        return place.reachesInto(sheet.offset() - distance, sheet.offset() + sheet.getHeight() + distance);
    }

    private double topOf(Optional<Row<?>> row) {
        return row.flatMap(this::placeOf).map(Place::top).orElse(sheet.offset());
    }

    private Optional<Place> placeOf(Row<?> row) {
        return places.stream().filter(place -> place.row() == row).findFirst();
    }

    private void layOut() {
        placeAll.run();
        places = groups.stream().flatMap(group -> placesIn(group).stream()).toList();
    }

    private List<Place> placesIn(RowGroup group) {
        return group.openColumn()
                .map(column -> column.placesOn(sheet.getContent()))
                .orElse(List.of());
    }

    private static List<Place> reversed(List<Place> places) {
        List<Place> copy = new ArrayList<>(places);
        Collections.reverse(copy);
        return copy;
    }
}
