package juicebench.scenes.demo.tree;

import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/**
 * Where a picture with no bark is held still. The sway fades to nothing from one end to the other, and both are in UV.
 *
 * @param strength 1, or 0 for a crown, all of which sways
 */
record Root(double strength, Vec freeEnd, Vec fixedEnd) {
    static final Root NONE = new Root(0, Vec.ZERO, new Vec(0, 1));
    // A pole that stands within this share of the width from a side carries a flag.
    private static final double NEAR_THE_SIDE = 0.2;
    private static final double LEAST_FREE = 0.05;

    /** {@code more} lengthens the part that is still, as a share of the shape. */
    static Root of(TreeShape.Piece piece, String side, double more) {
        Silhouette shape = piece.silhouette();
        Box bounds = shape.bounds();
        double poleToLeft = (shape.lowest().x() + shape.lowest().width() - bounds.x()) / bounds.width();
        double poleToRight = (bounds.x() + bounds.width() - shape.lowest().x()) / bounds.width();
        boolean onLeft = shape.stem() > 0 && poleToLeft < NEAR_THE_SIDE;
        boolean onRight = shape.stem() > 0 && poleToRight < NEAR_THE_SIDE;
        String likeliest = onLeft ? "left" : onRight ? "right" : "bottom";
        return switch (side.equals("auto") ? likeliest : side) {
            case "bottom" -> along(piece, new Vec(0, 1), shape.stem() + more);
            case "top" -> along(piece, new Vec(0, -1), more);
            case "left" -> along(piece, new Vec(-1, 0), (onLeft ? poleToLeft : 0) + more);
            case "right" -> along(piece, new Vec(1, 0), (onRight ? poleToRight : 0) + more);
            default -> NONE;
        };
    }

    private static Root along(TreeShape.Piece piece, Vec towardsRoot, double still) {
        Box bounds = piece.silhouette().bounds();
        double length = Math.abs(towardsRoot.dot(new Vec(bounds.width(), bounds.height())));
        Vec free = Vec.centreOf(bounds).minus(towardsRoot.times(length / 2));
        // One pixel more is still, so that a picture with no stem does not lift off the ground.
        double moving = Math.max(LEAST_FREE * length, (1 - still) * length - 1);
        return new Root(1, inUv(free, piece), inUv(free.plus(towardsRoot.times(moving)), piece));
    }

    private static Vec inUv(Vec point, TreeShape.Piece piece) {
        return new Vec(
                point.x() / piece.original().width(),
                point.y() / piece.original().height());
    }

    /** How much of the push is left at a point. */
    double freedomAt(Vec uv) {
        Vec way = fixedEnd.minus(freeEnd);
        return 1 - strength * Range.UNIT.clamp(uv.minus(freeEnd).dot(way) / way.dot(way));
    }
}
