package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.godot.texture.CurveXyzTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;

/** An emitter's curve or ramp, which it may not have. What only decides how Godot bakes it is left out. */
public final class LifeEditor extends VBox implements Editor<Art> {
    private final Link<Art> link;
    private final EditorHost host;
    private final MenuButton kinds = new MenuButton();
    private final List<Runnable> updates = new ArrayList<>();
    private Art shown = Art.NONE;

    public LifeEditor(PictureParam param, Link<Art> link, EditorHost host) {
        super(3);
        this.link = link;
        this.host = host;
        kinds.setAccessibleText(link.name());
        kinds.setMnemonicParsing(false);
        kinds.setMaxWidth(Double.MAX_VALUE);
        kinds.setPrefWidth(0);
        // The file's own comes back as it was.
        Stream.concat(param.builtIns().stream(), Stream.of(param.initial()))
                .map(art -> art.name().equals(param.initial().name()) ? param.initial() : art)
                .distinct()
                .forEach(art -> kinds.getItems()
                        .add(Widgets.menuItem(
                                titleOf(art),
                                () -> link.edit().accept(art.name().equals(shown.name()) ? shown : art))));
        getStyleClass().add("life-editor");
        getChildren().add(kinds);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Art art) {
        boolean otherKind = !art.name().equals(shown.name());
        shown = art;
        if (otherKind) {
            updates.clear();
            getChildren().retainAll(kinds);
            if (art instanceof Generated texture) {
                texture.parts().stream()
                        .filter(part -> part instanceof CurveParam
                                || part instanceof RampParam
                                || part.key().endsWith("interpolation_mode"))
                        .forEach(part -> add(texture, part));
            }
        }
        kinds.setText(titleOf(art));
        updates.forEach(Runnable::run);
    }

    private <T> void add(Generated first, Param<T> part) {
        Supplier<Generated> current = () -> first.name().equals(shown.name()) ? (Generated) shown : first;
        Editor<T> editor =
                Editors.of(part, link.part(part.key(), value -> current.get().with(part, value)), host, true);
        updates.add(() -> {
            if (editor instanceof CurveEditor curve) {
                curve.showHeights(current.get().heightsOf(part));
            }
            editor.show(current.get().values().get(part));
        });
        if (first instanceof CurveXyzTexture) {
            getChildren().add(Widgets.label(part.info().label(), "setting-name"));
        }
        getChildren()
                .add(part instanceof ChoiceParam ? ArtEditor.named(part.info().label(), editor.node()) : editor.node());
    }

    private static String titleOf(Art art) {
        return switch (art.name()) {
            case "none" -> "None";
            case "CurveTexture" -> "Curve";
            case "CurveXYZTexture" -> "A curve for each axis";
            case "GradientTexture1D" -> "Ramp";
            case "GradientTexture2D" -> "Ramp, as a 2D texture";
            default -> art.name();
        };
    }
}
