package juicebench.scenes.ability;

import java.util.Optional;
import java.util.Set;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;

/** A scene that shows its effect on a stage. That is a part of its own, and the command line has a flag for each main setting. */
public interface HasStage extends Scene {
    String PART = "stage";

    /** With whatever would hide these settings out of their way. They are named as in the part. */
    Document clearedFor(Set<String> settings, Document document);

    /** What the effect's own source gives as a parameter's range. It says more than the limits, which are wide open. */
    Optional<Range> hintedRange(Param<?> param, Document document);
}
