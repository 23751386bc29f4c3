package juicebench.app.ui.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.input.KeyCombination;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;

/**
 * Makes menu items that finish any typing first, and report their failures.
 *
 * @param owner any node in the window
 * @param withShortcuts false for a second copy of an item, since only one may answer its keys
 */
public record MenuItems(Notices notices, Node owner, boolean withShortcuts) {
    private static final int LONGEST_MENU = 20;

    public MenuItem action(String text, String shortcut, Notices.Action action) {
        return prepare(new MenuItem(text), shortcut, action);
    }

    public MenuItem option(String text, boolean selected, Notices.Action action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setSelected(selected);
        return prepare(item, "", action);
    }

    public MenuItem toggle(String text, String shortcut, Settable<Boolean> state) {
        CheckMenuItem item = new CheckMenuItem(text);
        state.follow(item::setSelected);
        return prepare(item, shortcut, () -> state.set(item.isSelected()));
    }

    /** A submenu whose items are made each time it opens. */
    public Menu fresh(String text, Consumer<List<MenuItem>> fill) {
        // An empty menu would never open.
        Menu menu = new Menu(text, null, new MenuItem());
        menu.setOnShowing(event -> Widgets.refill(menu.getItems(), fill));
        return menu;
    }

    /** An item for each. If they are too many for one menu, they go in submenus that are named by their first and last. */
    public <T> List<MenuItem> paged(List<T> all, Function<T, String> name, Function<T, MenuItem> item) {
        if (all.size() <= LONGEST_MENU) {
            return all.stream().map(item).toList();
        }
        int each = Math.max(LONGEST_MENU, (all.size() + LONGEST_MENU - 1) / LONGEST_MENU);
        List<MenuItem> pages = new ArrayList<>();
        for (int from = 0; from < all.size(); from += each) {
            List<T> page = all.subList(from, Math.min(all.size(), from + each));
            Menu menu = fresh(name.apply(page.get(0)) + "  …  " + name.apply(page.get(page.size() - 1)), inner -> {
                inner.clear();
                inner.addAll(paged(page, name, item));
            });
            menu.setMnemonicParsing(false);
            pages.add(menu);
        }
        return pages;
    }

    public MenuItem enabledWhen(Watched<Boolean> condition, MenuItem item) {
        condition.follow(enabled -> item.setDisable(!enabled));
        return item;
    }

    private MenuItem prepare(MenuItem item, String shortcut, Notices.Action action) {
        // A preset's name may well have an underscore.
        item.setMnemonicParsing(false);
        if (withShortcuts && !shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        item.setOnAction(event -> {
            ValueField.commitTyping(owner.getScene());
            notices.attempt(action);
        });
        return item;
    }
}
