package juicebench.app.ui.project;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.param.ChoiceParam;
import org.jspecify.annotations.Nullable;

/** A Godot scene's tree, in which the user picks the node to tune. */
public final class NodePicker extends StackPane {
    private static final double ROW_HEIGHT = 22;
    private static final int MOST_ROWS = 8;

    private final OpenDocuments documents;
    private final Map<String, TreeItem<HasNodes.Entry>> items = new HashMap<>();
    private @Nullable TreeView<HasNodes.Entry> tree;
    private final ObservableValue<Number> height = sceneProperty().flatMap(Scene::heightProperty);
    private boolean showing;

    public NodePicker(OpenDocuments documents) {
        this.documents = documents;
        managedProperty().bind(visibleProperty());
        height.addListener((property, before, now) -> fit());
        documents.watch(history -> history.current().contents()).follow(unused -> fill());
        documents.watch(history -> picker().map(history.current()::get)).onChange(unused -> showPicked());
    }

    private Optional<ChoiceParam> picker() {
        return documents.as(HasNodes.class).flatMap(scene -> scene.picker(documents.current()));
    }

    private void fill() {
        List<HasNodes.Entry> nodes = documents
                .as(HasNodes.class)
                .map(scene -> scene.nodes(documents.current()))
                .orElse(List.of());
        setVisible(!nodes.isEmpty());
        Set<String> open = items.values().stream()
                .filter(TreeItem::isExpanded)
                .map(item -> item.getValue().path())
                .collect(Collectors.toSet());
        items.clear();
        List<TreeItem<HasNodes.Entry>> line = new ArrayList<>();
        for (HasNodes.Entry node : nodes) {
            TreeItem<HasNodes.Entry> item = new TreeItem<>(node);
            item.setExpanded(node.depth() == 0 || nodes.size() <= 2 * MOST_ROWS || open.contains(node.path()));
            line.subList(node.depth(), line.size()).clear();
            if (node.depth() > 0) {
                line.get(node.depth() - 1).getChildren().add(item);
            }
            line.add(item);
            items.put(node.path(), item);
        }
        if (!nodes.isEmpty()) {
            showing = true;
            tree().setRoot(line.get(0));
            fit();
            showing = false;
            showPicked();
        }
    }

    /** In a low window it leaves room for the sheet. */
    private void fit() {
        int rows = Math.max(3, requireNonNullElse(height.getValue(), 0).intValue() / (4 * (int) ROW_HEIGHT) - 1);
        if (tree != null) {
            tree.setPrefHeight(ROW_HEIGHT * Math.min(items.size(), Math.min(rows, MOST_ROWS)) + 4);
        }
    }

    private void showPicked() {
        picker().map(documents.current()::get)
                .map(items::get)
                .filter(item -> !item.equals(tree().getSelectionModel().getSelectedItem()))
                .ifPresent(item -> {
                    showing = true;
                    Stream.iterate(item.getParent(), Objects::nonNull, TreeItem::getParent)
                            .forEach(above -> above.setExpanded(true));
                    tree().getSelectionModel().select(item);
                    showing = false;
                    Platform.runLater(this::scrollToPicked);
                });
    }

    /** A tree scrolls to the wrong row until it has its height. */
    private void scrollToPicked() {
        if (getScene() != null) {
            applyCss();
            getScene().getRoot().layout();
            int rowsAbove = (int) (tree().getHeight() / ROW_HEIGHT) / 2;
            tree().scrollTo(Math.max(0, tree().getSelectionModel().getSelectedIndex() - rowsAbove));
        }
    }

    /** Made on first use, since most scenes have no nodes. */
    private TreeView<HasNodes.Entry> tree() {
        if (tree == null) {
            tree = new TreeView<>();
            tree.setId("nodes");
            tree.setAccessibleText("The scene's nodes");
            tree.setFixedCellSize(ROW_HEIGHT);
            tree.setMinHeight(USE_PREF_SIZE);
            tree.setCellFactory(view -> new NodeCell());
            tree.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
                if (now != null && !showing) {
                    picker().ifPresent(param -> documents
                            .history()
                            .look(documents.current().with(param, now.getValue().path())));
                }
            });
            getChildren().add(tree);
        }
        return tree;
    }

    private static final class NodeCell extends TreeCell<HasNodes.Entry> {
        private final Label name = new Label();
        private final Label type = Widgets.label("", "quiet");
        private final HBox line = new HBox(8, name, type);

        NodeCell() {
            setPrefWidth(0);
            name.setMnemonicParsing(false);
            name.setMinWidth(USE_PREF_SIZE);
            line.setAlignment(Pos.CENTER_LEFT);
        }

        @Override
        protected void updateItem(HasNodes.@Nullable Entry node, boolean empty) {
            super.updateItem(node, empty);
            setGraphic(node == null ? null : line);
            if (node != null) {
                name.setText(node.name());
                name.getStyleClass().setAll("label", node.drawn() ? "drawn-node" : "other-node");
                type.setText(node.type());
                setAccessibleText(node.name() + ", " + node.type());
            }
        }
    }
}
