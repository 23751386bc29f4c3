package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import juicebench.app.store.Home;
import juicebench.app.store.Moves;
import juicebench.scenes.ability.HasWriteBack;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** One scene's draft, and its history. Edits, picking a preset, reverting and deleting can all be undone. */
public final class EditHistory {
    private static final int MOST_STEPS = 500;

    /** Takes back one change, and returns the step that would make it again. */
    private interface Step {
        Step reverse() throws IOException;
    }

    private final Home home;
    private final Runnable onChange;
    private final Deque<Step> undo = new ArrayDeque<>();
    private final Deque<Step> redo = new ArrayDeque<>();
    // Those that still hold their contents. Weakly, since steps are dropped.
    private final Set<EarlierDocument> attached = Collections.newSetFromMap(new WeakHashMap<>());
    private Draft draft;
    private boolean inGesture;
    private @Nullable String gestureKey;
    private boolean typing;
    private final Map<ShaderParams, GodotShader> codeInFiles = new LinkedHashMap<>();

    private Optional<Contents> contentsInFiles = Optional.empty();

    // A preset as it was read, and as it was last carried to other contents.
    private Optional<Map.Entry<Document, Document>> carried = Optional.empty();

    public EditHistory(Draft draft, Home home, Runnable onChange) {
        this.draft = draft;
        this.home = home;
        this.onChange = onChange;
    }

    public Draft draft() {
        return draft;
    }

    public Document current() {
        return draft.current();
    }

    /** While a button or a key is down, all edits of one value are a single step. */
    public void setGesture(boolean down) {
        inGesture = down;
        if (!down) {
            gestureKey = null;
        }
    }

    /** {@code key} names what changed. */
    public void edit(String key, Document edited) {
        if (edited.equals(current())) {
            return;
        }
        if (!key.equals(gestureKey)) {
            remember(restoring(current()));
        }
        gestureKey = inGesture ? key : null;
        show(draft.with(edited));
    }

    /** What is looked at, such as the picked node, is no step. */
    public void look(Document other) {
        show(draft.with(other));
    }

    /** One step that also changes something outside the preset, which {@code takeBack} puts as it was. */
    public void editAlongWith(Document edited, Runnable change, Runnable takeBack) {
        remember(restoring(current(), takeBack, change));
        draft = draft.with(edited);
        change.run();
        show(draft);
    }

    /** Edits to a built-in shader's copy are one step, for as long as nothing else comes between them. */
    public void editCode(ShaderParams original, GodotShader shader) {
        Document edited = current().running(original, shader, true);
        if (!edited.equals(current())) {
            if (!typing) {
                remember(restoring(current()));
            }
            typing = true;
            show(draft.with(edited));
        }
    }

    /** The code of a user's shader file. It is no edit of the preset, and stays through an undo or another preset. */
    public void useCode(ShaderParams original, GodotShader shader) {
        codeInFiles.put(original, shader);
        show(draft);
    }

    /** What a scene's files hold now. Like their code, that is no edit. */
    public void useContents(Contents contents) {
        moveOnTo(Optional.of(contents));
        if (!current().contents().equals(contentsInFiles)) {
            show(draft);
        }
    }

    /** What the open material's file holds now. Values that were left alone follow it. */
    public void useMaterial(Document stored) {
        show(new Draft(draft.source(), stored, current()));
    }

    /** One step for a write into the user's files, which has been made. {@code toggle} takes it back, and then makes it again, by turns. */
    public void applied(Document after, IORunnable toggle) {
        remember(rewriting(current(), toggle));
        moveOnTo(after.contents());
        show(withMaterialAfresh().with(after));
    }

    /** On the code and the contents that are in use. */
    public Document bound(Document preset, boolean followsDefaults) {
        Document bound = contentsInFiles.map(preset::on).orElse(preset);
        for (Map.Entry<ShaderParams, GodotShader> code : codeInFiles.entrySet()) {
            bound = bound.running(code.getKey(), code.getValue(), followsDefaults);
        }
        return bound;
    }

    public void revert() {
        switchTo(Draft.of(draft.source(), draft.refreshed().saved()));
    }

    /** For when the preset's file may have been written by other means. */
    public void compareAfresh() {
        show(draft.refreshed());
    }

    public void switchTo(Draft other) {
        if (!other.equals(draft)) {
            remember(restoring(draft));
            carried = Optional.empty();
            show(other);
        }
    }

    public void saveTo(Path file) throws IOException {
        PresetFiles.write(current(), file);
        carried = Optional.empty();
        show(Draft.of(new PresetRef.Stored(file), current()));
    }

