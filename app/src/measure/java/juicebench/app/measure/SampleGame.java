package juicebench.app.measure;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.function.Failable;

/** A small Godot project: scenes with sprites and emitters, materials in files of their own, and a shader. */
public record SampleGame(Path root) {
    public static final String LEVEL = "level.tscn";
    public static final String ENEMY = "actors/enemy.tscn";
    public static final String HERO = "art/hero.png";
    public static final String SHADER = "looks/tint.gdshader";
    public static final String MATERIAL = "looks/tint.tres";
    public static final String EMBERS = "effects/embers.tres";
    public static final List<String> FILES = List.of(HERO, SHADER, MATERIAL, EMBERS, ENEMY, LEVEL);

    private static final Map<String, String> TEXTS = Map.of(
            SHADER, """
            shader_type canvas_item;

            uniform float amount : hint_range(0.0, 1.0) = 0.0;
            uniform vec4 tint : source_color = vec4(1.0, 0.2, 0.1, 1.0);

            void fragment() {
            	COLOR.rgb = mix(COLOR.rgb, tint.rgb, amount * 0.NUMBER);
            }
            """,
            MATERIAL, """
            [gd_resource type="ShaderMaterial" format=3]

            [ext_resource type="Shader" path="res://looks/tint.gdshader" id="1"]

            [resource]
            shader = ExtResource("1")
            shader_parameter/amount = 0.NUMBER
            """,
            EMBERS, """
            [gd_resource type="ParticleProcessMaterial" format=3]

            [resource]
            particle_flag_disable_z = true
            initial_velocity_max = 40.NUMBER
            gravity = Vector3(0, -20, 0)
            """,
            ENEMY, """
            [gd_scene format=3]

            [ext_resource type="Texture2D" path="res://art/hero.png" id="1"]
            [ext_resource type="Material" path="res://looks/tint.tres" id="2"]

            [node name="Enemy" type="Node2D"]

            [node name="Sprite" type="Sprite2D" parent="."]
            material = ExtResource("2")
            rotation = 0.NUMBER
            texture = ExtResource("1")

            [node name="Dust" type="CPUParticles2D" parent="."]
            amount = 40
            initial_velocity_max = 60.0
            """,
            LEVEL, """
            [gd_scene format=3]

            [ext_resource type="PackedScene" path="res://actors/enemy.tscn" id="1"]
            [ext_resource type="Material" path="res://effects/embers.tres" id="2"]

            [node name="Level" type="Node2D"]

            [node name="Enemy" parent="." instance=ExtResource("1")]
            position = Vector2(40.NUMBER, 0)

            [node name="Embers" type="GPUParticles2D" parent="."]
            amount = 60
            process_material = ExtResource("2")
            """);

    public static SampleGame writeTo(Path root) throws IOException {
        Files.writeString(Files.createDirectories(root).resolve("project.godot"), "config_version=5\n");
        SampleGame game = new SampleGame(root);
        for (String name : FILES) {
            game.save(name, 25);
        }
        return game;
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    /** As another program would, in place. Each number gives other content. */
    public void save(String name, int number) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.write(
                file(name),
                name.equals(HERO)
                        ? PictureFiles.encodePng(Bitmap.of(
                                32, 32, (x, y) -> Math.hypot(x - 16, y - 16) < 14 ? 0xff000000 | (x * y * number) : 0))
                        : TEXTS.get(name)
                                .replace("NUMBER", String.valueOf(number))
                                .getBytes(StandardCharsets.UTF_8));
    }

    /** Of the files that an apply may change. */
    public List<String> texts() {
        return FILES.stream()
                .filter(TEXTS::containsKey)
                .map(name -> Failable.call(() -> Files.readString(file(name))))
                .toList();
    }
}
