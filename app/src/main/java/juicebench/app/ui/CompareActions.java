package juicebench.app.ui;

import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.preset.Preset;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.Reading;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.file.BadInputException;

/** What the user can do in a comparison, and its controls. */
final class CompareActions {
    private final Workbench bench;
    private final Comparison comparison;
    private final PresetActions presets;

    CompareActions(Workbench bench, PresetActions presets) {
        this.bench = bench;
        this.presets = presets;
        comparison = bench.comparison;
    }

    void pinCurrent() {
        pin("Pinned values", bench.tuning().current());
    }

    void show(Comparison.Layout layout) {
        comparison.layout.set(layout);
        bench.tool.set(Tool.COMPARE);
    }

    void flip() {
        bench.tool.set(Tool.COMPARE);
        comparison.flip();
    }

    /** The sheet gets A's values, and A gets the sheet's, so nothing is lost. */
    void swap() {
        Preset b = bench.tuning().current();
        bench.rival()
                .ifPresent(a -> comparison.pin(
                        bench.tuning(), PresetActions.caption(bench.tuning().draft()), b, b.withValues(a.values())));
    }

    /** Each preset as it is saved, so the open one shows what the unsaved edits have done. */
    void fillWithPresets(List<MenuItem> menu, MenuItems items) {
        menu.clear();
        bench.notices()
                .attempt(() -> menu.addAll(items.paged(
                        presets.choices(),
                        PresetRef::name,
                        preset -> items.action(preset.name(), "", () -> pin(preset)))));
    }

    ToolStrip strip() {
        return new ToolStrip(
                "Compare", bench.tool.isEqualTo(Tool.COMPARE), () -> bench.tool.set(Tool.NONE), this::controls);
    }

    private void pin(PresetRef source) throws BadInputException {
        Reading reading = source.read();
        if (!reading.preset().scene().equals(bench.scene().get())) {
            throw new BadInputException("\"" + source.name() + "\" is a preset of "
                    + reading.preset().scene().about().title() + ", so it cannot be compared here.");
        }
        if (!reading.errors().isEmpty()) {
            bench.notices()
                    .warn("Parts of \"" + source.name() + "\" were skipped:\n" + String.join("\n", reading.errors()));
        }
        pin(source.name(), reading.preset());
    }

    private void pin(String name, Preset preset) {
        comparison.pin(bench.tuning(), name, preset, bench.tuning().current());
        bench.tool.set(Tool.COMPARE);
    }

    private List<Node> controls() {
        Label summary = Widgets.label("", "quiet");
        summary.setId("differences");
        MenuItems items = new MenuItems(bench, summary, false);
        MenuButton picker = Widgets.picker("rival", "Side A", menu -> {
            fillWithPresets(menu, items);
            menu.addAll(
                    0, List.of(items.action("Pin the current values", "", this::pinCurrent), new SeparatorMenuItem()));
        });
        Segments<Comparison.Layout> layouts = new Segments<>(
                "Layout",
                List.of(Comparison.Layout.values()),
                layout -> layout.name().toLowerCase(Locale.ROOT),
                this::show);
        layouts.show(comparison.layout.get());
        comparison.layout.addListener((property, before, now) -> layouts.show(now));
        bench.onChange(() -> bench.rival().ifPresent(a -> {
            Preset b = bench.tuning().current();
            int count = b.differences(a.values()).size();
            picker.setText(comparison.nameAgainst(b) + (comparison.isRestaged(b) ? ", set up for this take" : ""));
            boolean otherCode = b.scene().shaders().stream()
                    .anyMatch(shader -> !shader.in(a.values()).equals(shader.in(b.values())));
            String values = count + (count == 1 ? " value differs" : " values differ");
            summary.setText(
                    count > 0
                            ? values + (otherCode ? ", and the code" : "")
                            : otherCode ? "The code differs" : "Alike: edit B in the sheet");
        }));
        return List.of(
                Widgets.label("A", "tag-a"),
                picker,
                Widgets.textButton("swap", "Swap", "Put A's values in the sheet, and pin the sheet's as A", this::swap),
                layouts,
                summary,
                Widgets.spacer());
    }
}
