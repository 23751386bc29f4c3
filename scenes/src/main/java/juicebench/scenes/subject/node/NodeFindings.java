package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.model.KindChange;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.tree.Track;
import juicebench.scenes.subject.view.Staging;
import juicebench.shaders.godot.GodotShader;
import org.apache.commons.lang3.StringUtils;

/** What the nodes in view need, what is wrong with them, and what of theirs is not drawn. */
record NodeFindings(Path file, Staging staging, Document document) {
    private static final Pattern SHOWN_BY_GODOT = Pattern.compile(
            "TileMap.*|Line2D|Polygon2D|.*Light2D|.*MeshInstance2D|TouchScreenButton|SubViewport|Window|AnimationTree");
    private static final Pattern LAID_OUT =
            Pattern.compile("Control|ReferenceRect|([HV]?Box|Margin|Center|Scroll)?Container");
    private static final Map<Pattern, String> EFFECTS = Map.of(
            Pattern.compile(".*3D"),
            "3D nodes",
            Pattern.compile("Parallax.*"),
            "parallax",
            Pattern.compile("RigidBody2D"),
            "physics",
            Pattern.compile("CanvasGroup"),
            "the effect of a CanvasGroup");
    private static final int MOST_REMARKS = 8;

    /** A hidden node needs nothing, unless an animation can show it. */
    List<SceneNode> inView() {
        if (staging.alone()) {
            return List.of(staging.picked());
        }
        Set<SceneNode> animated = staging.playing().stream()
                .flatMap(animation -> animation.tracks().stream())
                .filter(track -> track.param().equals(NodeProperties.VISIBLE))
                .map(Track::node)
                .collect(Collectors.toSet());
        Set<SceneNode> hidden = new HashSet<>();
        for (SceneNode node : staging.tree().nodes().values()) {
            boolean under = node.parent()
                    .filter(parent -> parent.kind() == NodeKind.VIEWPORT
                            || (hidden.contains(parent)
                                    && node.kind().isCanvasItem()
                                    && parent.kind() != NodeKind.OTHER))
                    .isPresent();
            boolean inViewport = node.parent().filter(hidden::contains).isPresent()
                    && node.ancestors().anyMatch(above -> above.kind() == NodeKind.VIEWPORT);
            if (under
                    || inViewport
                    || (!animated.contains(node) && !valuesOf(node).get(NodeProperties.VISIBLE))) {
                hidden.add(node);
            }
        }
        return staging.tree().nodes().values().stream()
                .filter(node -> !hidden.contains(node))
                .toList();
    }

    Map<Path, String> pictureFiles() {
        Map<Path, String> files = new LinkedHashMap<>();
        for (SceneNode node : inView()) {
            List<Object> values = new ArrayList<>(List.of(valuesOf(node).get(NodeProperties.TEXTURE)));
            node.emitter()
                    .map(unused -> node.tuned(document))
                    .ifPresent(emitter -> emitter.kind().params().forEach(param -> values.add(emitter.get(param))));
            materialOf(node).ifPresent(material -> {
                Values tuned =
                        material.values().with(document.part(material.part()).values());
                material.params().all().forEach(param -> values.add(tuned.get(param)));
            });
            Stream.concat(
                            values.stream()
                                    .flatMap(value ->
                                            value instanceof Art.Own own ? Stream.of(own.path()) : Stream.empty()),
                            node.pictures().stream())
                    .forEach(picture -> files.putIfAbsent(picture, "node " + node.title()));
        }
        return files;
    }

    List<GodotShader> shaders() {
        return inView().stream()
                .flatMap(node -> materialOf(node).stream())
                .filter(NodeMaterial::isShaded)
                .map(material -> material.params().shader())
                .distinct()
                .toList();
    }

    /** Each once, with the first node that it touches. */
    List<String> problems() {
        return gathered(this::problemsOf, NodeMaterial::problems).stream()
                .map(problem -> file + ": " + problem)
                .toList();
    }

    private List<String> problemsOf(SceneNode node) {
        return Stream.concat(
                        node.problems().stream(),
                        node
                                .emitter()
                                .flatMap(unused -> EmitterStage.played(node.tuned(document), document)
                                        .refusal())
                                .stream())
                .toList();
    }

