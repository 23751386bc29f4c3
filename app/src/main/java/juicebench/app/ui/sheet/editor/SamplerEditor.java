package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.shaders.gl.Sampling;

/** A picture editor, and under it the settings of the noise, the gradient or the file that is chosen. */
public final class SamplerEditor extends VBox implements Editor<Art> {
    private final Link<Art> link;
    private final EditorHost host;
    private final PictureEditor picture;
    private final List<Runnable> updates = new ArrayList<>();
    private Art shown = Art.NONE;

    public SamplerEditor(PictureParam param, Link<Art> link, EditorHost host) {
        super(3);
        this.link = link;
        this.host = host;
        picture = new PictureEditor(param, link, host);
        getChildren().add(picture);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Art art) {
        boolean otherKind = !art.getClass().equals(shown.getClass());
        shown = art;
        if (otherKind) {
            updates.clear();
            getChildren().retainAll(picture);
            addSettings();
        }
        picture.show(art);
        updates.forEach(Runnable::run);
    }

    private void addSettings() {
        if (shown instanceof Generated.Noise) {
            getChildren()
                    .addAll(
                            named(Generated.Noise.PERIOD, part -> NumberEditor.of(Generated.Noise.PERIOD, part)),
                            named(Generated.Noise.OCTAVES, part -> NumberEditor.of(Generated.Noise.OCTAVES, part)),
                            named(Generated.Noise.SEED, part -> NumberEditor.of(Generated.Noise.SEED, part)),
                            named(Generated.Noise.NORMALIZE, ChoiceEditors::toggle));
        } else if (shown instanceof Generated.Gradient) {
            getChildren()
                    .addAll(
                            setting(Generated.Gradient.COLOURS, part -> new RampEditor(part, host)),
                            setting(
                                    Generated.Gradient.SHAPE,
                                    part -> ChoiceEditors.choice(Generated.Gradient.SHAPE, part)));
        } else if (shown instanceof Art.Own) {
            getChildren()
                    .add(new FlowPane(
                            8,
                            3,
                            flag("Linear", Sampling::linear, (now, on) -> new Sampling(on, now.mipmaps(), now.edge())),
                            flag(
                                    "Repeat",
                                    now -> now.edge() == Sampling.Edge.REPEAT,
                                    (now, on) -> now.with(on ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP)),
                            flag("Mipmaps", Sampling::mipmaps, Sampling::withMipmaps)));
        }
    }

    private <T> Node named(Param<T> part, Function<Link<T>, Editor<T>> make) {
        Node editor = setting(part, make);
        HBox.setHgrow(editor, Priority.ALWAYS);
        HBox line = new HBox(Widgets.label(part.info().label(), "setting-name"), editor);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    private <T> Node setting(Param<T> part, Function<Link<T>, Editor<T>> make) {
        Generated first = (Generated) shown;
        // A field commits as it loses the focus, which can be after its kind of picture has gone.
        Supplier<Generated> current = () -> first.getClass().isInstance(shown) ? (Generated) shown : first;
        Editor<T> editor =
                make.apply(link.part(part.key(), value -> current.get().with(part, value)));
        updates.add(() -> editor.show(current.get().values().get(part)));
        return editor.node();
    }

    private CheckBox flag(String name, Predicate<Sampling> isOn, BiFunction<Sampling, Boolean, Sampling> set) {
        CheckBox box = new CheckBox(name);
        box.getStyleClass().add("flag");
        box.setAccessibleText(link.name() + ": " + name);
        Widgets.explain(
                box,
                "The file's import flag. In Godot 4 the uniform's hints choose the filter and the repeat, so only Mipmaps counts.");
        box.setOnAction(event -> link.edit()
                .accept(new Art.Own(((Art.Own) shown).path(), Optional.of(set.apply(sampling(), box.isSelected())))));
        updates.add(() -> box.setSelected(isOn.test(sampling())));
        return box;
    }

    private Sampling sampling() {
        return Material.samplingOf(shown, Sampling.NEAREST);
    }
}
