package juicebench.scenes.stack.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.stack.model.StackEvents;

/** Which events the user fires. A click and Space fire the last one again. */
public final class HandFiring {
    private Optional<String> last = Optional.empty();

    /** All that a take fires, for the timeline to show. They have no aim. */
    public static List<Arrangement.Event> eventsIn(Recording recording, Document document) {
        HandFiring firing = new HandFiring();
        List<Arrangement.Event> events = new ArrayList<>();
        for (int i = 0; i < recording.inputs().size(); i++) {
            for (Arrangement.Event event : firing.eventsOf(recording.inputs().get(i), document)) {
                events.add(event.at((recording.from() + i) * Simulation.TICK));
            }
        }
        return events;
    }

    List<Arrangement.Event> eventsOf(Input input, Document document) {
        List<String> names = new ArrayList<>(input.events());
        if (input.pressed().contains(Input.Key.POINTER) || input.pressed().contains(Input.Key.ACTION)) {
            List<String> known = StackEvents.names(document);
            last.filter(known::contains).or(() -> known.stream().findFirst()).ifPresent(names::add);
        }
        names.forEach(name -> last = Optional.of(name));
        return names.stream().map(name -> StackEvents.usual(document, name)).toList();
    }
}
