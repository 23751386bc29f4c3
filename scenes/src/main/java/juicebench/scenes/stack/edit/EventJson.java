package juicebench.scenes.stack.edit;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.stack.model.StackEvents;
import org.jspecify.annotations.Nullable;

/** An event as a preset has it. */
public final class EventJson {
    public static final int MOST_EVENTS = 1000;

    public static final ScalarParam TIME =
            field("time", "When it fires.").unit("s").scalar(0).slider(0, 300);
    public static final NameParam NAME =
            field("name", "The effects that wait for this name play.").naming(NameParam.Kind.EVENT);
    public static final ScalarParam STRENGTH =
            field("strength", "Scales what it fires.").scalar(1).slider(0, 10);
    public static final VectorParam DIRECTION =
            field("direction", "Which way it pushes, as x, y.").vector(1, 0).slider(-100_000, 100_000);
    public static final VectorParam MOVE = field(
                    "move", "How far the stage moves the subject, as your game would. It is not exported.")
            .vector(0, 0)
            .slider(-10_000, 10_000);
    public static final ScalarParam HOP =
            field("hop", "The height of that move's arc.").unit("px").scalar(0).slider(0, 10_000);
    public static final ScalarParam OVER = field("over", "How long that move takes.")
            .unit("s")
            .scalar(StackEvents.USUAL_MOVE_SECONDS)
            .slider(0.01, 60);
    public static final List<Param<?>> FIELDS = List.of(TIME, NAME, STRENGTH, DIRECTION, MOVE, HOP, OVER);

    private EventJson() {}

    public static Arrangement.Event read(@Nullable Object plain, Consumer<String> warn) throws BadValueException {
        if (!(plain instanceof Map<?, ?> fields)) {
            throw BadValueException.expected("a \"time\" and a \"name\" within { }", plain);
        }
        Values values = Values.NONE;
        Map<String, @Nullable Object> unread = new LinkedHashMap<>();
        List<String> keys = FIELDS.stream().map(Param::key).toList();
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            String key = String.valueOf(field.getKey());
            try {
                if (keys.contains(key)) {
                    values = values.read(FIELDS.get(keys.indexOf(key)), field.getValue(), Path.of(""));
                } else {
                    unread.put(key, field.getValue());
                    warn.accept(Wording.quoted(key) + ": this key is unknown, and is ignored; "
                            + Wording.didYouMean(key, keys));
                }
            } catch (BadValueException e) {
                throw new BadValueException(Wording.quoted(key) + ": " + e.getMessage());
            }
        }
        if (values.get(NAME).isEmpty()) {
            throw new BadValueException("\"name\": it is missing");
        }
        return eventOf(values).keeping(unread);
    }

    /** With a move only if it has one. */
    public static Map<String, @Nullable Object> write(Arrangement.Event event) {
        boolean stays = event.equals(event.inPlace()) && event.over() == OVER.initial();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        FIELDS.subList(0, stays ? FIELDS.indexOf(MOVE) : FIELDS.size())
                .forEach(field -> fields.put(field.key(), valuesOf(event).write(field, Path.of(""))));
        fields.putAll(event.unread());
        return fields;
    }

    public static Values valuesOf(Arrangement.Event event) {
        return Values.NONE
                .with(TIME, event.time())
                .with(NAME, event.name())
                .with(STRENGTH, event.strength())
                .with(DIRECTION, event.direction())
                .with(MOVE, event.move())
                .with(HOP, event.hop())
                .with(OVER, event.over());
    }

    public static Arrangement.Event eventOf(Values values) {
        return new Arrangement.Event(
                values.get(TIME),
                values.get(NAME),
                values.get(STRENGTH),
                values.get(DIRECTION),
                values.get(MOVE),
                values.get(HOP),
                values.get(OVER));
    }

    private static ParamInfo field(String key, String help) {
        return Param.in("", key).help(help);
    }
}
