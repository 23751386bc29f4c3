package juicebench.scenes.godot.material;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ProjectSettings;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.Uniform;

/** Reads the values of a shader's uniforms from a material, a node or the project. */
public final class MaterialValues {
    public static final String OF_MATERIAL = "shader_parameter/";
    public static final String OF_NODE = "instance_shader_parameters/";

    // Godot 3 has a shorter prefix.
    private static final Pattern IN_MATERIAL = Pattern.compile("shader_param(?:eter)?/(.+)");
    private static final Pattern IN_NODE = Pattern.compile(OF_NODE + "(.+)");

    /** Hears of each property that is left out. */
    public interface Skips {
        /** The shader has no use for it. */
        void unknown(String property);

        /** {@code broken} is whether a file is missing or damaged, and not just of a kind that we do not draw. */
        void skipped(String property, String why, boolean broken);
    }

    private final ShaderParams params;
    private final TextureReader textures;
    private final Skips skips;
    private Values values = Values.NONE;

    public MaterialValues(ShaderParams params, TextureReader textures, Skips skips) {
        this.params = params;
        this.textures = textures;
        this.skips = skips;
    }

    /** Only those that were read. */
    public Values values() {
        return values;
    }

    public MaterialValues ofMaterial(Map<String, Variant> properties) {
        return read(properties, IN_MATERIAL);
    }

    public MaterialValues ofNode(Map<String, Variant> properties) {
        return read(properties, IN_NODE);
    }

    /** The pictures of global samplers. The project's numbers are the shader's defaults already. */
    public MaterialValues ofProject(GodotProject project) {
        for (Uniform uniform : params.shader().uniforms()) {
            if (uniform.scope() == Uniform.Scope.GLOBAL && uniform.type().isSampler()) {
                ProjectSettings.of(project)
                        .global(
                                uniform,
                                project.root().resolve(GodotProject.MARKER).toString())
                        .ifPresent(link -> readUniform(uniform.name(), uniform, link));
            }
        }
        return this;
    }

    private MaterialValues read(Map<String, Variant> properties, Pattern form) {
        properties.forEach((property, value) -> {
            Matcher name = form.matcher(property);
            if (name.matches() && !value.equals(Variant.Word.NULL)) {
                params.shader().uniforms().stream()
                        .filter(uniform -> uniform.name().equals(name.group(1)))
                        .findFirst()
                        .ifPresentOrElse(
                                uniform -> readUniform(property, uniform, value), () -> skips.unknown(property));
            }
        });
        return this;
    }

    private void readUniform(String property, Uniform uniform, Variant value) {
        List<Param<?>> own = params.of(uniform);
        List<Variant> parts =
                uniform.type().isSampler() && uniform.length().isPresent() ? Variant.elementsOf(value) : List.of(value);
        for (int i = 0; i < Math.min(own.size(), parts.size()); i++) {
            try {
                readValue(own.get(i), parts.get(i));
            } catch (BadValueException | BadInputException e) {
                skips.skipped(property, String.valueOf(e.getMessage()), e instanceof BadInputException);
            }
        }
    }

    private <T> void readValue(Param<T> param, Variant value) throws BadValueException, BadInputException {
        if (param instanceof PictureParam picture) {
            Art art = textures.read(value);
            values = art.equals(Art.NONE) ? values : values.with(picture, art);
        } else {
            values = values.with(param, PropertyValues.read(param, value));
        }
    }
}
