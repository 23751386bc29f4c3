package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.PictureParam;

/** A scene whose effect acts on pictures that the user can replace. */
public interface HasOwnArt extends Scene {
    /** With another of these, it is another effect. */
    default List<PictureParam> subjects() {
        return List.of();
    }

    /** With {@code subjectAlone}, the user's art is drawn pixel for pixel, whatever zoom the scene shows it at. */
    default FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        return FramePlan.of(document);
    }

    /** In the order in which they depend on each other. */
    default List<Adaptation<?>> adaptations() {
        return List.of();
    }

    /** What to tell a user who has nothing to play. */
    default String invitation() {
        return "Drag the anchors, or drop your own art on the scene";
    }
}
