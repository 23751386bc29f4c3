package juicebench.effects.particles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import juicebench.effects.noise.GodotRandom;
import juicebench.effects.particles.ParticleSettings.Births;

/**
 * Godot's CPUParticles2D. A step decides births and deaths, which no motion changes. A particle moves only when it is
 * drawn, so those that come and go within a seek never do.
 */
public final class CpuParticles implements ParticleEmitter {
    private final GodotRandom own = new GodotRandom(0);
    private final GodotRandom shared = new GodotRandom(0);
    private final SlotWork work = this::catchUp;
    // The first so many wait, and the rest are spare.
    private final List<CpuStep> steps = new ArrayList<>();
    private int waiting;
    private ParticleSettings settings;
    private Place place = Place.ORIGIN;
    private double heading;
    private CpuParticle[] slots = {};
    private AgeOrder order = new AgeOrder(0);
    private BooleanSupplier cancelled = () -> false;
    private int seed;
    private boolean emitting;
    private boolean active;
    private double time;
    private double leftOver;
    private int cycle;
    private int lastCycle = Integer.MAX_VALUE;

    /** It waits to be started. */
    public CpuParticles(ParticleSettings settings) {
        this.settings = settings;
        use(settings, place);
    }

    @Override
    public void use(ParticleSettings other, Place where) {
        settings = other;
        place = other.births().local() ? Place.ORIGIN : where;
        heading = Turns.of(other.launch().direction());
        if (slots.length != other.births().amount()) {
            slots = new CpuParticle[other.births().amount()];
            Arrays.setAll(slots, slot -> new CpuParticle());
            order = new AgeOrder(slots.length);
        }
    }

    @Override
    public void restart(int newSeed) {
        seed = newSeed;
        shared.reseed(Integer.toUnsignedLong(seed));
        lastCycle = Integer.MAX_VALUE;
        rewind();
        for (CpuParticle particle : slots) {
            particle.alive = false;
        }
        setEmitting(true);
    }

    @Override
    public void setEmitting(boolean on) {
        emitting = on;
        active = on || (active && hasBegun());
    }

    @Override
    public void stopAfter(int cycles) {
        lastCycle = cycles;
    }

    @Override
    public void step(double delta) {
        if (isOver()) {
            rewind();
            return;
        }
        Births births = settings.births();
        double length = births.stepLength();
        for (double left = time == 0 ? births.preprocess() : 0; left > 0; left -= length) {
            advance(length);
        }
        if (births.fixedFps() == 0) {
            advance(delta * births.speed());
            return;
        }
        // The speed stretches a fixed step. With the other kind, it makes them come sooner.
        for (leftOver += delta > 0 ? Math.min(delta, 0.1) : 0.001; leftOver >= length; leftOver -= length) {
            advance(length * births.speed());
        }
    }

    @Override
    public void cancelWhen(BooleanSupplier question) {
        cancelled = question;
    }

    @Override
    public boolean hasBegun() {
        return time != 0;
    }

    @Override
    public boolean isOver() {
        return !emitting && !active;
    }

    @Override
    public int count() {
        int count = 0;
        for (CpuParticle particle : slots) {
            count += particle.alive ? 1 : 0;
        }
        return count;
    }

    @Override
    public void addTo(ParticleFrame frame) {
        catchUp();
        boolean byAge = settings.look().order() == ParticleSettings.Order.OLDEST_FIRST;
        if (byAge) {
            order.sort(slots);
        }
        frame.makeRoomFor(slots.length);
        for (int turn = 0; turn < slots.length; turn++) {
            CpuParticle particle = slots[byAge ? order.slotAt(turn) : turn];
            if (particle.alive) {
                particle.addTo(frame, turn, settings);
            }
        }
    }

    private void catchUp() {
        if (waiting > 0) {
            work.doAll(slots.length, waiting, cancelled);
            waiting = 0;
        }
    }

    private void catchUp(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            CpuParticle particle = slots[slot];
            for (int next = particle.nextStep; next < waiting && particle.alive; next++) {
                CpuStep step = steps.get(next);
                particle.accelerate(step.settings, step.place, step.delta);
                particle.move(step.delta);
            }
            particle.nextStep = 0;
        }
    }

    private void queue(double delta) {
        if (waiting == SlotWork.MOST_WAITING) {
            catchUp();
        }
        if (waiting == steps.size()) {
            steps.add(new CpuStep(settings));
        }
        CpuStep step = steps.get(waiting++);
        step.settings = settings;
        step.place = place;
        step.delta = delta;
    }

    private void rewind() {
        time = 0;
        leftOver = 0;
        cycle = 0;
    }

    private void advance(double delta) {
        SlotWork.check(cancelled);
        Births births = settings.births();
        queue(delta);
        double before = time;
        time += delta;
        if (time > births.lifetime()) {
            time %= births.lifetime();
            cycle++;
            emitting &= !births.oneShot();
        }
        double spacing = 1.0 - births.explosiveness();
        double firstDue = BirthTimes.firstDue(births, before / births.lifetime(), time / births.lifetime());
        double lastDue = BirthTimes.lastDue(births, before / births.lifetime(), time / births.lifetime());
        boolean anyMoved = false;
        for (int slot = 0; slot < slots.length; slot++) {
            CpuParticle particle = slots[slot];
            double since =
                    delta > 0 && slot >= firstDue && slot <= lastDue ? sinceBirthOf(slot, before) : BirthTimes.NOT_BORN;
            // One whose life chance has cut short is born again at once, and flies the same way.
            if (since >= 0 || particle.age * spacing > particle.life) {
                particle.alive = false;
                if (emitting) {
                    particle.bear(settings, heading, place, seed + 2 * slot + cycle, own, shared);
                    particle.move(since >= 0 && births.fractionalDelta() ? since : delta);
                    particle.nextStep = waiting;
                    anyMoved = true;
                }
            } else if (particle.alive) {
                particle.alive = particle.age <= particle.life;
                particle.age += particle.alive ? delta : 0;
                anyMoved = true;
            }
        }
        emitting &= cycle < lastCycle;
        active &= anyMoved || time < 1e-5;
    }

    private double sinceBirthOf(int slot, double before) {
        Births births = settings.births();
        double turn = (double) slot / slots.length;
        double slip = BirthTimes.slip(births, slot, cycle, turn >= time / births.lifetime());
        double moment = (turn + slip / slots.length) * (1.0 - births.explosiveness()) * births.lifetime();
        return BirthTimes.since(moment, before, time, births.lifetime(), cycle < lastCycle);
    }
}
