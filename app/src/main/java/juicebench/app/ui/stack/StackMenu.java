package juicebench.app.ui.stack;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.stack.effect.Timing;

/** All that can be done to a stack's effects. The menu bar and the list each make a set. */
public record StackMenu(StackActions actions, MenuItems items) {

    /** Its keys work while the list has the keyboard, since elsewhere they mean other things. */
    record Command(String text, String keys, Notices.Action action) {}

    /** {@code goToList} gives the list the keyboard. */
    public Menu whole(Runnable goToList, Runnable goToTimeline, Watched<Integer> tick) {
        Watched<Boolean> inFront = actions.stack().inFront();
        Menu menu = new Menu(
                "Stac_k",
                null,
                items.enabledWhen(
                        actions.offersSprite(),
                        items.action("Stack effects on this sprite", "Shortcut+F9", actions::openOnSprite)),
                items.action("Add an effect…", "F9", actions::showGallery),
                items.action("Use my hero…", "", actions::chooseSubject),
                items.enabledWhen(
                        inFront,
                        items.action(
                                "Add an event…",
                                "Shift+F9",
                                () -> actions.addEvent(Numbers.snap(tick.get() * Simulation.TICK, 0.01)))),
                new SeparatorMenuItem(),
                items.enabledWhen(inFront, items.action("Go to the effects", "F3", goToList::run)),
                items.enabledWhen(inFront, items.action("Go to the timeline", "F4", goToTimeline::run)),
                new SeparatorMenuItem());
        commands()
                .forEach(command -> menu.getItems()
                        .add(items.enabledWhen(inFront, items.action(command.text(), "", command.action()))));
        return menu;
    }

    /** They show their keys, which the list itself answers. */
    List<MenuItem> forTheList() {
        return commands().stream()
                .map(command -> items.action(
                        command.text() + "   ("
                                + KeyCombination.valueOf(command.keys()).getDisplayText() + ")",
                        "",
                        command.action()))
                .toList();
    }

    List<Command> commands() {
        OpenStack stack = actions.stack();
        return List.of(
                ofPicked("Mute", "M", id -> stack.toggle(id, Timing.MUTE)),
                ofPicked("Solo", "S", id -> stack.toggle(id, Timing.SOLO)),
                new Command("Mute all, or none", "Shift+M", stack::toggleAll),
                ofPicked("Move up", "Alt+Up", id -> stack.move(id, stack.ids().indexOf(id) - 1)),
                ofPicked(
                        "Move down",
                        "Alt+Down",
                        id -> stack.move(id, stack.ids().indexOf(id) + 1)),
                ofPicked("Rename the effect…", "F2", actions::rename),
                ofPicked(
                        "Duplicate the effect",
                        "Shortcut+D",
                        id -> actions.notices().attempt(() -> stack.duplicate(id))),
                ofPicked("Copy the effect", "Shortcut+C", actions::copy),
                new Command("Paste an effect", "Shortcut+V", actions::paste),
                ofPicked("Delete the effect", "Delete", stack::remove));
    }

    private Command ofPicked(String text, String keys, Consumer<String> action) {
        return new Command(text, keys, () -> actions.stack().picked().get().ifPresent(action));
    }
}
