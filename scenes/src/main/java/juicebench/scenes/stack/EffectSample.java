package juicebench.scenes.stack;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.dissolve.DissolveEffect;
import juicebench.scenes.stack.effect.hitstop.HitStopEffect;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.ring.RingEffect;
import juicebench.scenes.stack.effect.sound.SoundEffect;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import org.apache.commons.lang3.function.Failable;

/** A second and a half of one effect on our hero, for the gallery. */
public final class EffectSample {
    public static final int TICKS = 90;
    public static final Vec SIZE = new Vec(136, 88);

    private static final double EVENT_TIME = 0.15;

    private EffectSample() {}

    public static Document of(EffectChoice choice) {
        Document stage =
                new StackScene().empty().with(StackParams.SIZE, SIZE).with(StackParams.BACKDROP, StackParams.GRID);
        // A file of the user's has nothing to show yet, and a sound has no picture.
        Effect shown = choice.effect() instanceof SoundEffect
                ? new RingEffect()
                : choice.needsFile() && choice.effect().look().isPresent() ? new DissolveEffect() : choice.effect();
        Document document = Failable.get(() -> StackEdits.add(
                stage,
                shown.equals(choice.effect()) && !choice.needsFile()
                        ? choice
                        : shown.choices().get(0),
                Optional.empty(),
                "go",
                Subjects.HERO));
        StackedEffect effect = StackEdits.last(document);
        Arrangement.Event still = StackEvents.plain(EVENT_TIME, "go");
        List<Arrangement.Event> events = switch (shown.about().actsOn()) {
            case TIME -> List.of(new Arrangement.Event(EVENT_TIME, "go", 1, still.direction(), Vec.ZERO, 16, 0.5));
            case SURROUNDINGS ->
                shown instanceof RingEffect
                                || (shown instanceof ParticlesEffect
                                        && effect.kind().waitsForEvent())
                        ? List.of(still)
                        : List.of(dash(EVENT_TIME, 36), dash(0.8, -36));
            default -> List.of(still);
        };
        // So that the freeze comes in mid-air, and is long enough to see at this size.
        Document timed = shown instanceof HitStopEffect
                ? StackEdits.lasting(
                        StackEdits.with(document, effect, Timing.DELAY, 0.2), effect, 0.35, 1, Subjects.HERO)
                : document;
        return timed.arranged(timed.arrangement().withEvents(events));
    }

    private static Arrangement.Event dash(double time, double distance) {
        return new Arrangement.Event(time, "go", 1, new Vec(Math.signum(distance), 0), new Vec(distance, 0), 0, 0.22);
    }
}
