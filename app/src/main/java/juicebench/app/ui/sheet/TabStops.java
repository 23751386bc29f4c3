package juicebench.app.ui.sheet;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Finds the controls that Tab can go to. */
final class TabStops {
    private TabStops() {}

    /** In Tab's order. */
    static List<Node> in(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(node).filter(Node::isFocusTraversable),
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> in(child).stream())
                                : Stream.empty())
                .toList();
    }
}
