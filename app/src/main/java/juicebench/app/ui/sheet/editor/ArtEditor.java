package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Sampling;

/** A picture editor, and under it the settings of the texture or the file that is chosen. */
public final class ArtEditor extends VBox implements Editor<Art> {
    private static final double NAME_WIDTH = 98;

    private final PictureParam param;
    private final Link<Art> link;
    private final EditorHost host;
    private final PictureEditor picture;
    private final Node first;
    private final List<Runnable> updates = new ArrayList<>();
    private Art shown = Art.NONE;

    public ArtEditor(PictureParam param, Link<Art> link, EditorHost host) {
        super(3);
        this.param = param;
        this.link = link;
        this.host = host;
        picture = new PictureEditor(param, link, host);
        // With nothing else to offer, its file is fixed.
        first = param.builtIns().isEmpty() ? Widgets.label(param.initial().name(), "fixed-file") : picture;
        getChildren().add(first);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Art art) {
        boolean otherKind = !kindOf(art).equals(kindOf(shown));
        shown = art;
        if (otherKind) {
            updates.clear();
            getChildren().retainAll(first);
            addSettings();
        }
        picture.show(art);
        updates.forEach(Runnable::run);
    }

    /** A line with a name before its control. */
    static Node named(String name, Node control) {
        HBox.setHgrow(control, Priority.ALWAYS);
        Label label = Widgets.label(name, "setting-name");
        label.setMinWidth(NAME_WIDTH);
        label.setPrefWidth(NAME_WIDTH);
        // It stands in the column of the rows' names, which is empty under this row's.
        HBox.setMargin(label, new Insets(0, 0, 0, -NAME_WIDTH));
        HBox line = new HBox(label, control);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    private static Object kindOf(Art art) {
        return art instanceof Generated ? art.name() : art.getClass();
    }

    private void addSettings() {
        if (shown instanceof Generated generated) {
            generated.parts().forEach(part -> addSetting(generated, part));
        } else if (shown instanceof Art.Own first) {
            // A field commits as it loses the focus, which can be after its kind of picture has gone.
            Supplier<Art.Own> current = () -> shown instanceof Art.Own own ? own : first;
            SelectionEditor selection = new SelectionEditor(
                    link.part("", chosen -> current.get().with(chosen)),
                    () -> host.stateOf(current.get().path()).lastGood(),
                    param);
            updates.add(() -> selection.show(current.get().selection()));
            getChildren().add(selection);
            if (param.builtIns().contains(ShaderParams.UNSET)) {
                getChildren()
                        .add(new FlowPane(
                                8,
                                3,
                                flag(
                                        "Linear",
                                        Sampling::linear,
                                        (now, on) -> new Sampling(on, now.mipmaps(), now.edge())),
                                flag(
                                        "Repeat",
                                        now -> now.edge() == Sampling.Edge.REPEAT,
                                        (now, on) -> now.with(on ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP)),
                                flag("Mipmaps", Sampling::mipmaps, Sampling::withMipmaps)));
            }
        }
    }

    private <T> void addSetting(Generated first, Param<T> part) {
        Supplier<Generated> current = () -> kindOf(first).equals(kindOf(shown)) ? (Generated) shown : first;
        Editor<T> editor =
                Editors.of(part, link.part(part.key(), value -> current.get().with(part, value)), host, true);
        boolean isWide = part instanceof RampParam || part instanceof CurveParam;
        Node line = isWide ? editor.node() : named(part.info().label(), editor.node());
        line.setId("setting-" + part.key().replace('.', '-'));
        updates.add(() -> {
            Values values = current.get().values();
            editor.show(values.get(part));
            setShown(line, part.info().applies().test(values));
        });
        getChildren().add(line);
    }

    private CheckBox flag(String name, Predicate<Sampling> isOn, BiFunction<Sampling, Boolean, Sampling> set) {
        CheckBox box = new CheckBox(name);
        box.getStyleClass().add("flag");
        box.setAccessibleText(link.name() + ": " + name);
        Widgets.explain(
                box,
                "The file's import flag. In Godot 4 the uniform's hints choose the filter and the repeat, so only Mipmaps counts.");
        box.setOnAction(event -> {
            Art.Own own = (Art.Own) shown;
            link.edit()
                    .accept(new Art.Own(
                            own.path(), Optional.of(set.apply(sampling(), box.isSelected())), own.selection()));
        });
        updates.add(() -> box.setSelected(isOn.test(sampling())));
        return box;
    }

    private Sampling sampling() {
        return Material.samplingOf(shown, Sampling.NEAREST);
    }
}
