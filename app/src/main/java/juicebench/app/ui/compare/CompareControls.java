package juicebench.app.ui.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.preset.PresetRef;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.ToolStrip;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;

/** A comparison's controls. */
public record CompareControls(Comparison comparison, OpenDocuments documents, Presets presets, Notices notices) {
    void fillWithPresets(List<MenuItem> menu, MenuItems items) {
        menu.clear();
        notices.attempt(() -> menu.addAll(items.paged(
                presets.choices(),
                PresetRef::name,
                preset -> items.action(preset.name(), "", () -> comparison.pinPreset(preset)))));
    }

    public ToolStrip strip() {
        return new ToolStrip("Compare", comparison.on, this::controls);
    }

    private List<Node> controls() {
        Label summary = Widgets.label("", "quiet");
        summary.setId("differences");
        // It takes only the room that is left, so that A's name is the last to be cut short.
        summary.setPrefWidth(0);
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        MenuItems items = new MenuItems(notices, summary, false);
        MenuButton picker = Widgets.picker("side-a", "Side A", menu -> {
            fillWithPresets(menu, items);
            menu.addAll(
                    0,
                    List.of(
                            items.action("Pin the current values", "", comparison::pinCurrent),
                            new SeparatorMenuItem()));
        });
        Segments<Comparison.Layout> layouts = new Segments<>(
                "Layout",
                List.of(Comparison.Layout.values()),
                layout -> layout.name().toLowerCase(Locale.ROOT),
                comparison::show);
        comparison.layout.follow(layouts::show);
        whileComparing(a -> comparison.nameOfA()).follow(picker::setText);
        whileComparing(this::differencesFrom).follow(summary::setText);
        ToggleButton whole = new ToggleButton("Whole");
        whole.setId("whole");
        Widgets.explain(whole, "Shows all of each frame, smaller");
        Widgets.shownWhen(
                comparison.layout.map(Comparison.Layout.SIDE_BY_SIDE::equals), Widgets.linked(whole, comparison.whole));
        return List.of(
                Widgets.label("A", "tag-a"),
                picker,
                Widgets.textButton(
                        "swap", "Swap", "Put A's values in the sheet, and pin the sheet's as A", comparison::swap),
                layouts,
                whole,
                summary);
    }

    private Watched<String> whileComparing(Function<Document, String> text) {
        return Watched.of(() -> comparison.sideA().get().map(text).orElse(""), comparison.sideA(), documents.edits());
    }

    private String differencesFrom(Document a) {
        Document b = documents.current();
        int count = b.differences(a).size();
        boolean otherCode =
                b.shaders().stream().anyMatch(shader -> !a.shader(shader).equals(b.shader(shader)));
        String values = count + (count == 1 ? " value differs" : " values differ");
        return count > 0
                ? values + (otherCode ? ", and the code" : "")
                : otherCode ? "The code differs" : "Alike: edit B in the sheet";
    }
}
