package juicebench.app.ui.sheet.editor;

import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ChoiceParam;

/** Editors for a switch, and for one of several options. */
public final class ChoiceEditors {
    private static final int MOST_SEGMENTS = 6;

    // The width of an editor in the sheet, where the rows also have a button to animate them.
    private static final double ROOM = 176;

    private ChoiceEditors() {}

    public static Editor<Boolean> toggle(Editor.Link<Boolean> link) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(link.name());
        box.setOnAction(event -> link.edit().accept(box.isSelected()));
        return Editor.of(box, box::setSelected);
    }

    public static Editor<String> choice(ChoiceParam choice, Editor.Link<String> link) {
        return Optional.of(choice.options())
                .filter(options -> options.size() <= MOST_SEGMENTS)
                .flatMap(options -> Segments.within(ROOM, link.name(), options, link.edit()))
                .map(segments -> Editor.<String>of(segments, segments::show))
                .orElseGet(() -> menu(choice, link));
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