    private List<String> remarksOf(SceneNode node) {
        List<String> lost = node.emitter()
                .map(unused -> node.tuned(document))
                .map(emitter -> KindChange.lost(emitter, EmitterStage.kindOf(emitter, document)))
                .orElse(List.of());
        List<String> remarks = new ArrayList<>(node.remarks());
        if (!lost.isEmpty()) {
            remarks.add("the other kind of emitter lacks " + Wording.some(lost, 5));
        }
        if (node.emitter().isPresent()
                && node.equals(staging.picked())
                && node.tuned(document).hasNoSize()) {
            remarks.add("its particles have a scale of 0, so they do not show");
        }
        return remarks;
    }

    /** Whether all that is in view is emitters which only a script would start. */
    boolean waitsForAScript() {
        List<SceneNode> drawn =
                inView().stream().filter(node -> node.kind().isDrawn()).toList();
        return !drawn.isEmpty()
                && staging.playing().isEmpty()
                && drawn.stream()
                        .allMatch(node -> node.emitter().isPresent()
                                && !staging.starts(node)
                                && !node.tuned(document).get(EmitterParams.EMITTING));
    }

    List<String> remarks() {
        List<String> ofNodes = inView().stream()
                .flatMap(node -> Stream.concat(
                        notDrawn(node), node.emitter().stream().flatMap(emitter -> emitter.unsimulated().stream())))
                .toList();
        Stream<String> ofTracks = staging.playing().stream()
                .flatMap(animation -> animation.unplayed().stream())
                .map(property -> "the animation of " + property);
        Map<String, Long> counts = Stream.of(ofNodes.stream(), ofTracks, staging.tree().settings().notDrawn().stream())
                .flatMap(Function.identity())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        Stream<String> kinds = counts.isEmpty()
                ? Stream.empty()
                : Stream.of("Not drawn here: "
                        + counts.entrySet().stream()
                                .map(kind -> kind.getKey() + (kind.getValue() > 1 ? " (" + kind.getValue() + ")" : ""))
                                .collect(Collectors.joining(", "))
                        + ".");
        Stream<String> bare = staging.alone() && !staging.picked().kind().isDrawn() && ofNodes.isEmpty()
                ? Stream.of(staging.picked().title() + " draws nothing itself, and is shown without its children.")
                : Stream.empty();
        Stream<String> idle = waitsForAScript()
                ? Stream.of(
                        "No emitter here is saved as emitting. Only an export starts them, unless \"Start\" (stage.start) is all.")
                : Stream.empty();
        return Stream.concat(
                        Stream.of(kinds, bare, idle).flatMap(Function.identity()),
                        gathered(this::remarksOf, NodeMaterial::remarks).stream()
                                .limit(MOST_REMARKS)
                                .map(remark -> StringUtils.capitalize(remark) + "."))
                .toList();
    }

    private List<String> gathered(
            Function<SceneNode, List<String>> ofNode, Function<NodeMaterial, List<String>> ofMaterial) {
        Map<String, SceneNode> found = new LinkedHashMap<>();
        for (SceneNode node : inView()) {
            Stream.concat(ofNode.apply(node).stream(), materialOf(node).map(ofMaterial).orElse(List.of()).stream())
                    .forEach(finding -> found.putIfAbsent(finding, node));
        }
        return found.entrySet().stream()
                .map(finding -> "node " + finding.getValue().title() + ": " + finding.getKey())
                .toList();
    }

    private static Stream<String> notDrawn(SceneNode node) {
        String type = node.type();
        boolean shown = SHOWN_BY_GODOT.matcher(type).matches()
                || (node.kind() == NodeKind.CONTROL && !LAID_OUT.matcher(type).matches());
        return Stream.concat(
                node.number("clip_children", 0) == 0 ? Stream.empty() : Stream.of("clipping to a parent"),
                shown
                        ? Stream.of(type)
                        : EFFECTS.entrySet().stream()
                                .filter(effect -> effect.getKey().matcher(type).matches())
                                .map(Map.Entry::getValue));
    }

    /** The one that it is drawn with. */
    private Optional<NodeMaterial> materialOf(SceneNode node) {
        return !node.kind().isDrawn()
                ? Optional.empty()
                : Stream.concat(Stream.of(node), node.ancestors())
                        .filter(each -> !valuesOf(each).get(NodeProperties.PARENTS_MATERIAL))
                        .findFirst()
                        .flatMap(SceneNode::material);
    }

    private Values valuesOf(SceneNode node) {
        return node.values().with(document.part(node.part()).values());
    }
}
