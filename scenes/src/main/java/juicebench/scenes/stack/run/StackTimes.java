package juicebench.scenes.stack.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;

/** Where a stack's effects lie on its timeline, which is in real time. A freeze draws out those that follow the game's. */
public final class StackTimes {
    private final double[] gameTimes;
    private final Subject subject;

    /** One firing of an effect, in real seconds. */
    public record Bar(Arrangement.Event event, double start, double end) {}

    public StackTimes(Document document, Subject subject, int ticks) {
        this.subject = subject;
        StackPlayer player = new StackPlayer(document.seed(), new Assets(file -> Optional.empty()));
        player.use(
                PlayableStack.of(document).only(effect -> effect.kind().about().actsOn() == ActsOn.TIME),
                subject,
                Vec.ZERO);
        Map<Integer, List<Arrangement.Event>> byTick =
                document.arrangement().events().stream().collect(Collectors.groupingBy(Arrangement.Event::tick));
        gameTimes = new double[ticks + 1];
        for (int tick = 0; tick < ticks; tick++) {
            byTick.getOrDefault(tick, List.of()).forEach(player::fire);
            player.step(Simulation.TICK);
            gameTimes[tick + 1] = player.gameTime();
        }
    }

    public Bar barOf(StackedEffect effect, Arrangement.Event event) {
        double delay = effect.values().get(Timing.DELAY);
        return new Bar(
                event,
                after(effect, event, delay),
                after(effect, event, delay + effect.length(event.strength(), subject)));
    }

    /** The seconds on the effect's clock from the event to a real time. */
    public double between(StackedEffect effect, Arrangement.Event event, double time) {
        return Math.max(0, effect.followsRealTime() ? time - event.time() : gameTime(time) - gameTime(event.time()));
    }

    /** The real time at which so many seconds have passed on the effect's clock. */
    private double after(StackedEffect effect, Arrangement.Event event, double seconds) {
        if (effect.followsRealTime() || seconds == 0) {
            return event.time() + seconds;
        }
        double goal = gameTime(event.time()) + seconds;
        int last = gameTimes.length - 1;
        for (int tick = Math.min(event.tick(), last); tick < last; tick++) {
            if (gameTimes[tick + 1] >= goal && gameTimes[tick + 1] > gameTimes[tick]) {
                return (tick + (goal - gameTimes[tick]) / (gameTimes[tick + 1] - gameTimes[tick])) * Simulation.TICK;
            }
        }
        return last * Simulation.TICK + goal - gameTimes[last];
    }

    private double gameTime(double real) {
        double ticks = Math.max(0, real) * Simulation.TICKS_PER_SECOND;
        int before = (int) Math.min(ticks, gameTimes.length - 1);
        double rate = before + 1 < gameTimes.length ? gameTimes[before + 1] - gameTimes[before] : Simulation.TICK;
        return gameTimes[before] + (ticks - before) * rate;
    }
}
