package juicebench.app.preset;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.contract.DemoScene;

/**
 * What to show.
 *
 * @param draft what to put in the sheet, in place of what the user last had there
 * @param resumes whether edits that the user left unsaved in that preset come back with it
 * @param remarks what was skipped in reading it
 */
public record Opening(DemoScene scene, Optional<Draft> draft, boolean resumes, List<String> remarks) {}
