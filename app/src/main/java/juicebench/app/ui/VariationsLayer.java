package juicebench.app.ui;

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
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Param;
import juicebench.shaders.gl.Box;
import org.apache.commons.lang3.StringUtils;

/** Over the Variations grid: a button on each cell, which names its changes and adopts it. */
final class VariationsLayer extends Pane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Workbench bench;
    private final Viewport viewport;
    private final List<Button> buttons = new ArrayList<>();

    VariationsLayer(Workbench bench, Viewport viewport) {
        this.bench = bench;
        this.viewport = viewport;
        visibleProperty().bind(bench.tool.isEqualTo(Tool.VARIATIONS));
        viewport.arrangement.addListener((property, before, now) -> refresh());
        bench.onChange(this::refresh);
    }

    ToolStrip strip() {
        return new ToolStrip(
                "Variations", bench.tool.isEqualTo(Tool.VARIATIONS), () -> bench.tool.set(Tool.NONE), this::controls);
    }

    /** Random, and then what can be swept, by group. */
    void fillWithWays(List<MenuItem> menu, MenuItems items) {
        Exploration exploration = bench.exploration;
        menu.clear();
        menu.add(items.option("Random", exploration.swept().isEmpty(), this::shuffle));
        menu.add(new SeparatorMenuItem());
        Map<String, Menu> groups = new LinkedHashMap<>();
        for (Param<?> param : exploration.variations().sweepable(bench.tuning().current())) {
            MenuItem item =
                    items.option(param.info().label(), exploration.swept().equals(Optional.of(param)), () -> {
                        exploration.sweep(param);
                        bench.tool.set(Tool.VARIATIONS);
                    });
            item.setId("sweep-" + param.key());
            groups.computeIfAbsent(param.info().group(), group -> new Menu("Sweep in " + group))
                    .getItems()
                    .add(item);
        }
        menu.addAll(groups.values());
    }

    void shuffle() {
        bench.exploration.shuffle();
        bench.tool.set(Tool.VARIATIONS);
    }

    private List<Node> controls() {
        Exploration exploration = bench.exploration;
        MenuItems items = new MenuItems(bench, this, false);
        MenuButton way = Widgets.picker("vary", "What to vary", menu -> fillWithWays(menu, items));
        Button shuffle = Widgets.textButton("shuffle", "Shuffle", "Eight other random variations", this::shuffle);
        Slider reach = new Slider(0.05, 1, exploration.reach.get());
        reach.setId("reach");
        reach.setAccessibleText("Reach of the variations");
        reach.setBlockIncrement(0.05);
        reach.getStyleClass().add(Styles.SMALL);
        exploration.reach.bind(reach.valueProperty());
        bench.onChange(() -> {
            way.setText(exploration
                    .swept()
                    .map(param -> "Sweep " + param.info().label())
                    .orElse("Random"));
            shuffle.setDisable(exploration.swept().isPresent());
        });
        Label reachName = new Label("Reach");
        List.of(way, reachName).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        return List.of(
                way, shuffle, reachName, reach, Widgets.label("Click one to adopt it", "quiet"), Widgets.spacer());
    }

    private void refresh() {
        if (bench.tool.get() != Tool.VARIATIONS) {
            return;
        }
        List<Variations.Cell> cells = bench.exploration.cells();
        List<Box> panes = viewport.arrangement.get().panes();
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
            boolean current = bench.gridPlaces().get(i) == 0;
            List<String> changes = cell.changed().stream()
                    .map(param -> Spelling.named(param, cell.values()))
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
                "cell-" + index,
                "",
                "",
                () -> bench.exploration.adopt(bench.exploration.cells().get(index)));
        button.getStyleClass().setAll("variation");
        button.setGraphic(Widgets.label("", "caption"));
        button.setManaged(false);
        return button;
    }
}
