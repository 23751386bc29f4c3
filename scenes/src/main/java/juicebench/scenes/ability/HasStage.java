package juicebench.scenes.ability;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;

/** A scene that shows its effect on a stage. That is a part of its own, and the command line has a flag for each main setting. */
public interface HasStage extends Scene {
    String PART = "stage";

    static ParamInfo setting(String name) {
        return Param.in("Stage", PART + "." + name).inPart(PART, name);
    }

    /** With whatever would hide these settings out of their way. They are named as in the part. */
    default Document clearedFor(Set<String> settings, Document document) {
        return document;
    }

    /** The picture that the flags for a sprite's frames and layers are about. */
    default Optional<PictureParam> sprite() {
        return Optional.empty();
    }

    /** The user's sprite that it shows, as a stack could take it for its subject. */
    default Optional<Art> ownSprite(Document document) {
        return sprite().map(document::get).filter(Art.Own.class::isInstance);
    }

    /** With a flag of the command line, by its name without the dashes. Empty if it has no use for that flag. */
    default Optional<Document> withFlag(String name, String text, Document document) throws BadValueException {
        PictureParam sprite = sprite().orElse(null);
        if (sprite != null
                && Set.of("grid", "frame", "animation", "layers", "node").contains(name)) {
            if (!(document.get(sprite) instanceof Art.Own own)) {
                throw new BadValueException("it is for your own picture; name one with --texture");
            }
            return Optional.of(document.with(sprite, own.with(own.selection().read(name, text))));
        }
        Optional<Param<?>> setting = document.param(PART + "." + name);
        return setting.isPresent() ? Optional.of(document.read(setting.get(), text, Path.of(""))) : Optional.empty();
    }

    /** What the effect's own source gives as a parameter's range. It says more than the limits, which are wide open. */
    default Optional<Range> hintedRange(Param<?> param, Document document) {
        return Optional.empty();
    }
}