    /** Renames the preset's file. Unsaved edits stay unsaved. */
    public void renameTo(Path file) throws IOException {
        Moves.move(storedFile(), file, StandardCopyOption.ATOMIC_MOVE);
        show(new Draft(new PresetRef.Stored(file), draft.saved(), current(), draft.overtaken()));
    }

    /** Moves the preset's file to the trash folder, and shows {@code next}. */
    public void delete(Draft next) throws IOException {
        Path file = storedFile();
        remember(moving(file, home.newBin(current().scene().id()).resolve(file.getFileName()), next)
                .reverse());
        onChange.run();
    }

    public boolean canUndo() {
        return !undo.isEmpty();
    }

    public boolean canRedo() {
        return !redo.isEmpty();
    }

    public void undo() throws IOException {
        reverse(undo, redo);
    }

    public void redo() throws IOException {
        reverse(redo, undo);
    }

    private void reverse(Deque<Step> from, Deque<Step> to) throws IOException {
        if (!from.isEmpty()) {
            gestureKey = null;
            typing = false;
            try {
                to.push(from.pop().reverse());
            } finally {
                show(draft);
            }
        }
    }

    // Only the document, so that undoing an edit does not also undo the save that followed it.
    private Step restoring(Document earlier) {
        return restoring(earlier, () -> {}, () -> {});
    }

    private Step restoring(Document document, Runnable also, Runnable alsoOnTheWayBack) {
        EarlierDocument earlier = keep(document);
        return () -> {
            Step back = restoring(current(), alsoOnTheWayBack, also);
            draft = draft.with(earlier.on(contentsInFiles));
            also.run();
            return back;
        };
    }

    private Step rewriting(Document document, IORunnable toggle) {
        EarlierDocument earlier = keep(document);
        return () -> {
            toggle.run();
            Step back = rewriting(current(), toggle);
            moveOnTo(contentsAfresh());
            draft = withMaterialAfresh().with(earlier.on(contentsInFiles));
            return back;
        };
    }

    private Optional<Contents> contentsAfresh() {
        try {
            return current().scene() instanceof HasContents scene
                    ? Optional.of(scene.read(current(), any -> {}))
                    : Optional.empty();
        } catch (BadInputException unreadable) {
            // Whoever watches the files reports that.
            return current().contents();
        }
    }

    private Draft withMaterialAfresh() {
        return draft.source() instanceof PresetRef.Material ? draft.refreshed() : draft;
    }

    private Step restoring(Draft whole) {
        PresetRef source = whole.source();
        EarlierDocument saved = keep(whole.saved());
        EarlierDocument current = keep(whole.current());
        boolean overtaken = whole.overtaken();
        return () -> {
            Step back = restoring(draft);
            draft = new Draft(source, saved.on(contentsInFiles), current.on(contentsInFiles), overtaken).refreshed();
            return back;
        };
    }

    private Step moving(Path from, Path to, Draft after) {
        return () -> {
            Moves.move(from, to);
            Step back = moving(to, from, draft);
            draft = after;
            return back;
        };
    }

    private EarlierDocument keep(Document document) {
        EarlierDocument earlier = new EarlierDocument(document);
        attached.add(earlier);
        return earlier;
    }

    private void moveOnTo(Optional<Contents> contents) {
        if (contents.isPresent() && !contents.equals(contentsInFiles)) {
            attached.forEach(EarlierDocument::detach);
            attached.clear();
        }
        contentsInFiles = contents;
    }

    private void remember(Step step) {
        gestureKey = null;
        typing = false;
        redo.clear();
        undo.push(step);
        if (undo.size() > MOST_STEPS) {
            undo.removeLast();
        }
    }

    private void show(Draft next) {
        // A saved preset must not shift with a default, as it would not on being read again.
        boolean follows = !(next.source() instanceof PresetRef.Stored);
        Document saved = bound(savedOnContents(next.saved()), follows);
        Document edited = bound(next.current(), follows);
        if (next.source() instanceof PresetRef.Material && edited.scene() instanceof HasWriteBack scene) {
            edited = scene.following(edited, saved);
        }
        draft = new Draft(next.source(), saved, edited, next.overtaken());
        onChange.run();
    }

    /** Always from the preset as it was read, since carrying it over forgets a value while the game has the same. */
    private Document savedOnContents(Document saved) {
        if (contentsInFiles.isEmpty() || saved.contents().equals(contentsInFiles)) {
            return saved;
        }
        Document original = carried.filter(last -> last.getValue().equals(saved))
                .map(Map.Entry::getKey)
                .orElse(saved);
        Document moved = original.on(contentsInFiles.get());
        carried = Optional.of(Map.entry(original, moved));
        return moved;
    }

    private Path storedFile() throws IOException {
        if (draft.source() instanceof PresetRef.Stored stored) {
            return stored.file();
        }
        throw new IOException(draft.source().name() + " is read-only");
    }
}
