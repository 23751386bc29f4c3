package juicebench.scenes.subject.node;

import java.util.Optional;
import java.util.Set;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.ProjectEditor;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.subject.tree.NodeEmitter;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.SceneNode;

/** Writes what is tuned of one emitter into its node and its materials. */
record EmitterEdits(
        SceneNode node, ProjectEditor.Owner ofNode, ProjectEditor editor, ResourceSharing sharing, Document document) {
    /** Besides those that are {@code tuned}, it writes what Godot would otherwise load differently, such as a range's other end. */
    void write(Set<String> tuned) throws BadInputException, BadValueException {
        NodeEmitter source = node.emitter().orElseThrow();
        Emitter wanted = node.tuned(document);
        EmitterKind kind = wanted.kind();
        Optional<String> refusal = wanted.refusal();
        if (refusal.isPresent()) {
            throw new BadValueException(refusal.get());
        }
        Optional<GodotObject> canvas = node.material().map(NodeMaterial::resource);
        GodotObject newCanvas = GodotObject.resource("CanvasItemMaterial");
        for (Param<?> param : kind.params()) {
            boolean ofCanvas = EmitterParams.OF_CANVAS_MATERIAL.contains(param);
            Optional<GodotObject> holder = ofCanvas
                    ? canvas
                    : source.process().filter(unused -> kind.ofProcess().contains(param));
            Variant stored = holder.map(resource -> resource.get(param.name()))
                    .orElse(ofCanvas ? Variant.Word.NULL : node.get(param.name()));
            boolean changed = !wanted.get(param).equals(source.stored().get(param));
            boolean implied = wanted.boundTo(param).stream().anyMatch(tuned::contains)
                    && !wanted.get(param)
                            .equals(
                                    stored.equals(Variant.Word.NULL)
                                            ? param.initial()
                                            : PropertyValues.read(param, stored));
            Optional<Variant> value =
                    changed || implied ? valueOf(param, stored, source.stored(), wanted) : Optional.empty();
            if (value.isPresent() && ofCanvas && holder.isEmpty()) {
                newCanvas.with(param.name(), value.get());
            } else if (value.isPresent()) {
                holder.map(editor::resource).orElse(ofNode).set(param.name(), value.get());
            }
        }
        if (!newCanvas.properties().isEmpty()) {
            ofNode.set("material", newCanvas);
        }
    }

    private Optional<Variant> valueOf(Param<?> param, Variant stored, Emitter before, Emitter after)
            throws BadInputException, BadValueException {
        if (!(param instanceof PictureParam picture)) {
            return Optional.of(PropertyValues.write(param, after));
        }
        // The stage showed the change in this one place, so a curve that others use too gives way to a new one.
        Variant own = sharing.isShared(stored) ? Variant.Word.NULL : stored;
        return after.kind() == EmitterKind.CPU && picture.use() == PictureParam.Use.OVER_LIFE
                ? editor.held(own, before.get(picture), after.get(picture))
                : editor.texture(own, before.get(picture), after.get(picture));
    }
}
