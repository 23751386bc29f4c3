package juicebench.app.workspace.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.app.engine.LiveFrame;
import juicebench.app.preset.Spelling;
import juicebench.app.preset.TakeStore;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;

/** Which take is on the timeline, and the last few that the user played in each scene. */
public final class Takes implements AutoCloseable {
    private static final int MOST_KEPT = 8;

    /** A take that the user can pick. */
    public record Choice(String name, boolean isCurrent, Runnable play) {}

    private final Settable<String> caption = new Settable<>("");
    private final Settable<Boolean> recording = new Settable<>(false);
    private final Settable<Boolean> unsaved = new Settable<>(false);
    private final OpenDocuments documents;
    private final Playback playback;
    private final TakeStore store;
    private final Map<Scene, List<Take>> played = new HashMap<>();
    private Take current;
    private List<Integer> newestPerformance = List.of();
    private Optional<Document> unstored = Optional.empty();

    public Takes(OpenDocuments documents, Playback playback, TakeStore store) {
        this.documents = documents;
        this.playback = playback;
        this.store = store;
        current = documents.current().take();
        playback.onFrame(this::follow);
        // Until the new scene's first frame, the take would still be the old one's.
        documents.scene().listen(() -> {
            current = documents.current().take();
            describe();
        });
        documents.watch(history -> history.draft().saved().take()).listen(this::describe);
        playback.playing.listen(this::store);
        describe();
    }

    /** What to call the take on the timeline. */
    public Watched<String> caption() {
        return caption;
    }

    public Watched<Boolean> recording() {
        return recording;
    }

    /** Whether the timeline holds a take of the user's that the preset does not. */
    public Watched<Boolean> unsaved() {
        return unsaved;
    }

    public Watched<Boolean> hasChoice() {
        return documents
                .scene()
                .map(scene ->
                        scene.takes().size() > 1 || scene.as(HasControls.class).isPresent());
    }

    public Take current() {
        return current;
    }

    public Optional<Take> unsavedTake() {
        return Optional.of(current).filter(take -> unsaved.get());
    }

    public List<Choice> demonstrations() {
        return documents.scene().get().takes().stream()
                .map(take -> new Choice(Spelling.title(take.name()), take.equals(current), () -> {
                    edit(documents.current().demonstrating(take));
                    playback.start(take);
                }))
                .toList();
    }

    /** The preset's saved take, and the user's recent ones. */
    public List<Choice> own() {
        List<Choice> own = new ArrayList<>();
        Take saved = documents.draft().saved().take();
        if (Recording.in(saved).isPresent()) {
            own.add(new Choice("Saved take" + lengthOf(saved), saved.equals(current), () -> {
                edit(documents.current().playing(saved));
                playback.start(saved);
            }));
        }
        List<Take> recent = playedIn(documents.scene().get());
        for (int age = 0; age < recent.size(); age++) {
            Take take = recent.get(age);
            String name = age == 0 ? "Your last take" : age == 1 ? "The one before" : age + " takes before";
            if (!take.equals(saved)) {
                own.add(new Choice(name + lengthOf(take), take.equals(current), () -> playOwn(take)));
            }
        }
        return own;
    }

    /** Makes the one that is playing the document's. */
    public void adopt(Take take) {
        Document adopted = documents.current().withTake(take);
        playback.expect(adopted);
        edit(adopted);
    }

    private void playOwn(Take take) {
        Take leadIn = Recording.builtInOf(take);
        if (!leadIn.equals(Recording.builtInOf(documents.current().take()))) {
            edit(documents.current().demonstrating(leadIn));
        }
        playback.start(take);
    }

    private void edit(Document edited) {
        documents.history().edit("take", edited);
    }

    private void follow(LiveFrame frame) {
        List<Integer> performance = List.of(frame.lineup().start(), frame.takeovers());
        boolean another = !performance.equals(newestPerformance);
        if (another || !frame.userHasControls()) {
            store();
        }
        Take take = frame.document().take();
        if (frame.takeovers() > 0 && Recording.in(take).isPresent() && !take.equals(current)) {
            List<Take> recent = playedIn(frame.document().scene());
            if (!another) {
                recent.remove(0);
            }
            recent.add(0, take);
            recent.subList(Math.min(recent.size(), MOST_KEPT), recent.size()).clear();
            newestPerformance = performance;
            unstored = Optional.of(frame.document());
        }
        if (frame.document().scene().equals(documents.scene().get())) {
            current = take;
            recording.set(frame.userHasControls());
            describe();
        }
    }

    private void describe() {
        boolean own = Recording.in(current).isPresent();
        unsaved.set(own && !current.equals(documents.draft().saved().take()));
        if (recording.get()) {
            caption.set("Recording");
        } else if (own) {
            caption.set(unsaved.get() ? "Your take" : "Saved take");
        } else {
            caption.set("Demo: " + Spelling.title(current.name()));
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
