package juicebench.scenes.playback;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import juicebench.scenes.contract.Cue;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.contract.Take;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Target;

/** A simulation at a tick. It records the user's input, so that it can reach any earlier tick again from the seed. */
public final class Playhead implements AutoCloseable {
    private final DemoScene scene;
    private final Assets assets;
    private final Tape tape;
    private Values values;
    private long seed;
    private Simulation simulation;
    private int tick;
    // Set when the values changed on the way here, so that a replay would come out differently.
    private boolean provisional;

    public Playhead(Shot shot, Assets assets) {
        this(shot, assets, new Tape(shot.take()));
    }

    Playhead(Shot shot, Assets assets, Tape tape) {
        this.assets = assets;
        this.tape = tape;
        scene = shot.scene();
        values = shot.values();
        seed = shot.seed();
        simulation = scene.start(seed, values, assets);
    }

    /** Its take includes what the user has played. */
    public Shot shot() {
        return new Shot(scene, values, seed, tape.take());
    }

    /** How many steps have been taken. */
    public int tick() {
        return tick;
    }

    public boolean userHasControls() {
        return tape.isRecording();
    }

    /** One step of the take, or of what the user did in its place. */
    public void step() {
        simulation.step(tape.inputAt(tick, simulation), values);
        tick++;
    }

    /**
     * One step in front of the user. A take that loops does so until their first input takes it over.
     *
     * @return the step's sounds
     */
    public Set<Cue> play(Input live) {
        if (tape.isRecording() || takesOver(live)) {
            tape.record(tick, live);
        } else if (hasEnded(tape.take())) {
            rewind();
        }
        return playOn();
    }

    /** One step with its sounds, which heeds neither the user nor the take's end. */
    Set<Cue> playOn() {
        step();
        return simulation.cues();
    }

    /** Applies from the next step on, and the next seek replays with it. The take stays as it is. */
    public void edit(Shot edited) {
        provisional |= !edited.values().equals(values) || edited.seed() != seed;
        values = edited.values();
        seed = edited.seed();
    }

    /** Also hands the controls back to the take. */
    public void seek(int target) {
        tape.stop();
        seek(target, () -> false);
    }

    /** Steps to {@code target} without drawing, from the seed if need be. It asks before each step whether to stop. */
    void seek(int target, BooleanSupplier stop) {
        if (target < tick || provisional) {
            rewind();
        }
        while (tick < target && !stop.getAsBoolean()) {
            step();
        }
    }

    public void rewind() {
        Simulation fresh = scene.start(seed, values, assets);
        simulation.close();
        simulation = fresh;
        tick = 0;
        provisional = false;
    }

    /** The frame, which is valid until the painter next paints. */
    public Target draw(Painter painter) {
        Vec size = size();
        return painter.paint((int) size.x(), (int) size.y(), () -> drawOn(painter));
    }

    /** As a part of what the painter is painting. */
    public void drawOn(Painter painter) {
        simulation.draw(painter, values);
    }

    /** The frame's width and height. */
    public Vec size() {
        return simulation
                .size(values)
                .orElseGet(() -> new Vec(scene.about().width(), scene.about().height()));
    }

    public Map<String, Double> probes() {
        Map<String, Double> probes = new LinkedHashMap<>();
        simulation.probe(values, probes::put);
        return probes;
    }

    public Guides guides() {
        return simulation.guides(values);
    }

    /** A pointer that only crosses the scene must not cut the user's own take short. */
    private boolean takesOver(Input live) {
        return tape.holdsUserInput() ? !live.isIdle() : scene.takesOver(live, values);
    }

    private boolean hasEnded(Take take) {
        return take.loops() && (tick >= take.length() || take.pilot().hasFinished(simulation));
    }

    @Override
    public void close() {
        simulation.close();
    }
}
