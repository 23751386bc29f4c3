package juicebench.app.workspace.stack;

import java.util.List;
import java.util.Optional;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;

/** The stacks that the user has saved in the library. */
public final class SavedStacks {
    private final Settable<List<PresetRef>> all = new Settable<>(List.of());
    private final Watched<Optional<PresetRef>> inFront;
    private final Presets presets;

    public SavedStacks(OpenDocuments documents, Presets presets) {
        this.presets = presets;
        inFront = documents.watch(history -> Optional.of(history.draft().source())
                .filter(unused -> history.current().scene().equals(OpenStack.SCENE)));
        // Saving, renaming and deleting all change which one is open.
        inFront.follow(unused -> refresh());
    }

    public Watched<List<PresetRef>> all() {
        return all;
    }

    /** The open preset, while the stack is in front. */
    public Watched<Optional<PresetRef>> inFront() {
        return inFront;
    }

    /** With its unsaved edits, if it has any. */
    public void open(PresetRef stack) {
        presets.documents().open(OpenStack.SCENE);
        if (!presets.draft().source().equals(stack)) {
            presets.notices().attempt(() -> presets.open(stack));
        }
    }

    /** For when files may have been put in the library from outside. */
    public void refresh() {
        presets.notices()
                .attempt(() -> all.set(presets.library().list(OpenStack.SCENE).stream()
                        .filter(PresetRef.Stored.class::isInstance)
                        .toList()));
    }
}
