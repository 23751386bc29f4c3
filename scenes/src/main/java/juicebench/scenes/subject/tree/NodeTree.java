package juicebench.scenes.subject.tree;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.document.Contents;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ProjectSettings;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/**
 * A scene as it was when it was read.
 *
 * @param nodes by their paths, each before its children
 * @param paths of the nodes, in that order
 * @param animationNames of its players and its sprites
 * @param refused the shaders that are not to be run
 * @param signs what tells it from another reading
 */
public record NodeTree(
        Map<String, SceneNode> nodes,
        List<String> paths,
        List<String> animationNames,
        List<PlayerAnimation> animations,
        ProjectSettings settings,
        Set<GodotShader> refused,
        List<Object> signs)
        implements Contents {
    static final String PROCESS_MATERIAL = "ParticleProcessMaterial";

    /** Whether it names one emitter of a scene, or a resource that opens as one. */
    public static boolean isEmitter(Path named) {
        return !EmitterName.of(named).node().isEmpty() || isProcessMaterial(named);
    }

    /** By how it starts. */
    public static boolean isProcessMaterial(Path file) {
        return ShaderFiles.isResource(file.toString())
                && ProjectFiles.headOf(file)
                        .replace("\0", "")
                        .matches("(?s).*gd_resource[^\\]]*type\\s*=\\s*\"" + PROCESS_MATERIAL + "\".*");
    }

    /** A ParticleProcessMaterial's file gets a node to play it. */
    public static NodeTree read(Path file, ResourceLoader loader) throws BadInputException {
        loader.dependOn(loader.project().root().resolve(GodotProject.MARKER));
        List<SceneNode> all = new ArrayList<>();
        (FileNames.isScene(file) ? SceneAssembler.read(file, loader) : SceneAssembler.around(file, loader))
                .addAllTo(all);
        TextureReader textures = new TextureReader(loader);
        NodeMaterials materials = new NodeMaterials(loader, textures);
        NodeReader reader = new NodeReader(loader, textures, materials);
        Map<String, SceneNode> byPath = new LinkedHashMap<>();
        for (SceneNode node : all) {
            reader.read(node);
            byPath.put(node.path(), node);
        }
        List<PlayerAnimation> animations = all.stream()
                .filter(node -> node.type().equals("AnimationPlayer"))
                .flatMap(node -> new PlayerReader(node, loader, reader).read().stream())
                .toList();
        ProjectSettings settings = ProjectSettings.of(loader.project());
        List<Object> signs = List.of(
                Map.copyOf(loader.texts()),
                settings,
                textures.pictures(),
                materials.all().stream()
                        .map(material -> List.of(material.params(), material.problems()))
                        .toList(),
                all.stream().flatMap(node -> node.problems.stream()).toList());
        List<String> names = Stream.concat(
                        animations.stream().map(PlayerAnimation::name).filter(name -> !name.equals("RESET")),
                        all.stream().flatMap(node -> node.frames().names().stream()))
                .distinct()
                .toList();
        return new NodeTree(
                Collections.unmodifiableMap(byPath),
                List.copyOf(byPath.keySet()),
                names,
                animations,
                settings,
                Set.of(),
                signs);
    }

    public SceneNode root() {
        return requireNonNull(nodes.get("."));
    }

    @Override
    public NodeTree without(Set<GodotShader> others) {
        return new NodeTree(nodes, paths, animationNames, animations, settings, others, signs);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeTree tree && refused.equals(tree.refused) && signs.equals(tree.signs);
    }

    @Override
    public int hashCode() {
        return nodes.size();
    }

    @Override
    public String toString() {
        return root().name();
    }
}
