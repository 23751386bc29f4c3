package juicebench.scenes.playback;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Target;

/** A simulation at a tick. It records the user's input, so that it can reach any earlier tick again from the seed. */
public final class Playhead implements AutoCloseable {
    private final Scene scene;
    private final Assets assets;
    private final SharedInput sharedInput;
    private Values values;
    private long seed;
    private Simulation simulation;
    private int tick;
    // Set when the values changed on the way here, so that a replay would come out differently.
    private boolean provisional;

    public Playhead(Shot shot, Assets assets) {
        this(shot, assets, new SharedInput(shot.take()));
    }

    Playhead(Shot shot, Assets assets, SharedInput sharedInput) {
        this.assets = assets;
        this.sharedInput = sharedInput;
        scene = shot.scene();
        values = shot.values();
        seed = shot.seed();
        simulation = scene.start(seed, values, assets);
    }

    /** Its take includes what the user has played. */
    public Shot shot() {
        return new Shot(scene, values, seed, sharedInput.take());
    }

    /** How many steps have been taken. */
    public int tick() {
        return tick;
    }

    public boolean userHasControls() {
        return sharedInput.isRecording();
    }

    /** One step of the take, or of what the user did in its place. */
    public void step() {
        simulation.step(sharedInput.inputAt(tick, simulation), values);
        tick++;
    }

    /**
     * One step in front of the user. A take that loops does so until their first input takes it over.
     *
     * @return the step's sounds
     */
    public Set<Sound> play(Input live) {
        if (sharedInput.isRecording() || takesOver(live)) {
            sharedInput.record(tick, live);
        } else if (hasEnded(sharedInput.take())) {
            rewind();
        }
        return playOn();
    }

    /** One step with its sounds, which heeds neither the user nor the take's end. */
    Set<Sound> playOn() {
        step();
        return simulation.sounds();
    }

    /** Applies from the next step on, and the next seek replays with it. The take stays as it is. */
    public void edit(Shot edited) {
        provisional |= !edited.values().equals(values) || edited.seed() != seed;
        values = edited.values();
        seed = edited.seed();
    }

    /** Also hands the controls back to the take. */
    public void seek(int target) {
        sharedInput.stop();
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
    public Target draw(Canvas canvas) {
        Vec size = size();
        return canvas.paint((int) size.x(), (int) size.y(), () -> drawOn(canvas));
    }

    /** As a part of what the painter is painting. */
    public void drawOn(Canvas canvas) {
        simulation.draw(canvas, values);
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
        return sharedInput.holdsUserInput() ? !live.isIdle() : scene.takesOver(live, values);
    }

    private boolean hasEnded(Take take) {
        return take.loops() && (tick >= take.length() || take.pilot().hasFinished(simulation));
    }

    @Override
    public void close() {
        simulation.close();
    }
}
