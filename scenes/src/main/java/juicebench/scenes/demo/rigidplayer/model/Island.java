package juicebench.scenes.demo.rigidplayer.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import org.joml.Vector3fc;

/** A piece of ground that floats, with the earth showing beneath it. */
final class Island {
    private static final double CORNER = 0.5;
    private static final double LAWN = 0.3;
    // Far below what is drawn, so that nothing swings in under the ground and out of sight.
    private static final double SOLID_HEIGHT = 12;

    private Island() {}

    static void build(Modeller world, Box area) {
        Vec centre = Vec.centreOf(area);
        Modeller middle = world.at(centre.x(), 0, centre.y());
        middle.at(0, -SOLID_HEIGHT, 0).block(area.width(), SOLID_HEIGHT, area.height());

        List<Vec> edge = Outline.clipped(area.width(), area.height(), CORNER);
        List<Vector3fc> yard = Modeller.ring(Outline.clipped(area.width() - 1.3, area.height() - 1.5, 1.1), 0);
        List<Vector3fc> rim = Modeller.ring(edge, 0);
        Vector3fc below = Modeller.point(0, -1, 0);
        middle.face(Swatch.SAND, yard, below);
        for (int i = 0; i < rim.size(); i++) {
            int next = (i + 1) % rim.size();
            middle.face(Swatch.GRASS, List.of(rim.get(i), rim.get(next), yard.get(next), yard.get(i)), below);
        }
        middle.band(Swatch.GRASS, Modeller.ring(edge, -LAWN), rim);
        middle.coarse().face(Swatch.LEAF, Modeller.ring(edge, -LAWN), Modeller.point(0, 0, 0));
        strata(middle.coarse(), area);
    }

    private static void strata(Modeller middle, Box area) {
        List<Swatch> layers = List.of(Swatch.SOIL, Swatch.CLAY, Swatch.ROCK, Swatch.ROCK);
        double[] depths = {LAWN, 1.1, 2.1, 3.5, 5.2};
        double[] insets = {0.2, 0.35, 0.8, 2.4, 5.6};
        List<List<Vector3fc>> rings = IntStream.range(0, depths.length)
                .mapToObj(i -> ragged(area, insets[i], depths[i], i == 0 ? 0 : 0.16 + 0.07 * i))
                .toList();
        for (int layer = 0; layer < layers.size(); layer++) {
            List<Vector3fc> upper = rings.get(layer);
            List<Vector3fc> lower = rings.get(layer + 1);
            Vector3fc inside = Modeller.point(0, 1 - depths[layer], 0);
            for (int i = 0; i < upper.size(); i++) {
                int next = (i + 1) % upper.size();
                middle.face(layers.get(layer), List.of(upper.get(i), upper.get(next), lower.get(i)), inside);
                middle.face(layers.get(layer), List.of(lower.get(i), upper.get(next), lower.get(next)), inside);
            }
        }
    }

    private static List<Vector3fc> ragged(Box area, double inset, double depth, double roughness) {
        List<Vec> corners = Outline.clipped(area.width() - inset, area.height() - inset, CORNER + inset / 20);
        List<Vector3fc> ring = new ArrayList<>();
        for (int side = 0; side < corners.size(); side++) {
            int steps = side % 2 == 1 ? 1 : (int) ((side % 4 == 0 ? area.width() : area.height()) / 1.7);
            for (int step = 0; step < steps; step++) {
                long seed = WhiteNoise.branch(Double.hashCode(depth + area.x()), ring.size());
                Vec at = corners.get(side).towards(corners.get((side + 1) % corners.size()), (double) step / steps);
                Vec dent = at.atMost(roughness).times(WhiteNoise.unit(seed, 0));
                ring.add(Modeller.point(
                        at.x() - dent.x(), roughness * WhiteNoise.signed(seed, 1) - depth, at.y() - dent.y()));
            }
        }
        return ring;
    }
}
