package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;

/** A scene that is a stack of effects on a subject, fired by events. */
public interface HasEffects extends HasContents, HasStage {

    PictureParam subject();

    /** Those that can be fired by hand, in the order of their keys. */
    List<String> eventNames(Document document);

    /** A factory preset on the subject and the stage that {@code current} has, with its distances fitted to that. */
    Document onSubjectOf(Document factory, Document current);

    /** With another subject. Distances that were made for another size are fitted to it. */
    Document withSubject(Document document, Art subject);

    /** One event alone, from its first frame until all that can be seen is at rest. */
    Cycle baked(Document document, Assets assets, String event, boolean subjectAlone) throws UnfitException;

    /** Why effects cannot play: a fault in a shader, or one that cannot be merged. */
    List<String> problems(Document document);

    /** What mutes just one effect, and stops nothing: a missing file, or an animation that the subject lacks. */
    List<String> gaps(Document document, Assets assets);

    /** False for what the stack's own panel shows. */
    boolean isInSheet(Param<?> param);
}
