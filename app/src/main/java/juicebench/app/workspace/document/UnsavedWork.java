package juicebench.app.workspace.document;

import juicebench.app.preset.DraftStore;
import juicebench.app.shader.UnsavedCode;

/** Where edits wait that the user has not saved. */
public record UnsavedWork(DraftStore drafts, UnsavedCode code) {
    /** Returns whether all of it is on disk. Safe on any thread. */
    public boolean flush() {
        boolean draftsKept = drafts.flush();
        return code.flush() && draftsKept;
    }
}
