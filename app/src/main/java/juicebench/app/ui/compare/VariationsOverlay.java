package juicebench.app.ui.compare;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import juicebench.app.preset.Spelling;
import juicebench.app.preset.Variations;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.ToolStrip;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.param.Param;
import juicebench.shaders.gl.Box;
import org.apache.commons.lang3.StringUtils;

/** Over the Variations grid: a button on each cell, which names its changes and adopts it. */
public final class VariationsOverlay extends Pane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private final VariationGrid grid;
    private final Notices notices;
    private final Viewport viewport;
    private final List<Button> buttons = new ArrayList<>();

    public VariationsOverlay(VariationGrid grid, Notices notices, Viewport viewport) {
        this.grid = grid;
        this.notices = notices;
        this.viewport = viewport;
        grid.on.follow(this::setVisible);
        viewport.panes().listen(this::refresh);
        grid.cells().listen(this::refresh);
    }

    public ToolStrip strip() {
        return new ToolStrip("Variations", grid.on, this::controls);
    }

    /** Random, and then what can be swept, by group. */
    void fillWithWays(List<MenuItem> menu, MenuItems items) {

        menu.clear();
        menu.add(items.option("Random", grid.swept().isEmpty(), grid::shuffle));
        menu.add(new SeparatorMenuItem());
        Map<String, Menu> groups = new LinkedHashMap<>();
        for (Param<?> param : grid.sweepable()) {
            MenuItem item = items.option(
                    param.info().label(), grid.swept().equals(Optional.of(param)), () -> grid.sweep(param));
            item.setId("sweep-" + param.key());
            groups.computeIfAbsent(param.info().group(), group -> new Menu("Sweep in " + group))
                    .getItems()
                    .add(item);
        }
        menu.addAll(groups.values());
    }

    private List<Node> controls() {

        MenuItems items = new MenuItems(notices, this, false);
        MenuButton way = Widgets.picker("vary", "What to vary", menu -> fillWithWays(menu, items));
        Button shuffle = Widgets.textButton("shuffle", "Shuffle", "Eight other random variations", grid::shuffle);
        Slider reach = new Slider(0.05, 1, grid.reach.get());
        reach.setId("reach");
        reach.setAccessibleText("Reach of the variations");
        reach.setBlockIncrement(0.05);
        reach.getStyleClass().add(Styles.SMALL);
        reach.valueProperty().addListener((property, before, now) -> grid.reach.set(now.doubleValue()));
        Watched.of(grid::swept, grid.cells(), grid.choices()).follow(swept -> {
            way.setText(swept.map(param -> "Sweep " + param.info().label()).orElse("Random"));
            shuffle.setDisable(swept.isPresent());
        });
        Label reachName = new Label("Reach");
        List.of(way, reachName).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        return List.of(
                way, shuffle, reachName, reach, Widgets.label("Click one to adopt it", "quiet"), Widgets.spacer());
    }

    private void refresh() {
        List<Variations.Cell> cells = grid.cells().get();
        if (cells.isEmpty()) {
            return;
        }
        int own = grid.ownCell();
        List<Box> panes = viewport.panes().get().panes();
        int count = Math.min(cells.size(), panes.size());
        while (buttons.size() < count) {
            buttons.add(cellButton(buttons.size()));
        }
        if (getChildren().size() != count) {
            getChildren().setAll(buttons.subList(0, count));
        }
        for (int i = 0; i < count; i++) {
            Variations.Cell cell = cells.get(i);
            Button button = buttons.get(i);
            Box pane = panes.get(i);
            boolean current = i == own;
            List<String> changes = cell.changed().stream()
                    .map(param -> Spelling.named(param, cell.document()))
                    .toList();
            String caption =
                    changes.isEmpty() ? "" : changes.get(0) + (changes.size() > 1 ? " +" + (changes.size() - 1) : "");
            ((Label) button.getGraphic())
                    .setText(
                            current
                                    ? ("Current  " + caption).strip()
                                    : StringUtils.defaultIfEmpty(caption, "No change"));
            button.setAccessibleText((current ? "Current values " : "Adopt ") + String.join(", ", changes));
            button.setAccessibleHelp(changes.isEmpty() ? "The values in the sheet" : String.join("\n", changes));
            button.pseudoClassStateChanged(CURRENT, current);
            button.resizeRelocate(pane.x(), pane.y(), pane.width(), pane.height());
        }
    }

    private Button cellButton(int index) {
        Button button = Widgets.textButton(
                "cell-" + index, "", "", () -> grid.adopt(grid.cells().get().get(index)));
        button.getStyleClass().setAll("variation");
        button.setGraphic(Widgets.label("", "caption"));
        button.setManaged(false);
        return button;
    }
}
