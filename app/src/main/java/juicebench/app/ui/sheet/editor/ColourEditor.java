package juicebench.app.ui.sheet.editor;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Param;
import org.kordamp.ikonli.feather.Feather;

/** A swatch with a picker, the colour's spelling, and an eyedropper. */
public final class ColourEditor extends HBox implements Editor<Integer> {
    private static final ColourParam ANY_COLOUR = Param.in("", "colour").colour(0);

    private final ColorPicker picker = new ColorPicker();
    private final ValueField<?> field;
    private boolean showing;

    public ColourEditor(Link<Integer> link, EditorHost host) {
        this(link, host, link.field(text -> ANY_COLOUR.read(text, Path.of(""))));
    }

    public ColourEditor(Link<Integer> link, EditorHost host, ValueField<?> field) {
        super(4);
        this.field = field;
        picker.setAccessibleText(link.name());
        picker.valueProperty().addListener((property, before, now) -> {
            if (!showing && now != null) {
                link.edit().accept(Images.argb(now));
            }
        });
        // JavaFX does not open it for the key that presses every other button.
        picker.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !picker.isShowing()) {
                picker.show();
                event.consume();
            }
        });
        HBox.setHgrow(field, Priority.ALWAYS);
        getChildren()
                .addAll(
                        picker,
                        field,
                        Widgets.iconButton(
                                "eyedropper",
                                Feather.CROSSHAIR,
                                "Pick " + link.name() + " from the scene",
                                () -> host.pickColour(link.edit()::accept)));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Integer value) {
        show(value, Colours.format(value));
    }

    void show(int value, String spelling) {
        field.show(spelling);
        if (Images.argb(picker.getValue()) != value) {
            showing = true;
            picker.setValue(Images.colour(value));
            showing = false;
        }
    }
}
