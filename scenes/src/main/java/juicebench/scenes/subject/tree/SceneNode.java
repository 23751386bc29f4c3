package juicebench.scenes.subject.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.project.ProjectSettings;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.Emitter;
import juicebench.shaders.gl.Sampling;
import org.apache.commons.lang3.StringUtils;

/** One node, with the properties that its own scene and each scene round that give it. It does not change once its tree is read. */
public final class SceneNode {
    final Map<String, Variant> properties = new LinkedHashMap<>();
    final List<SceneNode> children = new ArrayList<>();
    final Map<String, SceneNode> byName = new HashMap<>();
    final List<String> problems = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    final Set<Path> pictures = new LinkedHashSet<>();
    String type = "";
    boolean isInstance;
    Values values = Values.NONE;
    Values uniforms = Values.NONE;
    SpriteFrames frames = SpriteFrames.NONE;
    Optional<NodeMaterial> material = Optional.empty();
    Optional<NodeEmitter> emitter = Optional.empty();

    private final String name;
    private final String path;
    private final int depth;
    private final Optional<SceneNode> parent;

    SceneNode(String name, Optional<SceneNode> parent) {
        this.name = name;
        this.parent = parent;
        path = parent.map(above -> above.depth == 0 ? name : above.path + "/" + name)
                .orElse(".");
        depth = parent.map(above -> above.depth + 1).orElse(0);
    }

    public String name() {
        return name;
    }

    /** From the root, which is ".". */
    public String path() {
        return path;
    }

    /** For a message. */
    public String title() {
        return depth == 0 ? name : path;
    }

    public int depth() {
        return depth;
    }

    /** Empty where its scene could not be read. */
    public String type() {
        return type;
    }

    public NodeKind kind() {
        return NodeKind.of(type);
    }

    public Optional<SceneNode> parent() {
        return parent;
    }

    public List<SceneNode> children() {
        return Collections.unmodifiableList(children);
    }

    /** Its parent first, and the root last. */
    public Stream<SceneNode> ancestors() {
        return Stream.iterate(parent, Optional::isPresent, above -> above.flatMap(SceneNode::parent))
                .flatMap(Optional::stream);
    }

    /** Whether it is the root of another scene. */
    public boolean isInstance() {
        return isInstance;
    }

    /** As the files have it. */
    public Variant get(String property) {
        return properties.getOrDefault(property, Variant.Word.NULL);
    }

    /** Its properties that are resources, or links to files. */
    public Stream<Variant> resources() {
        return properties.values().stream()
                .filter(value -> value instanceof GodotObject || value instanceof Variant.Link);
    }

    public double number(String property, double otherwise) {
        return Variant.numberOf(get(property), otherwise);
    }

    public boolean flag(String property, boolean otherwise) {
        return otherwise
                ? !get(property).equals(Variant.Word.FALSE)
                : get(property).equals(Variant.Word.TRUE);
    }

    /** Those of its kind's properties that the files set. */
    public Values values() {
        return values;
    }

    /** Its own values for its shader's instance uniforms. */
    public Values uniforms() {
        return uniforms;
    }

    public SpriteFrames frames() {
        return frames;
    }

    public Optional<NodeMaterial> material() {
        return material;
    }

    public Optional<NodeEmitter> emitter() {
        return emitter;
    }

    /** Its emitter, with what the document has tuned. Ask only a node that has one. */
    public Emitter tuned(Document document) {
        return emitter.orElseThrow()
                .with(
                        part -> document.part(part).values(),
                        document.part(part()).values());
    }

    /** Its own, or the one that it inherits. */
    public String filter(ProjectSettings project, Function<String, Values> tuned) {
        Sampling usual = project.sampling();
        return Stream.concat(Stream.of(this), ancestors())
                .map(node -> node.values.with(tuned.apply(node.part())).get(NodeProperties.FILTER))
                .filter(own -> !own.equals(NodeProperties.FILTER.initial()))
                .findFirst()
                .orElse((usual.linear() ? "linear" : "nearest") + (usual.mipmaps() ? "_mipmap" : ""));
    }

    /** The picture files that its animations can show. */
    public Set<Path> pictures() {
        return Collections.unmodifiableSet(pictures);
    }

    /** Files that it needs and that are missing or broken. */
    public List<String> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** What it has that is not drawn here. */
    public List<String> remarks() {
        return Collections.unmodifiableList(remarks);
    }

    /** The part of a document that holds what is tuned of its properties. */
    public String part() {
        return "node " + path;
    }

    /** The same for its instance uniforms. */
    public String uniformPart() {
        return "uniforms " + path;
    }

    /** The same for its material, if it is the first node to have that. */
    public String materialPart() {
        return "material " + path;
    }

    /** The same for its ParticleProcessMaterial. */
    public String processPart() {
        return "process " + path;
    }

    /** By a NodePath without its property. */
    Optional<SceneNode> find(String relative) {
        Optional<SceneNode> found = Optional.of(this);
        for (String step : StringUtils.split(relative, '/')) {
            found = found.flatMap(node -> step.equals(".")
                    ? Optional.of(node)
                    : step.equals("..")
                            ? node.parent
                            : step.startsWith("%")
                                    ? node.unique(step.substring(1))
                                    : Optional.ofNullable(node.byName.get(step)));
        }
        return found;
    }

    /** It and all below it, each before its children. */
    void addAllTo(List<SceneNode> all) {
        all.add(this);
        children.forEach(child -> child.addAllTo(all));
    }

    /** From here outwards, so that an instance finds its own. */
    private Optional<SceneNode> unique(String wanted) {
        List<SceneNode> below = new ArrayList<>();
        addAllTo(below);
        return below.stream()
                .filter(node -> node.name.equals(wanted) && node.flag("unique_name_in_owner", false))
                .findFirst()
                .or(() -> parent.flatMap(above -> above.unique(wanted)));
    }

    void uses(Object value) {
        if (value instanceof Art.Own own) {
            pictures.add(own.path());
        }
    }
}
