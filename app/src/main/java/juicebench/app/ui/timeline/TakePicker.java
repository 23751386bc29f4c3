package juicebench.app.ui.timeline;

import java.util.List;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.ui.preset.PresetActions;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.user.Notices;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names the take on the timeline, and offers the others. */
public final class TakePicker {
    private static final PseudoClass RECORDING = PseudoClass.getPseudoClass("recording");

    private TakePicker() {}

    public static Node of(Notices notices, Takes takes, PresetActions presets, Node inWindow) {
        MenuItems items = new MenuItems(notices, inWindow, false);
        MenuButton picker = Widgets.picker("take", "Take", menu -> {
            fillWithChoices(takes, menu, items);
            if (takes.unsaved().get()) {
                menu.addAll(List.of(
                        new SeparatorMenuItem(),
                        items.action("Save this take with the preset", "", presets::saveWithTake)));
            }
        });
        takes.caption().follow(picker::setText);
        picker.setGraphic(new FontIcon(Feather.FILM));
        takes.recording().onChange(now -> {
            picker.setGraphic(new FontIcon(now ? Feather.DISC : Feather.FILM));
            picker.pseudoClassStateChanged(RECORDING, now);
        });
        return Widgets.shownWhen(takes.hasChoice(), picker);
    }

    public static void fillWithChoices(Takes takes, List<MenuItem> menu, MenuItems items) {
        Function<Takes.Choice, MenuItem> option =
                choice -> items.option(choice.name(), choice.isCurrent(), choice.play()::run);
        List<MenuItem> own = takes.own().stream().map(option).toList();
        menu.clear();
        menu.addAll(takes.demonstrations().stream().map(option).toList());
        if (!own.isEmpty()) {
            menu.add(new SeparatorMenuItem());
            menu.addAll(own);
        }
    }
}
