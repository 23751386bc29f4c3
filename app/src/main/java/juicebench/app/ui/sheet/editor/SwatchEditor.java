package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.Swatches;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Colours;
import juicebench.shaders.picture.Bitmap;
import org.kordamp.ikonli.feather.Feather;

/** The palette picture as a grid. Choosing a swatch shows its colour beneath, to be changed. */
public final class SwatchEditor extends VBox implements Editor<List<Integer>> {
    private static final PseudoClass EDITED = PseudoClass.getPseudoClass("edited");

    private final Swatches swatches;
    private final Supplier<Bitmap> picture;
    private final List<ToggleButton> cells = new ArrayList<>();
    private final Label name = Widgets.label("", "swatch-name");
    private final ColourEditor colour;
    private final Button restore;
    private List<Integer> edits = List.of();
    private int chosen;

    public SwatchEditor(Swatches swatches, Supplier<Bitmap> picture, Link<List<Integer>> link, EditorHost host) {
        super(3);
        this.swatches = swatches;
        this.picture = picture;
        Link<Integer> one = link.part("colour", this::withChosen);
        colour = new ColourEditor(one, host);
        restore = Widgets.iconButton(
                "restore-swatch",
                Feather.X,
                "Back to the picture's colour",
                () -> one.edit().accept(Swatches.UNCHANGED));
        HBox heading = new HBox(name, Widgets.spacer(), restore);
        heading.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(grid(), heading, colour);
    }

    private GridPane grid() {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("swatches");
        ToggleGroup group = new ToggleGroup();
        for (ColourParam swatch : swatches.colours()) {
            int index = cells.size();
            ToggleButton cell = new ToggleButton("", new Region());
            cell.setId(swatch.key().replace('.', '-'));
            cell.setAccessibleText(swatch.info().label());
            Widgets.explain(cell, swatch.info().label() + "\nKey: " + swatch.key());
            cell.setMaxWidth(Double.MAX_VALUE);
            cell.setToggleGroup(group);
            cell.setOnAction(event -> cell.setSelected(true));
            cell.selectedProperty().addListener((property, before, now) -> {
                if (now) {
                    chosen = index;
                    show(edits);
                }
            });
            GridPane.setHgrow(cell, Priority.ALWAYS);
            grid.add(cell, index / swatches.rows(), index % swatches.rows());
            cells.add(cell);
        }
        return grid;
    }

    private List<Integer> withChosen(int edit) {
        List<Integer> changed = new ArrayList<>(edits);
        changed.set(chosen, edit);
        return changed;
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(List<Integer> value) {
        edits = value;
        Bitmap palette = picture.get();
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).setStyle("-swatch: " + Colours.format(swatches.shown(i, palette, edits.get(i))));
            cells.get(i).pseudoClassStateChanged(EDITED, edits.get(i) != Swatches.UNCHANGED);
        }
        cells.get(chosen).setSelected(true);
        name.setText(swatches.colours().get(chosen).info().label());
        restore.setVisible(edits.get(chosen) != Swatches.UNCHANGED);
        colour.show(swatches.shown(chosen, palette, edits.get(chosen)));
    }
}
