package juicebench.app.ui.stack;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.sheet.SheetGroups;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.watch.Signal;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.model.EffectParams;
import juicebench.scenes.stack.model.StackedEffect;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Has the sheet show one effect's rows at a time, under its two sentences and its file. */
public record EffectGroups(StackActions actions) implements SheetGroups {

    @Override
    public Signal changes() {
        return actions.stack().picked();
    }

    @Override
    public Optional<Boolean> isPicked(String group) {
        return effectOf(group).map(effect -> actions.stack().picked().get().equals(Optional.of(effect.id())));
    }

    @Override
    public Optional<Node> headOf(String group) {
        return effectOf(group).map(effect -> {
            VBox head = new VBox(Widgets.paragraph(effect.kind().about().howItWorks(), "how-it-works"));
            head.getStyleClass().add("effect-head");
            if (effect.reading().isPresent()) {
                head.getChildren().add(filePicker(effect.id()));
            }
            return head;
        });
    }

    private Node filePicker(String id) {
        OpenStack stack = actions.stack();
        MenuButton picker = Widgets.picker(
                "effect-file",
                "File",
                menu -> StackedEffect.find(stack.document(), id).ifPresent(effect -> {
                    menu.clear();
                    menu.add(Widgets.menuItem("Choose a file…", () -> actions.chooseFile(effect)));
                    effect.kind()
                            .filesBesideItsOwn()
                            .forEach(file -> menu.add(Widgets.menuItem(titleOf(file), () -> stack.useFile(id, file))));
                    menu.add(new SeparatorMenuItem());
                    effect.kind()
                            .builtInFiles()
                            .forEach(name -> menu.add(Widgets.menuItem(
                                    Spelling.title(name), () -> stack.useFile(id, EffectChoice.BUILT_IN + name))));
                }));
        picker.setGraphic(new FontIcon(Feather.FILE));
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setPrefWidth(0);

        picker.setText(StackedEffect.find(stack.document(), id)
                .map(effect -> effect.slot().file())
                .map(file -> file.startsWith(EffectChoice.BUILT_IN)
                        ? Spelling.title(file.substring(EffectChoice.BUILT_IN.length()))
                        : titleOf(file))
                .orElse(""));
        return picker;
    }

    private static String titleOf(String file) {
        EmitterName name = EmitterName.of(Path.of(file));
        return name.file().getFileName() + (name.node().matches("\\.?") ? "" : ": " + name.node());
    }

    @Override
    public Object stateOf(String group) {
        return effectOf(group).map(effect -> effect.slot().file()).orElse("");
    }

    private Optional<StackedEffect> effectOf(String group) {
        return actions.stack().effects().stream()
                .filter(effect -> effect.effect().isPresent()
                        && EffectParams.groupOf(effect.slot(), effect.kind()).equals(group))
                .findFirst();
    }
}
