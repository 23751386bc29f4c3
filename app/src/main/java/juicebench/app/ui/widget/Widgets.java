package juicebench.app.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import javafx.event.EventHandler;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Controls that the window needs in several places. */
public final class Widgets {
    // One for all, so that a control whose help changes does not gather handlers.
    private static final EventHandler<MouseEvent> SHOW_HELP = event -> {
        Control control = (Control) event.getSource();
        if (control.getTooltip() == null) {
            control.setTooltip(new Tooltip());
        }
        control.getTooltip().setText(control.getAccessibleHelp());
    };

    private Widgets() {}

    /** {@code name} is its tooltip, and what a screen reader says. */
    public static Button iconButton(String id, Ikon icon, String name, Runnable action) {
        Button button = withIcon(new Button(), id, icon, name);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static ToggleButton iconToggle(String id, Ikon icon, String name) {
        return withIcon(new ToggleButton(), id, icon, name);
    }

    private static <T extends ButtonBase> T withIcon(T button, String id, Ikon icon, String name) {
        button.setId(id);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        button.setAccessibleText(name);
        explain(button, name);
        return button;
    }

    /** Its tooltip is made when the pointer first comes, since each one is a window with a style pass of its own. */
    public static void explain(Control control, String help) {
        control.setAccessibleHelp(help);
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, SHOW_HELP);
    }

    /** A small button with a word on it, for a bar. */
    public static Button textButton(String id, String text, String help, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        explain(button, help);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button that shows the current choice, and whose menu is made each time it opens. */
    public static MenuButton picker(String id, String name, Consumer<List<MenuItem>> fill) {
        // An empty menu would never open.
        MenuButton picker = new MenuButton("", null, new MenuItem());
        picker.setId(id);
        picker.getStyleClass().add("picker");
        picker.setAccessibleText(name);
        picker.setMnemonicParsing(false);
        picker.setOnShowing(event -> refill(picker.getItems(), fill));
        return picker;
    }

    /** In one go, since JavaFX rebuilds a whole menu for each item that is added to it. */
    public static void refill(ObservableList<MenuItem> menu, Consumer<List<MenuItem>> fill) {
        List<MenuItem> items = new ArrayList<>(menu);
        fill.accept(items);
        if (!items.equals(menu)) {
            menu.setAll(items);
        }
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String styleClass) {
        Label label = label(text, styleClass);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        GridPane.setValignment(label, VPos.TOP);
        return label;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** It takes no room while it is hidden. */
    public static <T extends Node> T shownWhen(Watched<Boolean> condition, T node) {
        condition.follow(node::setVisible);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** Each follows the other. */
    public static ToggleButton linked(ToggleButton button, Settable<Boolean> state) {
        state.follow(button::setSelected);
        button.selectedProperty().addListener((property, before, now) -> state.set(now));
        return button;
    }
}
