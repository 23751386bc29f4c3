package juicebench.scenes.subject.node;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.view.Staging;
import juicebench.shaders.picture.PictureFiles;

/** The settings that say which of a scene's nodes are shown, and how. None of them is written back. */
final class NodeStage {
    static final ToggleParam ALONE = showing("alone")
            .help("Shows just the picked node, visible and untransformed.")
            .toggle(false);
    static final ChoiceParam VIEW = HasStage.setting("view")
            .help(
                    "Centre and Corner show the game's viewport, through the scene's camera or else with its origin there. Content frames all that is drawn.")
            .choice("centre", "corner", "content");
    static final VectorParam SIZE = HasStage.setting("size")
            .unit("px")
            .help("The viewport's width and height. At 0 it is the project's.")
            .vector(0, 0)
            .slider(0, 1920)
            .limits(0, PictureFiles.LARGEST_SIDE);
    static final ColourParam BACKGROUND =
            HasStage.setting("background").help("The colour under the scene.").colour(0);

    static final ChoiceParam START = showing("start")
            .label("Start")
            .help(
                    "Which emitters are started, besides those that are saved as emitting. Their one-shots are fired over and over.")
            .choice("saved", "picked", "all");
    static final ToggleParam FIXED_SEEDS = HasStage.setting("fixed_seeds")
            .help("Whether an emitter with Use Fixed Seed keeps its own, in place of the seed below.")
            .toggle(true);
    private static final ChoiceParam NODE = HasStage.setting("node")
            .help("The node that is being tuned, by its path from the root.")
            .choice(".");
    private static final ChoiceParam ANIMATION = showing("animation")
            .label("Play")
            .help(
                    "Autoplay is what the game starts with. Current also plays the animation that each AnimatedSprite2D shows.")
            .choice(Staging.AUTOPLAY);

    private NodeStage() {}

    /** Those that are changed most often go above the node's own. */
    static List<Param<?>> around(List<Param<?>> ofNode, NodeTree tree) {
        boolean emits =
                tree.nodes().values().stream().anyMatch(node -> node.kind().isEmitter());
        return NodeProperties.joined(List.of(
                List.of(node(tree), animation(tree), ALONE),
                emits ? List.of(START, EmitterStage.KIND) : List.of(),
                ofNode,
                List.of(VIEW, SIZE, BACKGROUND),
                emits ? List.of(FIXED_SEEDS, EmitterStage.LOOP) : List.of()));
    }

    static ChoiceParam node(NodeTree tree) {
        return new ChoiceParam(NODE.info(), NODE.initial(), tree.paths(), List.of());
    }

    static ChoiceParam animation(NodeTree tree) {
        return new ChoiceParam(
                ANIMATION.info(),
                ANIMATION.initial(),
                Stream.concat(Stream.of(Staging.AUTOPLAY, Staging.EACH), tree.animationNames().stream())
                        .distinct()
                        .toList(),
                List.of());
    }

    static Optional<NodeTree> treeOf(Document document) {
        return document.contents().map(NodeTree.class::cast);
    }

    static Optional<Staging> of(Document document) {
        return treeOf(document).map(tree -> {
            Vec asked = document.get(SIZE).rounded();
            Vec usual = tree.settings().viewport();
            return new Staging(
                    tree,
                    tree.nodes().getOrDefault(document.get(NODE), tree.root()),
                    document.get(ALONE),
                    document.get(ANIMATION),
                    Staging.View.valueOf(document.get(VIEW).toUpperCase(Locale.ROOT)),
                    new Vec(asked.x() > 0 ? asked.x() : usual.x(), asked.y() > 0 ? asked.y() : usual.y()),
                    Staging.Start.valueOf(document.get(START).toUpperCase(Locale.ROOT)),
                    document.get(FIXED_SEEDS));
        });
    }

    /** As the window first shows a scene: playing, framed, and on the node most likely to be tuned. */
    static Document opening(Document document, NodeTree tree) {
        List<SceneNode> drawn = tree.nodes().values().stream()
                .filter(node -> node.kind().isDrawn())
                .toList();
        SceneNode picked = drawn.stream()
                .filter(node -> node.material().filter(NodeMaterial::isShaded).isPresent())
                .findFirst()
                .or(() ->
                        drawn.stream().filter(node -> !node.kind().isControl()).findFirst())
                .or(() -> drawn.stream().findFirst())
                .orElse(tree.root());
        boolean isScreen = tree.root().kind().isControl() || tree.root().kind() == NodeKind.LAYER;
        // A scene of nothing but emitters is one effect, which a script would start.
        boolean isEffect = drawn.stream().allMatch(node -> node.kind().isEmitter())
                && tree.animations().isEmpty();
        boolean emits = drawn.stream().anyMatch(node -> node.kind().isEmitter());
        return document.with(node(tree), picked.path())
                .with(START, !emits ? START.initial() : isEffect ? "all" : "picked")
                .with(animation(tree), Staging.EACH)
                .with(VIEW, isScreen ? "corner" : "content")
                .with(BACKGROUND, tree.settings().clearColour());
    }

    private static ParamInfo showing(String name) {
        return Param.in("Show", HasStage.PART + "." + name).inPart(HasStage.PART, name);
    }
}
