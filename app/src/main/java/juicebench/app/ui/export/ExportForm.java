package juicebench.app.ui.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import org.apache.commons.lang3.StringUtils;

/** The controls for an export's options. */
final class ExportForm extends VBox {
    private static final String WHOLE_TIMELINE = "The whole timeline";

    private final Runnable onChange;
    private final Segments<ExportFormat> formats =
            new Segments<>("Format", List.of(ExportFormat.values()), ExportFormat::title, this::choose);
    private final CheckBox loop = new CheckBox("Seamless loop");
    private final CheckBox transparent = new CheckBox("Transparent: the subject alone");
    private final TextField name = new TextField();
    private final Label refusal = Widgets.paragraph("", "refusal");
    private final Settable<ExportFormat> format = new Settable<>(ExportFormat.GIF);
    private final List<Runnable> updates = new ArrayList<>();
    private final Settable<String> event = new Settable<>("");
    private final Watched<List<String>> events;
    private Values numbers = Values.NONE;

    /** {@code events} are those of a stack, of which one can be baked alone. */
    ExportForm(Runnable onChange, Watched<List<String>> events) {
        this.events = events;
        this.onChange = onChange;
        setId("export-form");
        loop.setId("export-loop");
        transparent.setId("export-transparent");
        name.setId("export-name");
        name.setPromptText("The scene's name");
        name.setAccessibleText("Folder name");
        Node seconds = number("Length, seconds", ExportOptions.SECONDS);
        seconds.disableProperty().bind(loop.selectedProperty());
        Watched<String> baked = Watched.of(this::baked, event, events);
        MenuButton what = Widgets.picker("export-event", "What to bake", menu -> {
            menu.clear();
            menu.add(Widgets.menuItem(WHOLE_TIMELINE, () -> event.set("")));
            events.get().forEach(each -> menu.add(Widgets.menuItem("One " + each, () -> event.set(each))));
        });
        what.setMaxWidth(Double.MAX_VALUE);
        baked.follow(chosen -> what.setText(chosen.isEmpty() ? WHOLE_TIMELINE : "One " + chosen));
        baked.listen(onChange);
        VBox pictures = new VBox(
                8,
                Widgets.shownWhen(events.map(all -> !all.isEmpty()), what),
                Widgets.shownWhen(baked.map(String::isEmpty), new VBox(8, loop, seconds)),
                number("Frames a second", ExportOptions.FPS),
                number("Scale", ExportOptions.SCALE),
                transparent,
                refusal);
        VBox godot = new VBox(6, new Label("Name of the folder"), name);
        getChildren()
                .addAll(
                        formats,
                        Widgets.shownWhen(format.map(chosen -> chosen != ExportFormat.GODOT), pictures),
                        Widgets.shownWhen(format.map(ExportFormat.GODOT::equals), godot));
        format.listen(onChange);
        Stream.of(loop.selectedProperty(), transparent.selectedProperty(), name.textProperty())
                .forEach(cause -> cause.addListener((InvalidationListener) unused -> onChange.run()));
    }

    void show(ExportOptions options) {
        numbers = Values.NONE
                .with(ExportOptions.SECONDS, options.seconds())
                .with(ExportOptions.FPS, options.fps())
                .with(ExportOptions.SCALE, options.scale());
        updates.forEach(Runnable::run);
        choose(options.format());
        loop.setSelected(options.loop());
        transparent.setSelected(options.transparent());
        name.setText(options.name());
        event.set(options.event());
    }

    ExportOptions options() {
        return new ExportOptions(
                format.get(),
                numbers.get(ExportOptions.SECONDS),
                loop.isSelected() && baked().isEmpty(),
                numbers.get(ExportOptions.FPS),
                numbers.get(ExportOptions.SCALE),
                transparent.isSelected(),
                name.getText(),
                baked());
    }

    private String baked() {
        return events.get().contains(event.get()) ? event.get() : "";
    }

    private void choose(ExportFormat chosen) {
        format.set(chosen);
        formats.show(chosen);
    }

    private <T extends Number> Node number(String label, Param<T> kind) {
        ValueField<T> field = new ValueField<>(
                label,
                text -> kind.read(text, Path.of("")),
                value -> {
                    numbers = numbers.with(kind, value);
                    updates.forEach(Runnable::run);
                    onChange.run();
                },
                reason -> refusal.setText(StringUtils.capitalize(reason)));
        field.setId("export-" + kind.key());
        // Enter commits the number. It must not also start the export.
        field.addEventHandler(ActionEvent.ACTION, ActionEvent::consume);
        updates.add(() -> field.show(Numbers.format(numbers.get(kind).doubleValue())));
        HBox line = new HBox(new Label(label), Widgets.spacer(), field);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }
}
