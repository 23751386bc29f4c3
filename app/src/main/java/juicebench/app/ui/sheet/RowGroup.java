package juicebench.app.ui.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** One group of the sheet. Its title also tells what is hidden in it: how many values differ from A, and their locks. */
public final class RowGroup extends TitledPane {
    private final List<Row<?>> members;
    private final PlainPropertySheet sheet;
    private final VBox body;
    private final Label differences = Widgets.label("", "differences");
    private final RowTools tools;
    private @Nullable Lock lock;
    private boolean filtered;
    private List<Row<?>> matches;
    private Optional<Boolean> picked = Optional.empty();
    private Optional<Boolean> used = Optional.empty();
    private Optional<Object> headState = Optional.empty();
    private final StackPane head = new StackPane();
    private boolean openWhenUnfiltered;

    RowGroup(String group, List<Row<?>> members, boolean open, RowTools tools) {
        this.tools = tools;
        setContentDisplay(ContentDisplay.RIGHT);
        this.members = members;
        matches = members;
        setText(group);
        setAnimated(false);
        managedProperty().bind(visibleProperty());
        sheet = new PlainPropertySheet();
        body = new VBox(head, sheet);
        setExpanded(false);
        expandedProperty().addListener((property, before, now) -> {
            setContent(body);
            listRows();
        });
        setExpanded(open);
    }

    void filter(String wanted) {
        matches = members.stream()
                .filter(row -> String.join(" ", row.getName(), row.info.key(), getText())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList();
        if (!filtered) {
            openWhenUnfiltered = isExpanded();
        }
        filtered = !wanted.isEmpty();
        setVisible(!matches.isEmpty() && isOffered());
        setExpanded(filtered ? isVisible() : openWhenUnfiltered);
        listRows();
    }

    /** One that waits to be picked also shows for a search, and while its title has a difference or a lock on it. */
    boolean isOffered() {
        return filtered || tools.groups().isPicked(getText()).orElse(true) || getGraphic() != null;
    }

    private void followPick() {
        Optional<Boolean> now = tools.groups().isPicked(getText());
        if (!now.equals(picked)) {
            picked = now;
            openWhenUnfiltered = now.orElse(openWhenUnfiltered);
            setExpanded(filtered ? isExpanded() : openWhenUnfiltered);
        }
        setVisible(!matches.isEmpty() && isOffered());
        Optional<Object> state =
                now.filter(unused -> isExpanded()).map(unused -> tools.groups().stateOf(getText()));
        if (!state.equals(headState)) {
            headState = state;
            head.getChildren()
                    .setAll(state.flatMap(unused -> tools.groups().headOf(getText())).stream()
                            .toList());
        }
    }

    /** A folded group lists none, and so has no controls. */
    private void listRows() {
        List<Row<?>> listed = isExpanded() && isVisible()
                ? matches.stream().filter(Row::isListed).toList()
                : List.of();
        if (!listed.equals(sheet.getItems())) {
            sheet.getItems().setAll(listed);
        }
    }

    /** Empty while the group is folded, and until it has been styled. */
    Optional<RowColumn> openColumn() {
        return Optional.of(sheet.column).filter(column -> isExpanded() && column.getScene() != null);
    }

    void addAtTop(Node node) {
        body.getChildren().add(0, node);
    }

    Optional<Boolean> used() {
        return used;
    }

    /** It opens as an emitter starts to use it, and folds as that ends, unless the user is at work in it. */
    void refresh(Optional<Boolean> isUsed) {
        if (used.isPresent() && isUsed.isPresent() && !isUsed.equals(used) && !isFocusWithin() && !isHover()) {
            openWhenUnfiltered = isUsed.get();
            setExpanded(filtered ? isExpanded() : openWhenUnfiltered);
        }
        used = isUsed;
        long count = members.stream().filter(Row::differs).count();
        differences.setText(count + (count == 1 ? " differs" : " differ"));
        if (count > 0) {
            setGraphic(differences);
        } else if (members.stream().anyMatch(Row::canBeLocked)) {
            if (lock == null) {
                lock = new Lock(
                        "all of " + getText(),
                        members.stream()
                                .filter(Row::canBeLocked)
                                .map(row -> row.info.key())
                                .toList(),
                        tools);
            }
            lock.refresh();
            setGraphic(lock);
        } else {
            setGraphic(null);
        }
        followPick();
        listRows();
    }
}
