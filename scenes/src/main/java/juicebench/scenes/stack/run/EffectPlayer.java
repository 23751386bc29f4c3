package juicebench.scenes.stack.run;

import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.GameClock;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.shaders.gl.Transform;

/** One effect's firings: those that wait out their delay, and the one that is playing. */
final class EffectPlayer {
    private final Setup setup;
    private final EffectRun run;
    private final GameClock clock;
    private final List<Waiting> waiting = new ArrayList<>();
    private StackedEffect effect;
    private Firing firing;
    private double length;
    private double delta;
    private double level;
    private boolean playing;
    private boolean staying;

    private record Waiting(double left, double strength, Vec direction) {}

    EffectPlayer(StackedEffect effect, Setup setup, GameClock clock) {
        this.effect = effect;
        this.setup = setup;
        this.clock = clock;
        run = effect.kind().start(setup);
        firing = new Firing(effect.values(), 0, 1, StackPlayer.RIGHT, 0, effect.isEndless());
        if (effect.event().isEmpty()) {
            fire(1, StackPlayer.RIGHT);
        }
    }

    /** Whether it can go on with these values, or must start afresh. */
    boolean suits(StackedEffect other, Setup otherSetup) {
        return other.id().equals(effect.id())
                && other.kind().equals(effect.kind())
                && other.event().isEmpty() == effect.event().isEmpty()
                && otherSetup.equals(setup);
    }

    void use(StackedEffect edited) {
        effect = edited;
    }

    StackedEffect effect() {
        return effect;
    }

    Setup setup() {
        return setup;
    }

    /** With each animated one where it is now. */
    Values values() {
        return firing.values();
    }

    double level() {
        return level;
    }

    boolean isBusy() {
        return playing || !waiting.isEmpty();
    }

    void fire(double strength, Vec direction) {
        queue(effect.values().get(Timing.DELAY), strength, direction);
    }

    void step(double seconds, Pose pose) {
        delta = seconds;
        double age = playing ? firing.age() + seconds : firing.age();
        waiting.replaceAll(each -> new Waiting(each.left() - seconds, each.strength(), each.direction()));
        while (!waiting.isEmpty() && waiting.get(0).left() <= Firing.ROUNDING) {
            // One that was playing already has had the whole step.
            boolean wasPlaying = playing;
            age = start(waiting.remove(0));
            delta = wasPlaying ? delta : Math.min(seconds, age);
        }
        if (waiting.isEmpty() && effect.event().isEmpty() && !firing.endless()) {
            queue(effect.values().get(Timing.EVERY) - age, 1, StackPlayer.RIGHT);
        }
        if (playing && !firing.endless() && age > length + Firing.ROUNDING) {
            playing = false;
            staying = effect.stays();
            age = length;
            run.end();
        }
        firing = new Firing(
                playing || staying ? Tweens.at(effect.values(), effect.tweens(), age) : effect.values(),
                age,
                firing.strength(),
                firing.direction(),
                firing.count(),
                firing.endless());
        level = playing || staying ? run.step(firing, delta, pose) : effect.showsBetween() ? 1 : 0;
    }

    void follow(Placing placing) {
        if (playing) {
            level = run.follow(firing, delta, placing).orElse(level);
        }
    }

    void draw(Canvas canvas, Placing placing, boolean inFront) {
        if (playing) {
            run.draw(canvas, firing, placing, inFront);
        }
    }

    List<Guides.Handle> handles(Placing placing, Transform view, Vec frameSize) {
        return run.handles(
                firing,
                placing,
                view,
                frameSize,
                name -> effect.params().own().stream()
                        .filter(param -> param.name().equals(name))
                        .findFirst());
    }

    private void queue(double wait, double strength, Vec direction) {
        waiting.add(new Waiting(wait, strength, direction));
        run.announce(wait, strength, () -> playing ? values() : effect.values(), clock);
    }

    /** Returns its age. */
    private double start(Waiting due) {
        firing = new Firing(
                effect.values(),
                Math.max(0, -due.left()),
                due.strength(),
                due.direction(),
                firing.count() + 1,
                firing.endless());
        length = effect.length(due.strength(), setup.subject());
        playing = true;
        staying = false;
        run.start(firing);
        return firing.age();
    }
}
