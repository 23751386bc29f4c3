package juicebench.effects.particles;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import juicebench.effects.particles.ParticleSettings.Births;
import juicebench.effects.particles.ParticleSettings.Order;

/**
 * Godot's GPUParticles2D with a ParticleProcessMaterial, as the Compatibility renderer plays it. A particle depends on
 * nothing before its birth. So steps wait until it is drawn, and those of more than a lifetime ago are never taken.
 */
public final class GpuParticles implements ParticleEmitter {
    private static final double LONGER_THAN_A_LIFE = 1.01;
    // The lifetimes for which it runs on after it has stopped.
    private static final double RUN_OUT = 1.2;
    // The renderer sorts the newest to the back in a copy, which is this many frames old.
    private static final int FRAMES_TO_SORT = 2;
    // It holds only what it is working on.
    private static final ThreadLocal<GpuMotion> MOTION = ThreadLocal.withInitial(GpuMotion::new);

    private final SlotWork work = this::catchUp;
    private final Deque<GpuStep> waiting = new ArrayDeque<>();
    private final Deque<GpuStep> spare = new ArrayDeque<>();
    private final Triple velocity = new Triple();
    private final double startTime;
    private final CurlCache cache;
    private ParticleSettings settings;
    private Place place = Place.ORIGIN;
    private Place lastPlace = Place.ORIGIN;
    private GpuParticle[] slots = {};
    private GpuStep[] inOrder = {};
    private double waitingShare;
    private boolean allGone;
    private BooleanSupplier cancelled = () -> false;
    private int seed;
    private boolean emitting;
    private boolean over = true;
    private double idle;
    private double phase;
    private double leftOver;
    private double time;
    private long frames;
    private long steps;
    private int cacheStart;
    private int cycle;
    private int lastCycle = Integer.MAX_VALUE;

    /** It waits to be started. {@code startTime} is the game's TIME whenever it is, which turbulence drifts with. */
    public GpuParticles(ParticleSettings settings, double startTime) {
        this(settings, startTime, CurlCache.NONE);
    }

    /** With a cache, it gives the same particles, and gives them sooner where an earlier run's took the same paths. */
    public GpuParticles(ParticleSettings settings, double startTime, CurlCache cache) {
        this.cache = cache;
        this.settings = settings;
        this.startTime = startTime;
        use(settings, place);
    }

    @Override
    public void use(ParticleSettings other, Place where) {
        settings = other;
        place = where;
        if (slots.length != other.births().amount()) {
            slots = new GpuParticle[other.births().amount()];
            Arrays.setAll(slots, slot -> new GpuParticle());
            rewind();
        }
    }

    @Override
    public void restart(int newSeed) {
        seed = newSeed;
        cacheStart = settings.steering().turbulence().enabled() ? hashOfPaths() : 0;
        lastCycle = Integer.MAX_VALUE;
        leftOver = 0;
        frames = 0;
        time = startTime;
        lastPlace = place;
        over = true;
        emitting = true;
        rewind();
    }

    @Override
    public void setEmitting(boolean on) {
        emitting = on;
    }

    @Override
    public void stopAfter(int cycles) {
        lastCycle = cycles;
    }

    @Override
    public void step(double seconds) {
        if (frames++ < FRAMES_TO_SORT && settings.look().order() == Order.NEWEST_FIRST) {
            return;
        }
        Births births = settings.births();
        double delta = (float) seconds;
        time += seconds;
        if (emitting && over) {
            rewind();
            velocity.set(0, 0, 0);
        }
        idle = emitting ? 0 : idle + births.speed() * delta;
        over = !emitting && (over || idle > RUN_OUT * births.lifetime());
        if (over) {
            return;
        }
        double length = births.stepLength();
        for (double left = hasBegun() || births.preprocess() == 0 ? -1 : births.preprocess();
                left >= 0;
                left -= length) {
            queue(length);
        }
        if (births.fixedFps() == 0) {
            queue(delta * births.speed());
        } else {
            leftOver += (delta > 0 ? Math.min(delta, 0.1) : 0.001) * births.speed();
            for (; leftOver >= length; leftOver -= length) {
                queue(length);
            }
        }
        // Godot measures it before the game moves the node, so it is a frame late.
        velocity.set(place.x() - lastPlace.x(), place.y() - lastPlace.y(), 0).scale(delta > 0 ? 1 / delta : 0);
        lastPlace = place;
    }

