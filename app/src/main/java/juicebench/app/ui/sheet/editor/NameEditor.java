package juicebench.app.ui.sheet.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.NameParam;

/** A field for a name, and a menu of those that there are. */
public final class NameEditor extends HBox implements Editor<String> {
    private final ValueField<String> field;

    public NameEditor(NameParam param, Link<String> link, Supplier<List<String>> known) {
        super(4);
        String none = switch (param.kind()) {
            case EVENT -> "Always on";
            case ANIMATION -> "The first other";
            case LAYER -> "None";
        };
        field = link.field(text -> param.read(text, Path.of("")));
        field.setPromptText(none);
        field.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(field, Priority.ALWAYS);
        MenuButton menu = Widgets.picker("names", "Choose " + link.name(), items -> {
            items.clear();
            known.get()
                    .forEach(name ->
                            items.add(Widgets.menuItem(name, () -> link.edit().accept(name))));
            items.add(Widgets.menuItem(none, () -> link.edit().accept("")));
        });
        menu.setMaxHeight(Double.MAX_VALUE);
        getChildren().addAll(field, menu);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(String name) {
        field.show(name);
    }
}
