package juicebench.scenes.subject.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeEmitter;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Transform;
import org.jspecify.annotations.Nullable;

/** Works out where each visible node is, and in which order they are drawn. */
final class Placements {
    private static final int DEEPEST = 4096;

    /** The scene's own canvas, or a CanvasLayer. */
    static final class CanvasPlane {
        final int order;
        final Transform transform;
        final boolean followsCamera;
        final List<PlacedNode> roots = new ArrayList<>();
        List<Double> tint = Colours.WHITE;

        CanvasPlane(int order, Transform transform, boolean followsCamera) {
            this.order = order;
            this.transform = transform;
            this.followsCamera = followsCamera;
        }
    }

    final List<CanvasPlane> planes = new ArrayList<>(List.of(new CanvasPlane(0, Transform.IDENTITY, true)));
    final List<PlacedNode> cameras = new ArrayList<>();
    /** From the pixels of the picked node's parent to the world, if the camera sees those. */
    Optional<Transform> roundPicked = Optional.empty();

    private final NodeStates states;
    private final Staging staging;
    private final ControlLayout layout;
    private final Sampling usual;
    private final Predicate<SceneNode> wanted;

    Placements(NodeStates states) {
        this(states, node -> true);
    }

    /** Leaves out each node that is not {@code wanted}, and all below it. */
    Placements(NodeStates states, Predicate<SceneNode> wanted) {
        this.states = states;
        this.wanted = wanted;
        staging = states.staging;
        layout = new ControlLayout(states);
        usual = staging.tree().settings().sampling();
        if (!staging.alone()) {
            visit(staging.tree().root(), null, planes.get(0), true);
            planes.sort(Comparator.comparingInt(plane -> plane.order));
        } else if (staging.picked().kind().isCanvasItem()) {
            planes.get(0).roots.add(place(staging.picked(), null, Transform.IDENTITY, sizeAlone(staging.picked())));
        }
    }

    /** Each item that has something to draw, back to front. */
    List<PlacedNode> inOrder(CanvasPlane plane) {
        List<PlacedNode> all = new ArrayList<>();
        plane.roots.forEach(root -> addInOrder(root, all));
        return all.stream()
                .filter(item -> item.quad().isPresent()
                        || item.node()
                                .emitter()
                                .filter(NodeEmitter::isSimulated)
                                .isPresent())
                .sorted(Comparator.comparingInt(PlacedNode::depth))
                .toList();
    }

    /** A Control keeps the size that it has in its scene. */
    private Vec sizeAlone(SceneNode node) {
        if (!node.kind().isControl()) {
            return Vec.ZERO;
        }
        Box box = layout.place(
                node,
                node.parent()
                        .filter(parent -> parent.kind().isCanvasItem())
                        .map(this::sizeAlone)
                        .orElse(staging.size()));
        return new Vec(box.width(), box.height());
    }

    /** Under a node that is no canvas item, one starts afresh. {@code shown} is false below a hidden item, where only a camera still counts. */
    private void visit(SceneNode node, @Nullable PlacedNode parent, CanvasPlane plane, boolean shown) {
        if (!wanted.test(node)) {
            return;
        }
        Values values = states.of(node);
        boolean visible = shown && values.get(NodeProperties.VISIBLE);
        if (node.kind() == NodeKind.LAYER) {
            CanvasPlane own = planeOf(node, values);
            planes.add(own);
            node.children().forEach(child -> visit(child, null, own, values.get(NodeProperties.VISIBLE)));
        } else if (node.kind() == NodeKind.OTHER) {
            node.children().forEach(child -> visit(child, null, plane, true));
        } else if (node.kind().isCanvasItem()) {
            PlacedNode above = values.get(NodeProperties.TOP_LEVEL) ? null : parent;
            PlacedNode placed = placeUnder(node, above);
            if (visible) {
                (above == null ? plane.roots : above.children()).add(placed);
                plane.tint = node.kind() == NodeKind.CANVAS_TINT ? values.get(NodeProperties.COLOUR) : plane.tint;
            }
            if (node.kind() == NodeKind.CAMERA && node.flag("enabled", true)) {
                cameras.add(placed);
            }
            if (node.equals(staging.picked()) && plane.followsCamera) {
                roundPicked = Optional.of(plane.transform.after(above == null ? Transform.IDENTITY : above.world()));
            }
            node.children().forEach(child -> visit(child, placed, plane, visible));
        }
    }

    private static CanvasPlane planeOf(SceneNode layer, Values values) {
        boolean parallax = layer.type().equals("ParallaxBackground");
        return new CanvasPlane(
                (int) layer.number("layer", parallax ? -100 : 1),
                transform(values.get(NodeProperties.SHIFT), values),
                parallax || layer.flag("follow_viewport_enabled", false));
    }

