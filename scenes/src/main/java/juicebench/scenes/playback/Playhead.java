package juicebench.scenes.playback;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.PrefersParts;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.Cancellation;
import org.jspecify.annotations.Nullable;

/** A simulation at a tick. It records the user's input, so that it can reach any earlier tick again from the seed. */
public final class Playhead implements AutoCloseable {

    private final Assets assets;
    private final SharedInput sharedInput;
    private Document document;
    // Started when it is first needed, since a start may be slow and must then be part of work that can be given up.
    private @Nullable Simulation simulation;
    private int tick;
    // Set when the values changed on the way here, so that a replay would come out differently.
    private boolean provisional;

    public Playhead(Document document, Assets assets) {
        this(document, assets, new SharedInput(document.take()));
        simulation();
    }

    Playhead(Document document, Assets assets, SharedInput sharedInput) {
        this.assets = assets;
        this.sharedInput = sharedInput;
        this.document = document;
    }

    /** Its take includes what the user has played. */
    public Document document() {
        return document.withTake(sharedInput.take());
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
        try {
            simulation().step(sharedInput.inputAt(tick, simulation()), document);
        } catch (Cancellation.BetweenParts withinTheStep) {
            throw new CancellationException("A step is half taken");
        }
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
        return simulation().sounds();
    }

    /** Applies from the next step on, and the next seek replays with it. The take stays as it is. */
    public void edit(Document edited) {
        provisional |= !edited.parts().equals(document.parts())
                || !edited.arrangement().equals(document.arrangement())
                || edited.seed() != document.seed();
        document = edited;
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
        close();
        tick = 0;
        provisional = false;
    }

    /** The frame, which is valid until the canvas next paints. */
    public Target draw(Canvas canvas) {
        Vec size = size();
        return canvas.paint((int) size.x(), (int) size.y(), () -> drawOn(canvas));
    }

    /** Whether a view is better off with {@link #drawPart}. */
    public boolean prefersParts() {
        return simulation() instanceof PrefersParts || Canvas.isOutsize(size());
    }

    /** What {@link #draw} would have in these of its pixels, unless the canvas then {@link Canvas#needsWholeFrame}. */
    public Target drawPart(Canvas canvas, Box part) {
        return canvas.paintPart(size(), part, () -> drawOn(canvas));
    }

    /** As a part of what the canvas is painting. */
    public void drawOn(Canvas canvas) {
        simulation().draw(canvas, document);
    }

    /** The frame's width and height. */
    public Vec size() {
        return simulation()
                .size(document)
                .orElseGet(() -> new Vec(
                        document.scene().about().width(),
                        document.scene().about().height()));
    }

    public Map<String, Double> probes() {
        Map<String, Double> probes = new LinkedHashMap<>();
        simulation().probe(document, probes::put);
        return probes;
    }

    public Guides guides() {
        return simulation().guides(document);
    }

    /** A pointer that only crosses the scene must not cut the user's own take short. */
    private boolean takesOver(Input live) {
        return sharedInput.holdsUserInput()
                ? !live.isIdle()
                : document.scene()
                        .as(HasControls.class)
                        .map(scene -> scene.takesOver(live, document))
                        .orElse(!live.isIdle());
    }

    private Simulation simulation() {
        if (simulation == null) {
            Cancellation.check();
            simulation = document.scene().start(document, assets);
        }
        return simulation;
    }

    private boolean hasEnded(Take take) {
        return take.loops()
                && (tick >= document.scene().lengthOf(take, document)
                        || take.pilot().hasFinished(simulation()));
    }

    @Override
    public void close() {
        if (simulation != null) {
            simulation.close();
            simulation = null;
        }
    }
}
