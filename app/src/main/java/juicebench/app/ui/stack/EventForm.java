package juicebench.app.ui.stack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.edit.EventJson;
import org.apache.commons.lang3.StringUtils;

/** The fields of one event. */
final class EventForm extends GridPane {
    private final Label refusal = Widgets.paragraph("", "refusal");
    private Values values;

    EventForm(Arrangement.Event event, List<String> names) {
        values = EventJson.valuesOf(event);
        setId("event-form");
        ValueField<String> name = addField(EventJson.NAME);
        Widgets.explain(name, "The stack has " + Wording.some(names, 12) + ". Type another to start a new one.");
        EventJson.FIELDS.stream().filter(field -> !field.equals(EventJson.NAME)).forEach(this::addField);
        add(refusal, 0, getRowCount(), 3, 1);
        Platform.runLater(name::requestFocus);
    }

    Arrangement.Event event() {
        return EventJson.eventOf(values);
    }

    private <T> ValueField<T> addField(Param<T> param) {
        AtomicReference<Runnable> show = new AtomicReference<>(() -> {});
        ValueField<T> field = new ValueField<>(
                param.info().label(),
                text -> {
                    if (text.isBlank()) {
                        throw BadValueException.expected(param.expects(), text);
                    }
                    return param.read(text, Path.of(""));
                },
                value -> {
                    values = values.with(param, value);
                    requireNonNull(show.get()).run();
                },
                reason -> refusal.setText(StringUtils.capitalize(reason)));
        show.set(() -> field.show(
                values.get(param) instanceof Vec pair
                        ? Numbers.format(pair.x()) + ", " + Numbers.format(pair.y())
                        : values.get(param) instanceof Double number
                                ? Numbers.format(number)
                                : String.valueOf(values.get(param))));
        requireNonNull(show.get()).run();
        field.setId("event-" + param.key());
        // Enter is also for the form's button, but not with a value that is refused.
        field.setOnAction(null);
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                field.commit();
                if (field.isChanged()) {
                    key.consume();
                }
            }
        });
        String unit = param.info().unit();
        addRow(
                getRowCount(),
                new Label(param.info().label() + (unit.isEmpty() ? "" : ", " + unit)),
                field,
                Widgets.label(param.info().help(), "note"));
        return field;
    }
}
