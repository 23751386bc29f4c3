package juicebench.scenes.subject.view;

import java.util.List;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Transform;

/**
 * The frame's size, and what it looks at.
 *
 * @param world from the game's world to the frame
 * @param screen the same for a CanvasLayer, which a camera does not move
 */
record Viewpoint(Vec size, Transform world, Transform screen) {
    // Of the content's longer side, so that there is room to move and to grow.
    private static final double MARGIN = 0.25;
    private static final double LEAST_MARGIN = 8;
    private static final double LARGEST_FRAME = 1280;
    private static final Range ROOM_FOR_PARTICLES = new Range(32, 600);

    /** From a plane's pixels to the frame. */
    Transform of(Placements.CanvasPlane plane) {
        return (plane.followsCamera ? world : screen).after(plane.transform);
    }

    /** As the game's viewport shows it, through its first camera if it has one. */
    static Viewpoint ofGame(Placements placements, NodeStates states) {
        Vec size = states.staging.size();
        Vec middle = size.times(0.5);
        if (placements.cameras.isEmpty()) {
            // Godot halves a viewport's size in whole pixels.
            Transform centred = Transform.moving(Math.floor(middle.x()), Math.floor(middle.y()));
            return new Viewpoint(
                    size,
                    states.staging.view() == Staging.View.CORNER ? Transform.IDENTITY : centred,
                    Transform.IDENTITY);
        }
        PlacedNode camera = placements.cameras.get(0);
        SceneNode node = camera.node();
        Vec zoom = states.of(node).get(NodeProperties.ZOOM);
        Vec seen = new Vec(size.x() / zoom.x(), size.y() / zoom.y());
        double degrees = node.flag("ignore_rotation", true)
                ? 0
                : new Vec(camera.world().xx(), camera.world().yx()).degrees();
        Vec corner = camera.origin()
                .minus(seen.times(node.number("anchor_mode", 1) / 2).turnedBy(Vec.heading(degrees)));
        if (node.flag("limit_enabled", true)) {
            corner = new Vec(
                    limited(corner.x(), seen.x(), node.number("limit_left", -1e7), node.number("limit_right", 1e7)),
                    limited(corner.y(), seen.y(), node.number("limit_top", -1e7), node.number("limit_bottom", 1e7)));
        }
        corner = corner.plus(states.of(node).get(NodeProperties.SHIFT));
        return new Viewpoint(
                size,
                Transform.scaling(zoom.x(), zoom.y())
                        .after(Transform.turning(-degrees, 0, 0))
                        .after(Transform.moving(-corner.x(), -corner.y())),
                Transform.IDENTITY);
    }

    /** Round all that is drawn. Only what would not fit a window is shown smaller. */
    static Viewpoint ofContent(Placements placements, NodeStates states) {
        List<Box> boxes = placements.planes.stream()
                .flatMap(plane -> placements.inOrder(plane).stream()
                        .map(item -> item.quad()
                                .map(quad -> plane.transform.after(item.world()).around(quad.upright()))
                                .orElseGet(() -> plane.transform.around(nearEmitter(item, states)))))
                .toList();
        double left = boxes.stream().mapToDouble(Box::x).min().orElse(0);
        double top = boxes.stream().mapToDouble(Box::y).min().orElse(0);
        Vec content = new Vec(
                boxes.stream().mapToDouble(box -> box.x() + box.width()).max().orElse(0) - left,
                boxes.stream().mapToDouble(box -> box.y() + box.height()).max().orElse(0) - top);
        double longer = Math.max(content.x(), content.y());
        double margin = Math.max(LEAST_MARGIN, Math.min(MARGIN * longer, (LARGEST_FRAME - longer) / 2));
        double zoom = Math.min(1, LARGEST_FRAME / (longer + 2 * margin));
        Vec size = content.plus(new Vec(2 * margin, 2 * margin)).times(zoom).rounded();
        Transform view =
                Transform.scaling(zoom).after(Transform.moving(Math.rint(margin - left), Math.rint(margin - top)));
        return new Viewpoint(new Vec(Math.max(1, size.x()), Math.max(1, size.y())), view, view);
    }

    /** With room to tune it in. Particles that fly far are let out of the frame, so that the rest is not shown smaller. */
    private static Box nearEmitter(PlacedNode item, NodeStates states) {
        Box reach = states.reach(item);
        Vec origin = item.origin();
        double left = ROOM_FOR_PARTICLES.clamp(origin.x() - reach.x());
        double above = ROOM_FOR_PARTICLES.clamp(origin.y() - reach.y());
        double width = left + ROOM_FOR_PARTICLES.clamp(reach.x() + reach.width() - origin.x());
        double height = above + ROOM_FOR_PARTICLES.clamp(reach.y() + reach.height() - origin.y());
        // Wide enough to drag it about in.
        double spare = Math.max(0, Math.min(2 * height, 2 * ROOM_FOR_PARTICLES.max()) - width);
        return new Box(origin.x() - left - spare / 2, origin.y() - above, width + spare, height);
    }

    /** Limits that are too close are in the middle. */
    private static double limited(double start, double length, double least, double most) {
        return most - least < length ? (least + most - length) / 2 : new Range(least, most - length).clamp(start);
    }
}
