package juicebench.app.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.engine.LiveFrame;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Spelling;
import juicebench.app.preset.TakeStore;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.Shot;

/** Which take is on the timeline, and the last few that the user played in each scene. */
final class Takes implements AutoCloseable {
    private static final int MOST_KEPT = 8;

    /** What to call the take on the timeline. */
    final StringProperty caption = new SimpleStringProperty("");

    final BooleanProperty recording = new SimpleBooleanProperty();
    /** Whether the timeline holds a take of the user's that the preset does not. */
    final BooleanProperty unsaved = new SimpleBooleanProperty();

    private final Workbench bench;
    private final TakeStore store;
    private final Map<Scene, List<Take>> played = new HashMap<>();
    private Take current;
    private List<Integer> newestPerformance = List.of();
    private Optional<Shot> unstored = Optional.empty();

    Takes(Workbench bench, Viewport viewport) {
        this.bench = bench;
        store = new TakeStore(bench.home(), bench.notices()::warn);
        current = bench.tuning().current().take();
        viewport.onFrame(this::follow);
        // Until the new scene's first frame, the take would still be the old one's.
        bench.scene()
                .addListener((property, before, now) ->
                        current = bench.tuning().current().take());
        bench.onChange(this::describe);
        bench.playing.addListener((property, before, now) -> store());
    }

    Take current() {
        return current;
    }

    Optional<Take> unsavedTake() {
        return Optional.of(current).filter(take -> unsaved.get());
    }

    /** The demonstrations, the preset's saved take, and the user's recent ones. */
    void fillWithChoices(List<MenuItem> menu, MenuItems items) {
        EditHistory tuning = bench.tuning();
        menu.clear();
        for (Take take : bench.scene().get().takes()) {
            menu.add(items.option(Widgets.title(take.name()), take.equals(current), () -> {
                tuning.edit("take", tuning.current().demonstrating(take));
                play(take);
            }));
        }
        List<MenuItem> own = new ArrayList<>();
        Take saved = tuning.draft().saved().take();
        if (Recording.in(saved).isPresent()) {
            own.add(items.option("Saved take" + lengthOf(saved), saved.equals(current), () -> {
                tuning.edit("take", tuning.current().playing(saved));
                play(saved);
            }));
        }
        List<Take> recent = playedIn(bench.scene().get());
        for (int age = 0; age < recent.size(); age++) {
            Take take = recent.get(age);
            String name = age == 0 ? "Your last take" : age == 1 ? "The one before" : age + " takes before";
            if (!take.equals(saved)) {
                own.add(items.option(name + lengthOf(take), take.equals(current), () -> playOwn(take)));
            }
        }
        if (!own.isEmpty()) {
            menu.add(new SeparatorMenuItem());
            menu.addAll(own);
        }
    }

    private void playOwn(Take take) {
        EditHistory tuning = bench.tuning();
        Take leadIn = Recording.builtInOf(take);
        if (!leadIn.equals(Recording.builtInOf(tuning.current().take()))) {
            tuning.edit("take", tuning.current().demonstrating(leadIn));
        }
        play(take);
    }

    private void play(Take take) {
        bench.cue(take);
        bench.playing.set(true);
    }

    private void follow(LiveFrame frame) {
        List<Integer> performance = List.of(frame.cast().cue(), frame.takeovers());
        boolean another = !performance.equals(newestPerformance);
        if (another || !frame.userHasControls()) {
            store();
        }
        Take take = frame.shot().take();
        if (frame.takeovers() > 0 && Recording.in(take).isPresent() && !take.equals(current)) {
            List<Take> recent = playedIn(frame.shot().scene());
            if (!another) {
                recent.remove(0);
            }
            recent.add(0, take);
            recent.subList(Math.min(recent.size(), MOST_KEPT), recent.size()).clear();
            newestPerformance = performance;
            unstored = Optional.of(frame.shot());
        }
        if (frame.shot().scene().equals(bench.scene().get())) {
            current = take;
            recording.set(frame.userHasControls());
            describe();
        }
    }

    private void describe() {
        boolean own = Recording.in(current).isPresent();
        unsaved.set(own && !current.equals(bench.tuning().draft().saved().take()));
        if (recording.get()) {
            caption.set("Recording");
        } else if (own) {
            caption.set(unsaved.get() ? "Your take" : "Saved take");
        } else {
            caption.set("Demo: " + Widgets.title(current.name()));
        }
    }

    private List<Take> playedIn(Scene scene) {
        return played.computeIfAbsent(
                scene, unused -> new ArrayList<>(store.load(scene).stream().toList()));
    }

    private void store() {
        unstored.ifPresent(store::keep);
        unstored = Optional.empty();
    }

    private static String lengthOf(Take take) {
        return " (" + Spelling.seconds(take.length()) + ")";
    }

    @Override
    public void close() {
        store();
        store.close();
    }
}
