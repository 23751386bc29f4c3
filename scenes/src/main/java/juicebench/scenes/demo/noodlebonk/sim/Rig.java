package juicebench.scenes.demo.noodlebonk.sim;

import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/**
 * What all creatures are built like, at size 1 and facing right, with the origin in the middle of the body.
 *
 * @param body the cutout that is skinned
 * @param mounts the two antennae, and then the spines
 */
public record Rig(Bitmap body, double length, double thickness, Vec face, List<Mount> mounts) {
    public static final int ANTENNAE = 2;

    private static final double LONGEST = 88;
    private static final double THICKEST = 54;
    // A body that is enlarged by a whole number may pass those by this factor, or a 32 px sprite would stay tiny.
    private static final double ROOM_TO_GROW = 1.25;
    // Along the body, from the tail at 0 to the nose at 1.
    private static final double HEAD = 0.77;
    private static final Range BACK = new Range(0.06, 0.54);
    // Roots lie this far under the skin, so that no gap opens when a horn leans.
    private static final double ROOT_DEPTH = 3;

    /** Where a horn stands, and its base angle from straight up. */
    public record Mount(Vec root, double base) {}

    public static Rig of(Values values, Assets assets) {
        Bitmap body = Cutout.of(CreatureArtParams.BODY, values, assets);
        double largest = Math.min(LONGEST / body.width(), THICKEST / body.height());
        double fit = largest > 1 && CreatureArtParams.KEEPS_PIXELS.test(values)
                ? Math.floor(PassParams.PIXEL_SIZE.limits().clamp(ROOM_TO_GROW * largest))
                : largest;
        Rig bare = new Rig(body, body.width() * fit, body.height() * fit, Vec.ZERO, List.of());

        List<Mount> mounts = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            Vec root = bare.crown().plus(new Vec(5.0 * side, 0)).plus(values.get(CreatureArtParams.HORN_ROOT));
            mounts.add(new Mount(root, side * values.get(BodyParams.SPREAD) / 2));
        }
        int spines = values.get(BodyParams.SPINES);
        for (int spine = 0; spine < spines; spine++) {
            double along = BACK.min() + (BACK.max() - BACK.min()) * (spine + 0.5) / spines;
            mounts.add(new Mount(bare.top(along).plus(values.get(CreatureArtParams.SPINE_ROOT)), 90 * (along - 0.52)));
        }
        return new Rig(
                body,
                bare.length,
                bare.thickness,
                bare.head().plus(values.get(CreatureArtParams.FACE)),
                List.copyOf(mounts));
    }

    public Vec head() {
        return new Vec((HEAD - 0.5) * length, (edge(HEAD, true) + edge(HEAD, false)) / 2);
    }

    public Vec crown() {
        return top(HEAD);
    }

    public Vec back() {
        return top((BACK.min() + BACK.max()) / 2);
    }

    private Vec top(double along) {
        return new Vec((along - 0.5) * length, edge(along, true) + Math.min(ROOT_DEPTH, thickness / 2));
    }

    /** The height of the shape's upper or lower edge, or the middle where it has a gap. */
    private double edge(double along, boolean upper) {
        int column = (int) (along * body.width());
        for (int in = 0; in < body.height(); in++) {
            if (body.pixel(column, upper ? in : body.height() - 1 - in) != 0) {
                return (upper ? -1 : 1) * (0.5 - (double) in / body.height()) * thickness;
            }
        }
        return 0;
    }
}
