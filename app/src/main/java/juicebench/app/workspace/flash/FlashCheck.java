package juicebench.app.workspace.flash;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.Threads;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.app.preset.Draft;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Debounce;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.context.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Checks the timeline for flashes, on a thread of its own. That takes as much work as playing it, so it runs only while
 * the user asks for it, after an edit to a small stack, or once the screen has seemed to flash.
 */
public final class FlashCheck implements AutoCloseable {
    public static final int MOST_TICKS = 20 * Simulation.TICKS_PER_SECOND;

    private static final int SECOND = Simulation.TICKS_PER_SECOND;

    private static final int SPOT_CHECK_TICKS = 2 * SECOND;
    // Ten seconds of the usual stage, which take a core about two.
    private static final double MOST_PIXELS_UNASKED = 320.0 * 180 * 10 * SECOND;
    private static final int MOST_DOUBLINGS = 4;
    private static final long SETTLING_MILLIS = 400;

    /** While it is on, each edit is checked, and a stack's rates are worked out. */
    public final Settable<Boolean> asked = new Settable<>(false);

    private final Settable<FlashFindings> findings = new Settable<>(FlashFindings.NONE);
    private final Settable<OptionalDouble> progress = new Settable<>(OptionalDouble.empty());
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("flashes"));
    private final AtomicInteger newest = new AtomicInteger();
    private final BitSet checkedTicks = new BitSet();
    private final OpenDocuments documents;
    private final Timeline timeline;
    private final OwnPictures pictures;
    private final Notices notices;
    private final Debounce settling;
    private @Nullable Document played;
    private Vec frameSize = Vec.ZERO;
    private List<Object> run = List.of();
    private boolean busy;
    private int spotChecks;
    private int framesToWait;
    // So that the mark comes back after an edit that has not mended it, also while paused.
    private boolean wasPast;

    public FlashCheck(
            OpenDocuments documents,
            Playback playback,
            Timeline timeline,
            ScreenWatch watch,
            OwnPictures pictures,
            Notices notices) {
        this.documents = documents;
        this.timeline = timeline;
        this.pictures = pictures;
        this.notices = notices;
        settling = new Debounce(notices.windowThread(), SETTLING_MILLIS);
        findings.onChange(now -> wasPast = now.equals(FlashFindings.NONE) ? wasPast : now.isPastThresholds());
        asked.listen(() -> {
            if (asked.get()) {
                checkTimeline();
            } else if (!wasPast) {
                cancel();
            }
        });
        pictures.changes().listen(this::outdate);
        playback.onFrame(frame -> follow(frame, watch));
    }

    public Watched<FlashFindings> findings() {
        return findings;
    }

    /** From 0 to 1, while the timeline is being checked. */
    public Watched<OptionalDouble> progress() {
        return progress;
    }

    /** With what the user has played since the last time. */
    public void checkTimeline() {
        int span = timeline.span().get();
        int from = Math.max(0, Math.min(timeline.position().get() - MOST_TICKS / 2, span - MOST_TICKS));
        start(
                from,
                Math.min(span, from + MOST_TICKS),
                asked.get() ? FlashJob.Depth.CAUSE_AND_RATES : FlashJob.Depth.CAUSE);
    }

    private void follow(LiveFrame frame, ScreenWatch watch) {
        wasPast &= played != null && played.scene().equals(frame.document().scene());
        played = frame.document();
        frameSize = frame.size();
        List<Object> now = List.of(frame.lineup().lead(), frame.takeovers());
        if (!now.equals(run)) {
            run = now;
            outdate();
        } else if (!busy
                && frame.tick() <= Recording.LIMIT
                && !checkedTicks.get(frame.tick())
                // One mark is warning enough, and a strobe that goes on must not keep a core busy.
                && !findings.get().isPastThresholds()
                && --framesToWait < 0
                && watch.hasSeen(FlashMeter.TOO_MANY_TRANSITIONS)) {
            // Nor must a scene that keeps raising false alarms, as fast motion does where frames are dropped.
            framesToWait = SPOT_CHECK_TICKS << Math.min(MOST_DOUBLINGS, spotChecks++);
            start(Math.max(0, frame.tick() - SPOT_CHECK_TICKS), frame.tick() + SECOND, FlashJob.Depth.SPOT);
        }
    }

    private void outdate() {
        cancel();
        checkedTicks.clear();
        spotChecks = 0;
        framesToWait = 0;
        findings.set(FlashFindings.NONE);
        // No spot check starts in the middle of a drag.
        busy = true;
        settling.schedule(() -> {
            busy = false;
            if (asked.get() || wasPast) {
                checkTimeline();
            } else if (isSmallStackOfTheUsers()) {
                start(0, timeline.span().get(), FlashJob.Depth.SPOT);
            }
        });
    }

    /** The factory's are known to pass. */
    private boolean isSmallStackOfTheUsers() {
        Draft draft = documents.draft();
        return draft.current().scene() instanceof HasEffects
                && (draft.differs() || !(draft.source() instanceof PresetRef.Factory))
                && frameSize.x() * frameSize.y() * timeline.span().get() <= MOST_PIXELS_UNASKED;
    }

    private void cancel() {
        newest.incrementAndGet();
        settling.cancel();
        busy = false;
        progress.set(OptionalDouble.empty());
    }

    private void start(int from, int to, FlashJob.Depth depth) {
        if (played == null || worker.isShutdown()) {
            return;
        }
        cancel();
        busy = true;
        int mine = newest.get();
        BooleanSupplier outdated = () -> newest.get() != mine;
        Executor unlessOutdated = change -> notices.windowThread().execute(() -> {
            if (!outdated.getAsBoolean()) {
                change.run();
            }
        });
        FlashJob job = new FlashJob(
                played,
                from,
                to,
                depth,
                found -> unlessOutdated.execute(() -> findings.set(found)),
                share -> unlessOutdated.execute(() -> progress.set(OptionalDouble.of(share))));
        Assets assets = new Assets(pictures.files()::find);
        notices.whenDone(
                CompletableFuture.supplyAsync(() -> Cancellation.supplyDuring(outdated, () -> job.run(assets)), worker),
                past -> unlessOutdated.execute(() -> {
                    cancel();
                    checkedTicks.set(from, to + 1);
                    if (past && depth == FlashJob.Depth.SPOT) {
                        checkTimeline();
                    }
                }));
    }

    /** It waits a moment, since the driver may crash if the program ends while a thread draws. */
    @Override
    public void close() {
        cancel();
        worker.shutdown();
        try {
            var unused = worker.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
