package juicebench.app.preset;

import java.nio.file.Files;
import java.util.List;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.uniform.ShaderParams;

/**
 * What is in the sheet for one scene.
 *
 * @param source the preset it started from
 * @param saved what that preset holds
 * @param current what the user has made of it
 * @param overtaken whether the preset's file had changed since the edits began, when it was read again
 */
public record Draft(PresetRef source, Document saved, Document current, boolean overtaken) {
    public Draft(PresetRef source, Document saved, Document current) {
        this(source, saved, current, false);
    }

    public static Draft of(PresetRef source, Document preset) {
        return new Draft(source, preset, preset);
    }

    public static Draft opening(Scene scene) {
        PresetRef.Factory first = PresetRef.Factory.opening(scene);
        return of(first, first.read().document());
    }

    /** Picking another node is no edit. Nor is showing it alone, unless a stored preset could be saved so. */
    public boolean differs() {
        return !current.equals(savedAsSeenIn(current));
    }

    /** What is saved, with all that is no edit taken from {@code model}. */
    Document savedAsSeenIn(Document model) {
        return saved.scene()
                .as(HasNodes.class)
                .flatMap(scene -> scene.picker(saved)
                        .map(picker -> saved.taking(
                                source instanceof PresetRef.Stored ? List.of(picker) : List.of(picker, scene.alone()),
                                model)))
                .orElse(saved);
    }

    /** Whether the values are nowhere but here. */
    public boolean isEdited() {
        return differs() || (source instanceof PresetRef.Stored stored && !Files.exists(stored.file()));
    }

    /** Whether saving would overwrite something other than what was opened. */
    public boolean isChangedOutside() {
        try {
            Document now = source.read().document();
            // A shader's file is not the preset's, and may well differ from the code that is running.
            for (ShaderParams original : now.shaders()) {
                if (now.scene()
                        .as(HasShaders.class)
                        .flatMap(scene -> scene.fileOf(original))
                        .isPresent()) {
                    now = now.running(original, saved.shader(original).shader(), false);
                }
            }
            return overtaken || !now.equals(saved);
        } catch (BadInputException unreadable) {
            return source instanceof PresetRef.Stored stored && Files.exists(stored.file());
        }
    }

    public Draft with(Document edited) {
        return new Draft(source, saved, edited, overtaken);
    }

    /** On another subject. A factory stack with no edits is fitted to it afresh, and so still has none. */
    public Draft withSubject(HasEffects stack, Art subject) {
        if (!(source instanceof PresetRef.Factory factory)) {
            return with(stack.withSubject(current, subject));
        }
        Document fitted =
                factory.readInPlaceOf(current.with(stack.subject(), subject)).document();
        return new Draft(source, fitted, differs() ? stack.withSubject(current, subject) : fitted);
    }

    /** Earlier edits to a factory preset come back on the subject that the user has now, if that is one of their own. */
    Document onOwnSubject(Document edits) {
        return current.scene()
                .as(HasEffects.class)
                .filter(stack -> source instanceof PresetRef.Factory && current.get(stack.subject()) instanceof Art.Own)
                .map(stack -> stack.withSubject(edits, current.get(stack.subject())))
                .orElseGet(() -> source instanceof PresetRef.Factory ? ArtCarryOver.onto(edits, current) : edits);
    }

    /** Compared afresh with its preset, which may have been saved over since. */
    Draft refreshed() {
        try {
            Document now = source.readInPlaceOf(current).document();
            return now.scene().equals(current.scene()) ? new Draft(source, now, current, overtaken) : this;
        } catch (BadInputException gone) {
            return this;
        }
    }

    /** Its preset's name, with a star if it has edits. */
    public String caption() {
        return source.name() + (isEdited() ? " *" : "");
    }
}
