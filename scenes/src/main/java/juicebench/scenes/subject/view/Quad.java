package juicebench.scenes.subject.view;

import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;

/**
 * A part of a picture, and where in its node it goes. A side of {@code place} below 0 flips it.
 *
 * @param tiled whether the picture repeats, whatever the node's own setting
 */
record Quad(Bitmap picture, boolean hasMipmaps, Box source, Box place, boolean tiled) {

    /** {@code size} is a Control's. */
    static Optional<Quad> of(SceneNode node, NodeStates states, Vec size) {
        Values values = states.of(node);
        return switch (node.kind()) {
            case COLOUR_RECT ->
                Optional.of(new Quad(
                        Assets.COLOUR_RECT,
                        false,
                        new Box(0, 0, Assets.COLOUR_RECT.width(), Assets.COLOUR_RECT.height()),
                        box(Vec.ZERO, size),
                        false));
            case TEXTURE_RECT -> states.picture(node).flatMap(picture -> stretched(picture, values, size));
            case SPRITE, ANIMATED_SPRITE ->
                states.picture(node).flatMap(picture -> {
                    Box source = node.kind() == NodeKind.SPRITE
                            ? NodeProperties.frameIn(picture.size(), values)
                            : box(Vec.ZERO, picture.size());
                    Vec sides = new Vec(source.width(), source.height());
                    return cut(
                            picture,
                            source,
                            box(
                                    values.get(NodeProperties.OFFSET)
                                            .minus(sides.times(values.get(NodeProperties.CENTRED) ? 0.5 : 0)),
                                    sides),
                            values);
                });
            default -> Optional.empty();
        };
    }

    private static Optional<Quad> stretched(NodeStates.Picture picture, Values values, Vec size) {
        Vec own = picture.size();
        String mode = values.get(NodeProperties.STRETCH);
        double across = size.x() / own.x();
        double down = size.y() / own.y();
        Vec shown = switch (mode) {
            case "keep", "keep_centered" -> own;
            case "keep_aspect", "keep_aspect_centered" ->
                new Vec(
                        Math.floor(own.x() * Math.min(across, down) + 1e-6),
                        Math.floor(own.y() * Math.min(across, down) + 1e-6));
            default -> size;
        };
        Vec part = mode.equals("tile") ? size : mode.endsWith("covered") ? size.times(1 / Math.max(across, down)) : own;
        return cut(
                        picture,
                        box(own.minus(part).times(mode.endsWith("covered") ? 0.5 : 0), part),
                        box(size.minus(shown).times(mode.endsWith("centered") ? 0.5 : 0), shown),
                        values)
                .map(quad -> new Quad(quad.picture, quad.hasMipmaps, quad.source, quad.place, mode.equals("tile")));
    }

    /** Of an AtlasTexture, only what lies in its region is drawn. */
    private static Optional<Quad> cut(NodeStates.Picture picture, Box source, Box place, Values values) {
        boolean isAtlas =
                picture.art() instanceof Art.Own own && own.selection().atlas().isPresent();
        Box wanted = source.moved(
                picture.region().x() - picture.margin().x(),
                picture.region().y() - picture.margin().y());
        Box used = isAtlas ? wanted.within(picture.region()) : wanted;
        if (!(Math.abs(used.width() * used.height()) > 0)) {
            return Optional.empty();
        }
        double across = place.width() / wanted.width() * (values.get(NodeProperties.FLIP_ACROSS) ? -1 : 1);
        double down = place.height() / wanted.height() * (values.get(NodeProperties.FLIP_DOWN) ? -1 : 1);
        Vec corner = Vec.centreOf(place)
                .plus(new Vec(
                        (used.x() - Vec.centreOf(wanted).x()) * across,
                        (used.y() - Vec.centreOf(wanted).y()) * down));
        return Optional.of(new Quad(
                picture.whole(),
                Material.samplingOf(picture.art(), Sampling.LINEAR).mipmaps(),
                used,
                box(corner, new Vec(used.width() * across, used.height() * down)),
                false));
    }

    Box upright() {
        return new Box(
                place.x() + Math.min(0, place.width()),
                place.y() + Math.min(0, place.height()),
                Math.abs(place.width()),
                Math.abs(place.height()));
    }

    static Box box(Vec corner, Vec size) {
        return new Box(corner.x(), corner.y(), size.x(), size.y());
    }
}
