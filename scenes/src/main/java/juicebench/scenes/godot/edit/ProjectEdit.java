package juicebench.scenes.godot.edit;

import java.util.List;

/**
 * What applying a document would do.
 *
 * @param notes on what else it reaches, and on what it leaves out
 * @param conflicts values that the game's files have had changed since they were tuned here, which it would replace
 */
public record ProjectEdit(List<FileChange> changes, List<String> notes, List<String> conflicts) {}