    private PlacedNode placeUnder(SceneNode node, @Nullable PlacedNode parent) {
        Values values = states.of(node);
        Transform outer = parent == null ? Transform.IDENTITY : parent.world();
        if (!node.kind().isControl()) {
            return place(node, parent, outer.after(transform(values.get(NodeProperties.POSITION), values)), Vec.ZERO);
        }
        Box box = layout.place(node, parent == null ? staging.size() : parent.size());
        Vec pivot = values.get(NodeProperties.PIVOT);
        Transform own = transform(pivot.plus(new Vec(box.x(), box.y())), values)
                .after(Transform.moving(-pivot.x(), -pivot.y()));
        // Godot snaps an upright Control to whole pixels.
        Vec corner = new Vec(own.right(), own.down());
        Vec snap = Math.abs(own.xx() * own.xy()) < 1e-5 ? corner.rounded().minus(corner) : Vec.ZERO;
        return place(
                node,
                parent,
                outer.after(Transform.moving(snap.x(), snap.y()).after(own)),
                new Vec(box.width(), box.height()));
    }

    private PlacedNode place(SceneNode node, @Nullable PlacedNode parent, Transform world, Vec size) {
        Values values = states.of(node);
        Optional<PlacedNode> above = Optional.ofNullable(parent);
        Optional<Quad> quad = Quad.of(node, states, size);
        Optional<Box> outer = above.flatMap(PlacedNode::clip);
        Box own = world.around(Quad.box(Vec.ZERO, size));
        int depth = values.get(NodeProperties.DEPTH)
                + (values.get(NodeProperties.RELATIVE_DEPTH)
                        ? above.map(PlacedNode::depth).orElse(0)
                        : 0);
        return new PlacedNode(
                node,
                world,
                node.kind().isControl()
                        ? size
                        : quad.map(Quad::upright)
                                .map(box -> new Vec(box.width(), box.height()))
                                .orElse(size),
                Colours.times(
                        above.map(PlacedNode::modulate).orElse(Colours.WHITE), values.get(NodeProperties.MODULATE)),
                Math.max(-DEEPEST, Math.min(DEEPEST, depth)),
                NodeProperties.sampling(values, above.map(PlacedNode::sampling).orElse(usual)),
                values.get(NodeProperties.PARENTS_MATERIAL) ? above.flatMap(PlacedNode::material) : node.material(),
                values.get(NodeProperties.CLIPS) || node.type().equals("ScrollContainer")
                        ? Optional.of(outer.map(own::within).orElse(own))
                        : outer,
                quad,
                new ArrayList<>());
    }

    private static Transform transform(Vec position, Values values) {
        double turn = values.get(NodeProperties.ROTATION);
        double lean = turn + values.get(NodeProperties.SKEW);
        Vec scale = values.get(NodeProperties.SCALE);
        return new Transform(
                StrictMath.cos(turn) * scale.x(),
                -StrictMath.sin(lean) * scale.y(),
                StrictMath.sin(turn) * scale.x(),
                StrictMath.cos(lean) * scale.y(),
                position.x(),
                position.y());
    }

    private void addInOrder(PlacedNode item, List<PlacedNode> all) {
        if (sortsByY(item)) {
            List<PlacedNode> sorted = new ArrayList<>();
            addSortable(item, sorted);
            // By their height in this item's own axes, which may be turned or mirrored.
            Transform axes = item.world();
            double facing = Math.signum(axes.xx() * axes.yy() - axes.xy() * axes.yx());
            sorted.sort(Comparator.comparingDouble(each -> (float) (facing
                            * (axes.xx() * each.origin().y()
                                    - axes.yx() * each.origin().x()))
                    + 0f));
            sorted.forEach(each -> {
                if (sortsByY(each)) {
                    all.add(each);
                } else {
                    addInOrder(each, all);
                }
            });
            return;
        }
        Predicate<PlacedNode> behind = child -> states.of(child.node()).get(NodeProperties.BEHIND_PARENT);
        item.children().stream().filter(behind).forEach(child -> addInOrder(child, all));
        all.add(item);
        item.children().stream().filter(behind.negate()).forEach(child -> addInOrder(child, all));
    }

    private void addSortable(PlacedNode item, List<PlacedNode> sorted) {
        sorted.add(item);
        if (sortsByY(item)) {
            item.children().forEach(child -> addSortable(child, sorted));
        }
    }

    private boolean sortsByY(PlacedNode item) {
        return states.of(item.node()).get(NodeProperties.SORTS_BY_Y);
    }
}
