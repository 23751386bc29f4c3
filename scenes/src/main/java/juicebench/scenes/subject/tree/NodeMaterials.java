package juicebench.scenes.subject.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.check.Checker;
import org.apache.commons.lang3.StringUtils;

/** Reads the materials of a scene's nodes, each once. */
final class NodeMaterials {
    private static final List<String> BLEND_MODES =
            List.of("blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha");
    private static final List<String> LIGHT_MODES = List.of("", ", unshaded", ", light_only");

    /** Sorts what is skipped into what is broken and what is only not drawn. A leftover of an older shader is neither. */
    record Findings(List<String> problems, List<String> remarks) implements MaterialValues.Skips {
        @Override
        public void unknown(String property) {}

        @Override
        public void skipped(String property, String why, boolean broken) {
            (broken ? problems : remarks)
                    .add(Wording.quoted(StringUtils.substringAfterLast("/" + property, "/")) + ": " + why);
        }
    }

    private final ResourceLoader loader;
    private final TextureReader textures;
    private final Map<GodotObject, NodeMaterial> materials = new LinkedHashMap<>();
    private final Map<List<Object>, ShaderParams> shaders = new HashMap<>();

    NodeMaterials(ResourceLoader loader, TextureReader textures) {
        this.loader = loader;
        this.textures = textures;
    }

    List<NodeMaterial> all() {
        return List.copyOf(materials.values());
    }

    Optional<NodeMaterial> of(SceneNode node) throws BadInputException {
        return loader.follow(node.get("material"))
                .map(resource -> materials.computeIfAbsent(resource, unused -> read(resource, node.materialPart())));
    }

    private NodeMaterial read(GodotObject resource, String part) {
        Findings findings = new Findings(new ArrayList<>(), new ArrayList<>());
        ShaderParams params = NodeMaterial.PLAIN;
        try {
            params = resource.type().equals("CanvasItemMaterial")
                    ? NodeMaterial.withModes(
                            option(BLEND_MODES, resource, "blend_mode") + option(LIGHT_MODES, resource, "light_mode"))
                    : shaderOf(resource, findings);
        } catch (BadInputException e) {
            findings.problems().add(String.valueOf(e.getMessage()));
        }
        Values values = new MaterialValues(params, textures, findings)
                .ofMaterial(resource.properties())
                .ofProject(loader.project())
                .values();
        return new NodeMaterial(part, resource, params, values, findings.problems(), findings.remarks());
    }

    private ShaderParams shaderOf(GodotObject material, Findings findings) throws BadInputException {
        Variant value = material.get("shader");
        if (value instanceof Variant.Link link
                && ShaderFiles.isShader(loader.fileOf(link).toString())) {
            return parsed(loader.fileOf(link), ShaderFiles.text(loader.fileOf(link)), "");
        }
        Optional<GodotObject> shader = loader.follow(value);
        Optional<String> code = shader.flatMap(ShaderFiles::codeIn).filter(text -> !text.isBlank());
        if (code.isPresent()) {
            return parsed(
                    Path.of(shader.orElseThrow().origin().orElseThrow().file()),
                    ShaderFiles.withPlainLineEnds(code.get()),
                    "in the shader inside ");
        }
        shader.filter(found -> found.type().equals("VisualShader"))
                .ifPresent(found -> findings.remarks().add("its VisualShader was saved without its code"));
        return NodeMaterial.PLAIN;
    }

    private ShaderParams parsed(Path file, String code, String where) throws BadInputException {
        try {
            return shaders.computeIfAbsent(List.of(file, code), unused -> {
                GodotShader shader = ShaderFiles.parse(file, code, included -> {
                            loader.dependOn(included);
                            return Optional.empty();
                        })
                        .as(Generation.GODOT_4);
                Checker.check(shader);
                return ShaderParams.of(shader);
            });
        } catch (ShaderException e) {
            throw new BadInputException(where + e.getMessage());
        }
    }

    private static String option(List<String> options, GodotObject resource, String property) {
        return options.get((int) new Range(0, options.size() - 1).clamp(resource.number(property, 0)));
    }
}
