package juicebench.scenes.demo.rigidplayer.export;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.model.MeshFace;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.view.ModelPoses;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The courier's parts as meshes on the palette picture, jointed as {@link ModelPoses} joints them. */
final class CourierForGodot {
    private final GodotExport export;
    private final Variant.Link material;

    CourierForGodot(Bitmap palette, GodotExport export) {
        this.export = export;
        material = export.file(
                "Material",
                "palette.tres",
                GodotFile.ofResource(
                                GodotObject.resource("StandardMaterial3D")
                                        .with("albedo_texture", export.picture("palette", palette))
                                        .with("texture_filter", 0),
                                path -> path)
                        .text());
    }

    /** With its origin at the feet, so that a squash keeps them on the ground. */
    GodotObject node() {
        Vector3fc hips = ModelPoses.HIPS;
        GodotObject torso = part("Torso", Model.TORSO, new Vector3f(hips).add(ModelPoses.WAIST))
                .holding(part("Head", Model.HEAD, ModelPoses.NECK)
                        .with("rotation", Variant.call("Vector3", Math.toRadians(ModelPoses.CHIN_UP), 0, 0))
                        .holding(part("Eyes", Model.EYES, ModelPoses.EYES)));
        GodotObject courier = GodotObject.node("Look", "Node3D")
                .with("position", Variant.call("Vector3", 0, -Courier.HEIGHT / 2, 0))
                .with("script", export.scriptAsItIs(CourierForGodot.class, "courier.gd"))
                .holding(torso)
                .holding(part("Puff", Model.PUFF, new Vector3f()).with("visible", false));
        for (int side : new int[] {-1, 1}) {
            String name = side < 0 ? "Right" : "Left";
            courier.holding(part(
                    name + "Leg",
                    Model.LEG,
                    new Vector3f(ModelPoses.LEFT_LEG).mul(side, 1, 1).add(hips)));
            torso.holding(part(name + "Arm", Model.ARM, new Vector3f(ModelPoses.LEFT_ARM).mul(side, 1, 1)));
        }
        return courier;
    }

    private GodotObject part(String name, Model model, Vector3fc at) {
        return GodotObject.node(name, "MeshInstance3D")
                .with("position", Variant.call("Vector3", numbers(at).toList()))
                .with(
                        "mesh",
                        export.file("ArrayMesh", model.name().toLowerCase(Locale.ROOT) + ".obj", wavefront(model)))
                .with("material_override", material);
    }

    private static String wavefront(Model model) {
        StringBuilder text = new StringBuilder("# This file is CC0.\n");
        int points = 0;
        int faces = 0;
        for (MeshFace face : ModelPoses.withLine(model)
                .flatMap(each -> each.faces().stream())
                .toList()) {
            Vec swatch = Vec.centreOf(face.swatch().cell());
            face.corners().forEach(corner -> text.append(line("v", numbers(corner))));
            text.append(line("vt", Stream.of(swatch.x(), 1 - swatch.y())))
                    .append(line("vn", numbers(face.normal())))
                    .append('f');
            faces++;
            for (int corner = 0; corner < face.corners().size(); corner++) {
                text.append(' ')
                        .append(++points)
                        .append('/')
                        .append(faces)
                        .append('/')
                        .append(faces);
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static Stream<Double> numbers(Vector3fc vector) {
        return Stream.of(vector.x(), vector.y(), vector.z()).map(number -> Numbers.snap(number, 1e-4));
    }

    private static String line(String kind, Stream<Double> numbers) {
        return numbers.map(Numbers::format).collect(Collectors.joining(" ", kind + " ", "\n"));
    }
}
