package juicebench.scenes.demo.noodlebonk.export;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.CreatureAnimation;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.view.CreatureSprites;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The bones as a Skeleton2D, and the body as a Polygon2D that is weighted to them. Lengths are in the game's pixels. */
record SkeletonForGodot(Rig rig, Values values, GamePixels game) {
    private static final String BONES = "Bones";

    /** From the skeleton. */
    static String pathOf(int bone) {
        return IntStream.rangeClosed(1, bone + 1)
                .mapToObj(number -> "Bone" + number)
                .collect(Collectors.joining("/"));
    }

    GodotObject bones(GodotExport export) {
        int count = values.get(BodyParams.BONES);
        double length = rig.length() / game.unit() / count;
        GodotObject skeleton = GodotObject.node(BONES, "Skeleton2D")
                .with("unique_name_in_owner", true)
                .with(
                        "script",
                        export.script(
                                SkeletonForGodot.class,
                                "bones.gd",
                                Map.of("SOFTNESS", values.get(BodyParams.SOFTNESS))));
        GodotObject parent = skeleton;
        for (int bone = 0; bone < count; bone++) {
            double x = bone == 0 ? -length * count / 2 : length;
            GodotObject next = GodotObject.node("Bone" + (bone + 1), "Bone2D")
                    .with("position", new Vec(x, 0))
                    .with("rest", Variant.call("Transform2D", 1, 0, 0, 1, x, 0))
                    .with("auto_calculate_length_and_angle", false)
                    .with("length", length)
                    .with("bone_angle", 0.0);
            parent.holding(next);
            parent = next;
        }
        return skeleton;
    }

    /** A sibling of the bones, with the mesh that we draw. {@code size} is that of one coat of the picture. */
    GodotObject skin(Variant.Link picture, Vec size) {
        int columns = CreatureSprites.columnsFor(rig.length() * values.get(MotionParams.SIZE) / game.targetPixel());
        int rows = CreatureSprites.rowsFor(columns);
        List<Vec> points = rimFirst(columns, rows);
        List<Vec> shares = points.stream()
                .map(point -> new Vec(point.x() / columns, point.y() / rows))
                .toList();
        return GodotObject.node("Skin", "Polygon2D")
                .with("unique_name_in_owner", true)
                .with("texture", picture)
                .with("skeleton", Variant.nodePath("../" + BONES))
                .with("polygon", packed(shares, new Vec(rig.length(), rig.thickness()).times(1 / game.unit()), 0.5))
                .with("uv", packed(shares, size, 0))
                .with("polygons", triangles(points, columns, rows))
                .with("bones", weights(shares))
                .with("internal_vertex_count", (columns - 1) * (rows - 1));
    }

    /** Godot's editor takes the first points for the outline, in order. */
    private static List<Vec> rimFirst(int columns, int rows) {
        Set<Vec> points = new LinkedHashSet<>();
        IntStream.range(0, columns).forEach(column -> points.add(new Vec(column, 0)));
        IntStream.range(0, rows).forEach(row -> points.add(new Vec(columns, row)));
        IntStream.range(0, columns).forEach(column -> points.add(new Vec(columns - column, rows)));
        IntStream.range(0, rows).forEach(row -> points.add(new Vec(0, rows - row)));
        IntStream.range(1, rows)
                .forEach(row -> IntStream.range(1, columns).forEach(column -> points.add(new Vec(column, row))));
        return List.copyOf(points);
    }

    private static List<Variant> triangles(List<Vec> points, int columns, int rows) {
        List<Variant> triangles = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int topRight = points.indexOf(new Vec(column + 1, row));
                int bottomLeft = points.indexOf(new Vec(column, row + 1));
                for (Vec corner : List.of(new Vec(column, row), new Vec(column + 1, row + 1))) {
                    triangles.add(Variant.call("PackedInt32Array", points.indexOf(corner), topRight, bottomLeft));
                }
            }
        }
        return triangles;
    }

    /** Each bone's path, and then its weight at each point. */
    private List<Object> weights(List<Vec> shares) {
        Skeleton skeleton = CreatureAnimation.skeleton(rig, values, 0);
        return IntStream.range(0, skeleton.bones())
                .boxed()
                .flatMap(bone -> Stream.of(
                        pathOf(bone),
                        Variant.call(
                                "PackedFloat32Array",
                                shares.stream()
                                        .map(share -> Numbers.snap(
                                                skeleton.weights((share.x() - 0.5) * rig.length())[bone], 1e-6))
                                        .toList())))
                .map(Object.class::cast)
                .toList();
    }

    private static Variant packed(List<Vec> shares, Vec size, double origin) {
        return Variant.call(
                "PackedVector2Array",
                shares.stream()
                        .flatMap(share -> Stream.of((share.x() - origin) * size.x(), (share.y() - origin) * size.y()))
                        .map(number -> Numbers.snap(number, 1e-4))
                        .toList());
    }
}