    @Override
    public void cancelWhen(BooleanSupplier question) {
        cancelled = question;
    }

    @Override
    public boolean hasBegun() {
        return steps > 0;
    }

    @Override
    public boolean isOver() {
        return over && !emitting;
    }

    @Override
    public int count() {
        catchUp();
        int count = 0;
        for (GpuParticle particle : slots) {
            count += particle.alive ? 1 : 0;
        }
        return over || allGone ? 0 : count;
    }

    @Override
    public void addTo(ParticleFrame frame) {
        catchUp();
        Order order = settings.look().order();
        int newest = Math.min((int) (slots.length * phase), slots.length - 1);
        double glide = settings.births().interpolates() ? leftOver : 0;
        frame.makeRoomFor(slots.length);
        for (int turn = 0; turn < slots.length && !over && !allGone; turn++) {
            int slot = order == Order.INDEX
                    ? turn
                    : Math.floorMod(order == Order.OLDEST_FIRST ? newest + 1 + turn : newest - turn, slots.length);
            if (slots[slot].alive) {
                slots[slot].addTo(frame, turn, settings, glide);
            }
        }
    }

    /** Of what decides them, so that emitters keep apart in the cache and another look finds its entries again. */
    private int hashOfPaths() {
        return ParticleDraws.hash(Objects.hash(
                seed, settings.births(), settings.shape(), settings.launch(), settings.forces(), settings.steering()));
    }

    private void catchUp() {
        if (!waiting.isEmpty()) {
            inOrder = waiting.toArray(inOrder);
            work.doAll(slots.length, waiting.size(), cancelled);
            allGone = false;
            dropWaiting();
        }
    }

    /** A particle takes all its steps before the next one does, so that it and the field around it stay at hand. */
    private void catchUp(int from, int to) {
        GpuMotion motion = MOTION.get();
        int count = waiting.size();
        for (int slot = from; slot < to; slot++) {
            slots[slot].alive &= !allGone;
            for (int step = 0; step < count; step++) {
                motion.step(slots[slot], slot, seed, inOrder[step]);
            }
        }
    }

    private void rewind() {
        dropWaiting();
        allGone = true;
        phase = 0;
        cycle = 0;
        steps = 0;
    }

    private void queue(double delta) {
        SlotWork.check(cancelled);
        double next = (phase + delta / settings.births().lifetime()) % 1;
        if (hasBegun() && next < phase) {
            cycle++;
            emitting &= !settings.births().oneShot();
        }
        GpuStep step = spare.isEmpty() ? new GpuStep(settings, cache) : spare.pop();
        step.settings = settings;
        step.place = settings.births().local() ? Place.ORIGIN : place;
        step.emitterVelocity.set(velocity);
        step.delta = (float) delta;
        step.time = (float) (time % 3600);
        step.before = (float) phase;
        step.now = (float) next;
        step.firstDue = BirthTimes.firstDue(settings.births(), step.before, step.now);
        step.lastDue = BirthTimes.lastDue(settings.births(), step.before, step.now);
        step.cycle = cycle;
        step.number = steps++;
        step.cacheStart = cacheStart;
        step.emitting = emitting;
        step.anotherCycle = cycle < lastCycle;
        emitting &= step.anotherCycle;
        phase = next;

        waiting.add(step);
        waitingShare += step.share();
        while (waitingShare - waiting.element().share() > LONGER_THAN_A_LIFE) {
            removeOldest();
            allGone = true;
        }
        if (waiting.size() > SlotWork.MOST_WAITING) {
            catchUp();
        }
    }

    private void dropWaiting() {
        while (!waiting.isEmpty()) {
            removeOldest();
        }
    }

    private void removeOldest() {
        GpuStep step = waiting.remove();
        waitingShare = waiting.isEmpty() ? 0 : waitingShare - step.share();
        spare.push(step);
    }
}
