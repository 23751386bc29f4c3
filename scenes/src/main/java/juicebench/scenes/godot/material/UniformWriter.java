package juicebench.scenes.godot.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.ProjectEditor;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.Uniform;

/** Puts a tuned uniform into a material or a node. */
public record UniformWriter(ProjectEditor editor, ShaderParams params) {
    /**
     * Changes only what differs.
     *
     * @param stored what the file has for it
     * @param before the values that were read from that
     */
    public void write(
            ProjectEditor.Owner owner, String property, Uniform uniform, Variant stored, Values before, Values after)
            throws BadInputException, BadValueException {
        if (!uniform.type().isSampler()) {
            owner.set(property, Variant.of(Materials.numbers(uniform, params.numbers(uniform, after))));
            return;
        }
        List<Variant> textures =
                new ArrayList<>(uniform.length().isPresent() ? Variant.elementsOf(stored) : List.of(stored));
        boolean replaced = false;
        for (int i = 0; i < uniform.length().orElse(1); i++) {
            PictureParam picture = params.picture(uniform, i);
            if (i == textures.size()) {
                textures.add(Variant.Word.NULL);
            }
            Optional<Variant> fresh = before.get(picture).equals(after.get(picture))
                    ? Optional.empty()
                    : editor.texture(textures.get(i), before.get(picture), after.get(picture));
            replaced |= fresh.isPresent();
            textures.set(i, fresh.orElse(textures.get(i)));
        }
        if (replaced) {
            owner.set(property, uniform.length().isPresent() ? new Variant.Array(textures) : textures.get(0));
        }
    }
}
