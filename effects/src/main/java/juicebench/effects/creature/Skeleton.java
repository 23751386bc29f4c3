package juicebench.effects.creature;

import java.util.Arrays;

/**
 * A short chain of bones, and the weights that skin a picture to it. At rest the chain lies along x, centred on the
 * origin. A point of the picture goes where each bone would carry it, averaged by its weights for those bones.
 */
public final class Skeleton {
    /** A place, in the unit of the skeleton's length. */
    public record Point(double x, double y) {}

    private final int bones;
    private final double boneLength;
    private final double softness;
    private final double[] angles;
    private final Point[] middles;
    private final Point[] directions;

    /**
     * A chain in one pose. It bends about its own centre, so that it stays over its collider.
     *
     * @param softness how far past its ends a bone still pulls, in bone lengths; 0 makes stiff pieces
     * @param joints the angle between each bone and the next, in degrees; there is one bone more than these
     */
    public Skeleton(double length, double softness, double... joints) {
        this.softness = softness;
        bones = joints.length + 1;
        boneLength = length / bones;
        angles = new double[bones];
        for (int bone = 1; bone < bones; bone++) {
            angles[bone] = angles[bone - 1] + joints[bone - 1];
        }
        double meanAngle = Arrays.stream(angles).sum() / bones;

        middles = new Point[bones];
        directions = new Point[bones];
        Point end = new Point(0, 0);
        Point centre = end;
        for (int bone = 0; bone < bones; bone++) {
            angles[bone] -= meanAngle;
            double radians = Math.toRadians(angles[bone]);
            directions[bone] = new Point(StrictMath.cos(radians), StrictMath.sin(radians));
            middles[bone] = moved(end, directions[bone], boneLength / 2);
            end = moved(end, directions[bone], boneLength);
            centre = moved(centre, middles[bone], 1.0 / bones);
        }
        for (int bone = 0; bone < bones; bone++) {
            middles[bone] = moved(middles[bone], centre, -1);
        }
    }

    public int bones() {
        return bones;
    }

    /** How far the bone has turned from its rest, in degrees. */
    public double angle(int bone) {
        return angles[bone];
    }

    /** Where the bone starts in this pose. The number of bones gives the end of the last. */
    public Point joint(int bone) {
        int nearest = Math.min(bone, bones - 1);
        return moved(middles[nearest], directions[nearest], (bone - nearest - 0.5) * boneLength);
    }

    /** Each bone's share in the points that rest at {@code x}. The shares add up to 1. */
    public double[] weights(double x) {
        double[] weights = new double[bones];
        double passed = 1;
        for (int bone = 0; bone < bones; bone++) {
            double passedNext = bone == bones - 1 ? 0 : beyond(x / boneLength + bones / 2.0 - (bone + 1));
            weights[bone] = passed - passedNext;
            passed = passedNext;
        }
        return weights;
    }

    /** Where the point that rests at {@code x, y} is in this pose, given its {@link #weights}. */
    public Point skin(double x, double y, double[] weights) {
        double skinnedX = 0;
        double skinnedY = 0;
        for (int bone = 0; bone < bones; bone++) {
            double along = x - (bone + 0.5 - bones / 2.0) * boneLength;
            Point way = directions[bone];
            skinnedX += weights[bone] * (middles[bone].x() + along * way.x() - y * way.y());
            skinnedY += weights[bone] * (middles[bone].y() + along * way.y() + y * way.x());
        }
        return new Point(skinnedX, skinnedY);
    }

    /** How much a point belongs to the bones after a joint, from its distance past that joint in bone lengths. */
    private double beyond(double distance) {
        if (Math.abs(distance) >= softness) {
            return distance >= 0 ? 1 : 0;
        }
        double share = (distance / softness + 1) / 2;
        return share * share * (3 - 2 * share);
    }

    private static Point moved(Point from, Point way, double distance) {
        return new Point(from.x() + way.x() * distance, from.y() + way.y() * distance);
    }
}
