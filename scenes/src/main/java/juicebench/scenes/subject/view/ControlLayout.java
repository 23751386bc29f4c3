package juicebench.scenes.subject.view;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.gl.Box;

/** Where Controls lie: by their anchors, or as the simpler containers arrange them. Text takes no room, since it is not drawn. */
final class ControlLayout {
    private static final int FILL = 1;
    private static final int EXPAND = 2;
    private static final int CENTRE = 4;
    private static final int END = 8;
    private static final List<String> AXES = List.of("horizontal", "vertical");

    private final NodeStates states;
    private final Map<SceneNode, Vec> leastSizes = new HashMap<>();
    private final Map<SceneNode, Box> arranged = new HashMap<>();

    ControlLayout(NodeStates states) {
        this.states = states;
    }

    /** Call it for a parent before its children. {@code room} is what its anchors are shares of. */
    Box place(SceneNode node, Vec room) {
        Box box = arranged.containsKey(node) ? arranged.get(node) : anchored(node, room);
        if (isContainer(node)) {
            arrange(node, new Vec(box.width(), box.height()));
        }
        return box;
    }

    private Box anchored(SceneNode node, Vec room) {
        Values values = states.of(node);
        IntToDoubleFunction edge = side -> values.get(NodeProperties.EDGES.get(side))
                + values.get(NodeProperties.ANCHORS.get(side)) * along(room, side % 2);
        Vec asked = each(axis -> edge.applyAsDouble(axis + 2) - edge.applyAsDouble(axis));
        Vec least = fitting(node, asked);
        Vec size = each(axis -> Math.max(along(asked, axis), along(least, axis)));
        return Quad.box(
                each(axis -> edge.applyAsDouble(axis)
                        - along(size.minus(asked), axis)
                                * List.of(1.0, 0.0, 0.5)
                                        .get(NodeProperties.GROWTH.get(axis).numberIn(values))),
                size);
    }

    /** Its least size, where one side of a picture follows the other. */
    private Vec fitting(SceneNode node, Vec size) {
        Vec least = least(node);
        String mode = states.of(node).get(NodeProperties.EXPAND);
        Optional<Vec> picture =
                mode.startsWith("fit") ? states.picture(node).map(NodeStates.Picture::size) : Optional.empty();
        double ratio = picture.filter(unused -> mode.endsWith("proportional"))
                .map(own -> own.x() / own.y())
                .orElse(1.0);
        if (picture.isEmpty()) {
            return least;
        }
        return mode.startsWith("fit_width")
                ? new Vec(Math.max(least.x(), Math.max(size.y(), least.y()) * ratio), least.y())
                : new Vec(least.x(), Math.max(least.y(), Math.max(size.x(), least.x()) / ratio));
    }

    private Vec least(SceneNode node) {
        Vec known = leastSizes.get(node);
        if (known == null) {
            Values values = states.of(node);
            List<Vec> parts = isContainer(node) && !node.type().startsWith("Scroll")
                    ? members(node).stream().map(this::least).toList()
                    : List.of();
            Vec picture = node.kind() == NodeKind.TEXTURE_RECT
                            && NodeProperties.EXPAND.is("keep_size").test(values)
                    ? states.picture(node).map(NodeStates.Picture::size).orElse(Vec.ZERO)
                    : Vec.ZERO;
            known = each(axis -> {
                DoubleStream sides = parts.stream().mapToDouble(part -> along(part, axis));
                double content = axis == axisOf(node)
                        ? sides.sum() + gap(node) * Math.max(0, parts.size() - 1)
                        : sides.max().orElse(0);
                return Math.max(
                        content + margin(node, axis) + margin(node, axis + 2),
                        Math.max(along(picture, axis), along(values.get(NodeProperties.LEAST_SIZE), axis)));
            });
            leastSizes.put(node, known);
        }
        return known;
    }

