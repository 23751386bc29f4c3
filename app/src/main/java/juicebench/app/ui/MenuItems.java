package juicebench.app.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.input.KeyCombination;

/**
 * Makes menu items that finish any typing first, and report their failures.
 *
 * @param owner any node in the window
 * @param withShortcuts false for a second copy of an item, since only one may answer its keys
 */
record MenuItems(Workbench bench, Node owner, boolean withShortcuts) {
    MenuItem action(String text, String shortcut, Notices.Action action) {
        return prepare(new MenuItem(text), shortcut, action);
    }

    MenuItem option(String text, boolean selected, Notices.Action action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setSelected(selected);
        return prepare(item, "", action);
    }

    MenuItem toggle(String text, String shortcut, BooleanProperty state) {
        CheckMenuItem item = new CheckMenuItem(text);
        // Not a binding, which holds on to neither side.
        item.setSelected(state.get());
        state.addListener((property, before, now) -> item.setSelected(now));
        return prepare(item, shortcut, () -> state.set(item.isSelected()));
    }

    /** A submenu whose items are made each time it opens. */
    Menu fresh(String text, Consumer<List<MenuItem>> fill) {
        // An empty menu would never open.
        Menu menu = new Menu(text, null, new MenuItem());
        menu.setOnShowing(event -> fill.accept(menu.getItems()));
        return menu;
    }

    MenuItem enabledWhen(BooleanSupplier condition, MenuItem item) {
        bench.onChange(() -> item.setDisable(!condition.getAsBoolean()));
        return item;
    }

    private MenuItem prepare(MenuItem item, String shortcut, Notices.Action action) {
        // A preset's name may well have an underscore.
        item.setMnemonicParsing(false);
        if (withShortcuts && !shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        item.setOnAction(event -> {
            Keyboard.commitTyping(owner.getScene());
            bench.notices().attempt(action);
        });
        return item;
    }
}
