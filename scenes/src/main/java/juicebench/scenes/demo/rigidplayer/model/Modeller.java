package juicebench.scenes.demo.rigidplayer.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.effects.player.Vector3;
import juicebench.scenes.param.Vec;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds a model from simple shapes, each standing on the origin. Moving it gives another that adds to the same model. */
final class Modeller {
    private static final float TEXELS_PER_METRE = 8;
    private static final double LINE = 0.045;

    final List<MeshFace> faces;
    final List<Block> blocks;
    private final Matrix4fc frame;
    private final float density;

    Modeller() {
        this(new ArrayList<>(), new ArrayList<>(), new Matrix4f(), TEXELS_PER_METRE);
    }

    private Modeller(List<MeshFace> faces, List<Block> blocks, Matrix4fc frame, float density) {
        this.faces = faces;
        this.blocks = blocks;
        this.frame = frame;
        this.density = density;
    }

    Modeller at(double x, double y, double z) {
        return in(new Matrix4f(frame).translate(point(x, y, z)));
    }

    Modeller at(Vector3 place) {
        return at(place.x(), place.y(), place.z());
    }

    /** Anticlockwise from above. */
    Modeller turned(double degrees) {
        return in(new Matrix4f(frame).rotateY((float) Math.toRadians(degrees)));
    }

    /** Its top leans towards +z. */
    Modeller pitched(double degrees) {
        return in(new Matrix4f(frame).rotateX((float) Math.toRadians(degrees)));
    }

    /** Its top leans towards -x. */
    Modeller rolled(double degrees) {
        return in(new Matrix4f(frame).rotateZ((float) Math.toRadians(degrees)));
    }

    Modeller scaled(double x, double y, double z) {
        return in(new Matrix4f(frame).scale(point(x, y, z)));
    }

    /** For what is far off or seldom seen, which needs less of the occlusion map. */
    Modeller coarse() {
        return new Modeller(faces, blocks, frame, TEXELS_PER_METRE / 5);
    }

    private Modeller in(Matrix4fc other) {
        return new Modeller(faces, blocks, other, density);
    }

    /** A collider, which is not drawn. */
    Modeller block(double width, double height, double depth) {
        blocks.add(new Block(at(0, height / 2, 0).frame, new Vector3(width, height, depth)));
        return this;
    }

    Modeller box(Swatch swatch, double width, double height, double depth) {
        return slab(swatch, height, Outline.rectangle(width, depth));
    }

    /** A box with its edges cut off, which catch the light as a toy's do. */
    Modeller toy(Swatch swatch, double width, double height, double depth, double bevel) {
        List<Vec> waist = Outline.clipped(width, depth, bevel);
        List<Vec> lid = Outline.clipped(width - 2 * bevel, depth - 2 * bevel, bevel * (Math.sqrt(2) - 1));
        return loft(swatch, List.of(ring(lid, 0), ring(waist, bevel), ring(waist, height - bevel), ring(lid, height)));
    }

    /** A larger {@link #toy} turned inside out. Only its far side is drawn, which shows as a line round the one within. */
    Modeller lineRound(double width, double height, double depth, double bevel) {
        Modeller hull = new Modeller(new ArrayList<>(), blocks, frame, 0);
        hull.at(0, -LINE, 0).toy(Swatch.EYE, width + 2 * LINE, height + 2 * LINE, depth + 2 * LINE, bevel + LINE / 2);
        for (MeshFace face : hull.faces) {
            List<Vector3fc> corners = new ArrayList<>(face.corners());
            Collections.reverse(corners);
            faces.add(new MeshFace(face.swatch(), List.copyOf(corners), face.density()));
        }
        return this;
    }

    /** A convex outline in x and z, raised to a height. */
    Modeller slab(Swatch swatch, double height, List<Vec> outline) {
        return loft(swatch, List.of(ring(outline, 0), ring(outline, height)));
    }

    /** One upward face, for paint on a surface. */
    Modeller patch(Swatch swatch, List<Vec> outline) {
        face(swatch, ring(outline, 0.008), point(0, -1, 0));
        return this;
    }

    /** A profile turned about y. It is a radius and a height for each ring, from the bottom up. */
    Modeller lathe(Swatch swatch, int sides, double... profile) {
        return loft(
                swatch,
                IntStream.range(0, profile.length / 2)
                        .mapToObj(i -> ring(Outline.circle(sides, profile[2 * i]), profile[2 * i + 1]))
                        .toList());
    }

    /** Centred on the origin, unlike the others. */
    Modeller ball(Swatch swatch, double radius) {
        scaled(radius, radius, radius).lathe(swatch, 8, 0.42, -0.92, 0.95, -0.38, 0.95, 0.38, 0.42, 0.92);
        return this;
    }

    /** A square bar with open ends, from the origin to a point. */
    Modeller bar(Swatch swatch, double thickness, double x, double y, double z) {
        Vector3f to = point(x, y, z);
        List<Vec> section = Outline.rectangle(thickness, thickness);
        in(new Matrix4f(frame).rotate(new Quaternionf().rotationTo(point(0, 1, 0), to)))
                .band(swatch, ring(section, 0), ring(section, to.length()));
        return this;
    }

    /** Rings of similar outlines, joined and closed at both ends. */
    Modeller loft(Swatch swatch, List<List<Vector3fc>> rings) {
        for (int i = 1; i < rings.size(); i++) {
            band(swatch, rings.get(i - 1), rings.get(i));
        }
        List<Vector3fc> top = rings.get(rings.size() - 1);
        face(swatch, top, MeshFace.middleOf(rings.get(0)));
        coarse().face(swatch, rings.get(0), MeshFace.middleOf(top));
        return this;
    }

    void band(Swatch swatch, List<Vector3fc> lower, List<Vector3fc> upper) {
        Vector3f inside = MeshFace.middleOf(lower).add(MeshFace.middleOf(upper)).div(2);
        for (int i = 0; i < lower.size(); i++) {
            int next = (i + 1) % lower.size();
            face(swatch, List.of(lower.get(i), lower.get(next), upper.get(next), upper.get(i)), inside);
        }
    }

    /** It faces away from {@code inside}. */
    void face(Swatch swatch, List<Vector3fc> corners, Vector3fc inside) {
        List<Vector3fc> placed = new ArrayList<>();
        corners.forEach(corner -> placed.add(frame.transformPosition(corner, new Vector3f())));
        Vector3f outwards = MeshFace.middleOf(placed).sub(frame.transformPosition(inside, new Vector3f()));
        if (new MeshFace(swatch, placed, density).normal().dot(outwards) < 0) {
            Collections.reverse(placed);
        }
        faces.add(new MeshFace(swatch, List.copyOf(placed), density));
    }

    static List<Vector3fc> ring(List<Vec> outline, double y) {
        return outline.stream()
                .<Vector3fc>map(corner -> point(corner.x(), y, corner.y()))
                .toList();
    }

    static Vector3f point(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }
}
