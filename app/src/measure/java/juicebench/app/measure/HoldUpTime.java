package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.model.Effects;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableRunnable;

/** Times Undo and a scene switch in the real window, each while a frame is under way with values at their limits. */
final class HoldUpTime {

    private static final int MILLIS_IN_A_SWEEP = 300;
    // Just after a stack's first event.
    private static final int SWEPT_TICK = 40;
    private static final int SOUGHT_TICK = 360;
    private static final int MOST_SECONDS = 120;

    /** {@code busy} is the processor time of all the program's threads, which other programs hardly change. */
    private record Wait(long millis, long busy) {

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%4d ms (%4d busy)", millis, busy);
        }
    }

    private final Workspace workspace;
    private final MainWindow window;
    private final Path game;
    private final BlockingQueue<Document> shown = new LinkedBlockingQueue<>();

    HoldUpTime(MainWindow window, Path game) {
        this.window = window;
        this.game = game;
        workspace = window.workspace();
        workspace.playback.onFrame(frame -> shown.add(frame.lineup().lead()));
    }

    void reportWorstCases() throws Exception {
        // A first visit has costs of its own, which --response measures.
        for (Scene scene : Catalogue.SCENES) {
            open(scene);
        }
        List<Wait> all = new ArrayList<>();
        Path picture = LargestPictures.writeDisc(Files.createDirectories(game).resolve("big.png"));
        for (LimitCases.Case each : LimitCases.worst(picture)) {
            open(
                    each.target().contains(".")
                            ? write(each.target())
                            : Catalogue.find(each.target()).orElseThrow());
            all.addAll(report(each));
        }
        System.out.printf(
                Locale.ROOT, "the longest wait: %s%n", Collections.max(all, Comparator.comparingLong(Wait::millis)));
    }

    /** Every number at each of its limits, and those that multiply together. Each is undone while paused. */
    void sweep(List<Scene> scenes) throws Exception {
        for (Scene scene : scenes) {
            open(scene);
            WindowThread.onFx(() -> workspace.timeline.scrubTo(SWEPT_TICK));
            sweep(scene.id(), "");
            if (scene instanceof HasEffects) {
                sweepOtherEffects();
            }
        }
    }

    private void sweepOtherEffects() throws InterruptedException {
        List<String> had = WindowThread.onFx(() -> workspace.stack.effects().stream()
                .flatMap(each -> each.effect().stream())
                .map(kind -> kind.about().type())
                .toList());
        for (Effect kind : Effects.ALL) {
            EffectChoice choice = kind.choices().get(0);
            if (!had.contains(kind.about().type()) && !choice.needsFile()) {
                untilShown(() -> workspace.notices.attempt(() -> workspace.stack.add(choice, Optional.empty())));
                WindowThread.onFx(() -> workspace.timeline.scrubTo(SWEPT_TICK));
                sweep(
                        kind.about().type(),
                        WindowThread.onFx(() -> workspace.stack.picked().get().orElseThrow()) + ".");
                untilShown(workspace.documents::undo);
            }
        }
    }

    private void sweep(String what, String prefix) throws InterruptedException {
        List<List<String>> all = LimitCases.sweep(current(), prefix);
        List<String> slowest = List.of();
        int heavy = 0;
        Wait longest = new Wait(0, 0);
        for (List<String> values : all) {
            edit(values);
            heavy += isShownWithin(MILLIS_IN_A_SWEEP) ? 0 : 1;
            Wait wait = untilShown(workspace.documents::undo);
            if (wait.millis() > longest.millis()) {
                longest = wait;
                slowest = values;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%-14s %d cases, %d of them undone in mid-frame; the longest Undo: %s, of %.100s%n",
                what,
                all.size(),
                heavy,
                longest,
                slowest);
    }

    private List<Wait> report(LimitCases.Case each) throws Exception {
        Scene scene = current().scene();
        Scene other = Catalogue.find(scene.id().equals("leaf-sway") ? "squirmer" : "leaf-sway")
                .orElseThrow();
        List<Wait> waits = new ArrayList<>();
        for (boolean switches : List.of(false, true)) {
            WindowThread.onFx(() -> workspace.playback.playing.set(true));
            use(each.tool(), true);
            Thread.sleep(MILLIS_IN_A_SWEEP);
            edit(each.values());
            if (each.tool() == LimitCases.With.SEEK) {
                WindowThread.onFx(() -> workspace.timeline.scrubTo(SOUGHT_TICK));
            }
            Thread.sleep(each.millis());
            waits.add(switches ? open(other) : untilShown(workspace.documents::undo));
        }
        WindowThread.onFx(() -> workspace.documents.open(scene));
        Thread.sleep(MILLIS_IN_A_SWEEP);
        waits.add(untilShown(workspace.documents::undo));
        use(each.tool(), false);
        System.out.printf(
                Locale.ROOT,
                "Undo %s, switch %s, Undo after coming back %s: %s%n",
                waits.get(0),
                waits.get(1),
                waits.get(2),
                each);
        return waits;
    }

    private void use(LimitCases.With tool, boolean on) {
        WindowThread.onFx(() -> {
            switch (tool) {
                case COMPARISON -> workspace.comparison.on.set(on);
                case VARIATIONS -> workspace.grid.on.set(on);
                case GHOSTS -> window.viewport().ghosts.set(on);
                default -> {}
            }
        });
    }

    private Scene write(String name) throws IOException {
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        Path file = Files.writeString(game.resolve(name), LimitCases.FILES.get(name));
        WindowThread.onFx(() -> workspace.notices.attempt(() -> workspace.documents.open(OpenRequest.ofFile(file))));
        return current().scene();
    }

    private Wait open(Scene scene) throws InterruptedException {
        return untilShown(() -> {
            workspace.documents.open(scene);
            workspace.playback.engine().redraw();
        });
    }

    private void edit(List<String> values) {
        WindowThread.onFx(() -> {
            shown.clear();
            workspace.documents.history().edit("limits", LimitCases.with(workspace.documents.current(), values));
        });
    }

    private Wait untilShown(FailableRunnable<IOException> action) throws InterruptedException {
        long busyBefore = busyMillis();
        long start = System.nanoTime();
        WindowThread.onFx(() -> {
            shown.clear();
            Failable.run(action);
        });
        if (!isShownWithin(TimeUnit.SECONDS.toMillis(MOST_SECONDS))) {
            throw new IllegalStateException("No frame came in " + MOST_SECONDS + " s");
        }
        return new Wait(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), busyMillis() - busyBefore);
    }

    private static long busyMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** Whether the window gets a frame of the open document. */
    private boolean isShownWithin(long millis) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        Document wanted = current();
        while (true) {
            Document seen = shown.poll(end - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (seen == null
                    || (seen.scene().equals(wanted.scene())
                            && seen.differences(wanted).isEmpty())) {
                return seen != null;
            }
        }
    }

    private Document current() {
        return WindowThread.onFx(() -> workspace.documents.current());
    }
}
