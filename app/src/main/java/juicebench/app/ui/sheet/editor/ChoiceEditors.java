package juicebench.app.ui.sheet.editor;

import java.util.function.Function;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ChoiceParam;

/** Editors for a switch, and for one of several options. */
public final class ChoiceEditors {
    private static final int MOST_SEGMENTS = 6;

    private static final int LONGEST_SEGMENT = 16;

    private ChoiceEditors() {}

    public static Editor<Boolean> toggle(Editor.Link<Boolean> link) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(link.name());
        box.setOnAction(event -> link.edit().accept(box.isSelected()));
        return Editor.of(box, box::setSelected);
    }

    public static Editor<String> choice(ChoiceParam choice, Editor.Link<String> link) {
        if (choice.options().size() > MOST_SEGMENTS
                || choice.options().stream().anyMatch(option -> option.length() > LONGEST_SEGMENT)) {
            return menu(choice, link);
        }
        Segments<String> segments = new Segments<>(link.name(), choice.options(), Function.identity(), link.edit());
        return Editor.of(segments, segments::show);
    }

    static Editor<String> menu(ChoiceParam choice, Editor.Link<String> link) {
        MenuButton menu = Widgets.picker("choice", link.name(), items -> {});
        menu.getItems()
                .setAll(choice.options().stream()
                        .map(option -> Widgets.menuItem(
                                Spelling.title(option), () -> link.edit().accept(option)))
                        .toList());
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setPrefWidth(0);
        return Editor.of(menu, option -> menu.setText(Spelling.title(option)));
    }
}
