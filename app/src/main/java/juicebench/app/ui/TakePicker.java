package juicebench.app.ui;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.document.Scene;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names the take on the timeline, and offers the others. */
final class TakePicker {
    private static final PseudoClass RECORDING = PseudoClass.getPseudoClass("recording");

    private TakePicker() {}

    static Node of(Workbench bench, Takes takes, PresetActions presets, Node inWindow) {
        MenuItems items = new MenuItems(bench, inWindow, false);
        MenuButton picker = Widgets.picker("take", "Take", menu -> {
            takes.fillWithChoices(menu, items);
            if (takes.unsaved.get()) {
                menu.addAll(List.of(
                        new SeparatorMenuItem(),
                        items.action("Save this take with the preset", "", presets::saveWithTake)));
            }
        });
        picker.textProperty().bind(takes.caption);
        picker.setGraphic(new FontIcon(Feather.FILM));
        takes.recording.addListener((property, before, now) -> {
            picker.setGraphic(new FontIcon(now ? Feather.DISC : Feather.FILM));
            picker.pseudoClassStateChanged(RECORDING, now);
        });
        return Widgets.shownWhen(bench.scene().map(TakePicker::hasChoice), picker);
    }

    static boolean hasChoice(Scene scene) {
        return scene.takes().size() > 1 || !scene.controls().isEmpty();
    }
}