    private void arrange(SceneNode container, Vec size) {
        List<SceneNode> members = members(container);
        int axis = axisOf(container);
        Vec inner = each(side -> along(size, side) - margin(container, side) - margin(container, side + 2));
        Map<SceneNode, Double> lengths = axis < 0
                ? Map.of()
                : lengths(members, axis, along(inner, axis) - gap(container) * (members.size() - 1));
        double spare = axis < 0
                ? 0
                : along(inner, axis)
                        - gap(container) * (members.size() - 1)
                        - lengths.values().stream()
                                .mapToDouble(Double::doubleValue)
                                .sum();
        double next = Math.floor(Math.max(0, spare) * container.number("alignment", 0) / 2);
        for (SceneNode member : members) {
            double start = next;
            Vec room = each(side -> side == axis ? lengths.getOrDefault(member, 0.0) : along(inner, side));
            Vec least = fitting(member, room);
            IntUnaryOperator flags = side -> container.type().startsWith("Center") ? CENTRE : flags(member, side);
            Vec own = each(
                    side -> Math.max(along(least, side), (flags.applyAsInt(side) & FILL) == 0 ? 0 : along(room, side)));
            arranged.put(
                    member,
                    Quad.box(
                            each(side -> (side == axis ? start : margin(container, side))
                                    + Math.floor(along(room.minus(own), side)
                                            * ((flags.applyAsInt(side) & END) != 0
                                                    ? 1
                                                    : (flags.applyAsInt(side) & CENTRE) != 0 ? 0.5 : 0))),
                            own));
            next += lengths.getOrDefault(member, 0.0) + gap(container);
        }
    }

    /** Those that expand share the room by their ratios, and one whose share would be too small takes its least size. */
    private Map<SceneNode, Double> lengths(List<SceneNode> members, int axis, double room) {
        Map<SceneNode, Double> lengths = new HashMap<>();
        ToDoubleFunction<SceneNode> ratio =
                member -> (flags(member, axis) & EXPAND) == 0 ? 0 : member.number("size_flags_stretch_ratio", 1);
        double ratios = members.stream().mapToDouble(ratio).sum();
        double left = room;
        for (SceneNode member : members.stream()
                .sorted(Comparator.comparingDouble(
                        each -> ratio.applyAsDouble(each) / (along(least(each), axis) + 1e-9)))
                .toList()) {
            double length = Math.max(
                    along(least(member), axis),
                    ratios > 0 ? Math.rint(left * ratio.applyAsDouble(member) / ratios) : 0);
            lengths.put(member, length);
            left -= length;
            ratios -= ratio.applyAsDouble(member);
        }
        return lengths;
    }

    private List<SceneNode> members(SceneNode container) {
        return container.children().stream()
                .filter(child -> child.kind().isControl()
                        && states.of(child).get(NodeProperties.VISIBLE)
                        && !states.of(child).get(NodeProperties.TOP_LEVEL))
                .toList();
    }

    private static boolean isContainer(SceneNode node) {
        return node.type().endsWith("Container");
    }

    /** 0 for a row, 1 for a column, and -1 where the children lie on one another. */
    private static int axisOf(SceneNode container) {
        String type = container.type();
        return !isContainer(container)
                ? -1
                : type.startsWith("V") || type.startsWith("Grid") || container.flag("vertical", false)
                        ? 1
                        : type.matches("H.*|Box.*|Flow.*|Split.*") ? 0 : -1;
    }

    private static int flags(SceneNode member, int axis) {
        return (int) member.number("size_flags_" + AXES.get(axis), FILL);
    }

    private static double gap(SceneNode container) {
        return container.number("theme_override_constants/separation", 4);
    }

    private static double margin(SceneNode container, int side) {
        return container.number(
                "theme_override_constants/margin_"
                        + List.of("left", "top", "right", "bottom").get(side),
                0);
    }

    private static double along(Vec vec, int axis) {
        return axis == 0 ? vec.x() : vec.y();
    }

    private static Vec each(IntToDoubleFunction axis) {
        return new Vec(axis.applyAsDouble(0), axis.applyAsDouble(1));
    }
}
