package juicebench.scenes.particles.play;

import java.util.List;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.model.KindChange;

/** The settings that say how a scene's emitters are played. None of them is written back. */
public final class EmitterStage {
    public static final ChoiceParam KIND = Param.in("Show", HasStage.PART + ".kind")
            .inPart(HasStage.PART, "kind")
            .label("Play as")
            .help("Which of Godot's two nodes plays it, here and in an export. Each has its own chance.")
            .choice("own", "CPU", "GPU");
    public static final ScalarParam LOOP = HasStage.setting("loop")
            .unit("s")
            .help("Makes the emitters repeat exactly after so long, or never at 0. A looping export sets it.")
            .scalar(0)
            .slider(0, 10)
            .limits(0, 600);

    private static final double SHORTEST_LOOP = 0.5;

    private EmitterStage() {}

    /** As the kind of node that is asked for. */
    public static Emitter played(Emitter emitter, ValueLookup values) {
        return KindChange.of(emitter, kindOf(emitter, values));
    }

    public static EmitterKind kindOf(Emitter emitter, ValueLookup values) {
        return KIND.is("own").test(values) ? emitter.kind() : EmitterKind.valueOf(values.get(KIND));
    }

    /** {@code burstPeriod} is for one-shots, unless there is a loop. */
    public static StagedEmitter.Cue cue(ValueLookup values, long seed, boolean started, int burstPeriod) {
        boolean loops = values.get(LOOP) > 0;
        return new StagedEmitter.Cue(
                (int) seed, started, loops ? Cycle.ticksNear(values.get(LOOP), 1) : burstPeriod, loops);
    }

    /** As long as the slowest of them needs, unless a length is set. It starts once the first run has no part in it. */
    public static Cycle cycle(Document document, List<Emitter> emitters, int grain) throws UnfitException {
        double longest = emitters.stream()
                .mapToDouble(each -> each.get(EmitterParams.ONE_SHOT)
                        ? each.burstSeconds() + (grain + 4) * Simulation.TICK
                        : Math.ceil(SHORTEST_LOOP / each.cycleSeconds()) * each.cycleSeconds())
                .max()
                .orElseThrow();
        double seconds = document.get(LOOP) > 0 ? document.get(LOOP) : longest;
        if (!LOOP.limits().contains(seconds)) {
            throw new UnfitException("A loop would last " + Math.round(seconds) + " s, and the limit is "
                    + Numbers.format(LOOP.limits().max()) + " s.");
        }
        int ticks = Cycle.ticksNear(seconds, grain);
        boolean overlaps = emitters.stream().anyMatch(each -> !each.get(EmitterParams.ONE_SHOT)) || seconds < longest;
        int periodsBefore = overlaps ? 2 + (int) (longest / seconds) : 0;
        return new Cycle(document.with(LOOP, ticks * Simulation.TICK), periodsBefore * ticks, ticks);
    }
}
