package juicebench.scenes.document;

import java.util.List;
import java.util.Map;
import juicebench.scenes.param.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A stack's effects, in order, and the events on its timeline. Each effect's values are a part of the document.
 *
 * @param unreadEvents those that a file had and that could not be used, to be written back as they were
 */
public record Arrangement(List<Slot> slots, List<Event> events, List<@Nullable Object> unreadEvents) {
    public static final Arrangement NONE = new Arrangement(List.of(), List.of(), List.of());

    /**
     * One effect.
     *
     * @param id starts the keys of its values
     * @param file its shader or its sound: a full path, builtin:NAME, or empty
     * @param unread its fields that mean nothing here, to be written back as they were
     */
    public record Slot(String id, String type, String file, Map<String, @Nullable Object> unread) {

        public String part() {
            return "effect " + id;
        }
    }

    /**
     * Something that happens in the game.
     *
     * @param time in real seconds
     * @param move how far the stage moves the subject, as the game would
     * @param hop the height of that move's arc
     * @param over the seconds of game time that the move takes
     * @param unread its fields that mean nothing here, to be written back as they were
     */
    public record Event(
            double time,
            String name,
            double strength,
            Vec direction,
            Vec move,
            double hop,
            double over,
            Map<String, @Nullable Object> unread) {
        public Event(double time, String name, double strength, Vec direction, Vec move, double hop, double over) {
            this(time, name, strength, direction, move, hop, over, Map.of());
        }

        public Event keeping(Map<String, @Nullable Object> others) {
            return new Event(time, name, strength, direction, move, hop, over, others);
        }

        /** It fires before the step that follows this tick. */
        public int tick() {
            return (int) Math.round(time * Simulation.TICKS_PER_SECOND);
        }

        public Event at(double other) {
            return new Event(other, name, strength, direction, move, hop, over, unread);
        }

        public Event named(String other) {
            return new Event(time, other, strength, direction, move, hop, over, unread);
        }

        /** Its move goes to that side, and no higher than before, so that the subject keeps its ground. */
        public Event aimed(Vec other) {
            return new Event(
                    time,
                    name,
                    strength,
                    other,
                    new Vec(Math.copySign(move.x(), other.x()), move.y()),
                    hop,
                    over,
                    unread);
        }

        public Event inPlace() {
            return new Event(time, name, strength, direction, Vec.ZERO, 0, over, unread);
        }
    }

    public Arrangement withSlots(List<Slot> others) {
        return new Arrangement(List.copyOf(others), events, unreadEvents);
    }

    public Arrangement withEvents(List<Event> others) {
        return new Arrangement(slots, List.copyOf(others), unreadEvents);
    }
}
