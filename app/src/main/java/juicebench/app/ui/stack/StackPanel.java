package juicebench.app.ui.stack;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.param.Art;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackParams;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Over the sheet: a stack's effects in order, and the buttons for them.  */
public final class StackPanel extends VBox {
    private final OpenStack stack;
    private final EffectList list;
    private final Label reads = Widgets.label("", "quiet");

    public StackPanel(StackActions actions, Runnable export) {
        stack = actions.stack();
        StackMenu menu = new StackMenu(actions, new MenuItems(actions.notices(), this, false));
        list = new EffectList(stack, menu);
        Button add = new Button("Add effect", new FontIcon(Feather.PLUS));
        add.setId("add-effect");
        add.setOnAction(event -> actions.showGallery());
        MenuButton more = new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL));
        more.setId("effect-actions");
        more.setAccessibleText("More effect actions");
        more.getStyleClass().addAll(Styles.BUTTON_ICON, "no-arrow");
        more.getItems().setAll(menu.forTheList());
        reads.setId("look-reads");
        Widgets.explain(
                reads,
                "How often the merged shader reads the picture for each pixel. Looks that read their neighbours multiply.");
        // Exporting is the step that follows putting in a hero.
        Watched<Boolean> hasOwnHero =
                actions.documents().watch(history -> history.current().get(StackParams.SUBJECT) instanceof Art.Own);
        HBox bar = new HBox(
                4,
                add,
                Widgets.shownWhen(
                        hasOwnHero,
                        Widgets.textButton(
                                "export-stack", "Export…", "Puts this stack into your game, as one node.", export)),
                Widgets.spacer(),
                reads,
                Widgets.iconButton("mute-all", Feather.POWER, "Switch all effects off, or on", stack::toggleAll),
                more);
        bar.getStyleClass().add("stack-bar");
        setSpacing(4);
        getChildren().addAll(bar, list);
        Widgets.shownWhen(stack.inFront(), this);
        stack.changes().listen(this::showReads);
        if (stack.inFront().get()) {
            showReads();
        }
    }

    /** For a sprite of the user's, it offers to start a stack. */
    public static Node offer(StackActions actions) {
        Button start = Widgets.textButton(
                "stack-on-sprite",
                "Stack effects on this sprite",
                "Opens the Stack scene with this sprite as its subject.",
                actions::openOnSprite);
        start.setMaxWidth(Double.MAX_VALUE);
        return Widgets.shownWhen(actions.offersSprite(), start);
    }

    public void focusList() {
        list.requestFocus();
    }

    private void showReads() {
        long count = PlayableStack.of(stack.document()).reads();
        reads.setText(count > 1 ? count + " taps" : "");
    }
}
