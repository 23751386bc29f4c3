package juicebench.scenes.demo.rigidplayer.export;

import java.util.Map;
import java.util.stream.Stream;
import juicebench.effects.player.JumpSettings;
import juicebench.effects.player.PlayerSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.sim.FollowCamera;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.demo.rigidplayer.view.YardPictures;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The integrator on the courier, their camera, and a floor with a crate and a moving platform to try it on. */
public final class PlayerForGodot {
    private PlayerForGodot() {}

    public static GodotExport of(Values given, Assets assets) {
        Values values = given.with(PlayerParams.CONTROLLER, "rigid");
        PlayerSettings player = PlayerParams.player(values);
        JumpSettings jump = PlayerParams.jump(values);
        GodotExport export = new GodotExport();
        Variant.Link script = export.script(
                PlayerForGodot.class,
                "rigid_player.gd",
                Map.of(
                        "walk_speed", player.walkSpeed(),
                        "jump_height", jump.height(),
                        "gravity", Numbers.snap(player.gravity(), 1e-6),
                        "turn_rate", values.get(PlayerParams.FACE_MOVEMENT) ? player.turnRate() : 0.0,
                        "coyote_time", jump.coyoteTime(),
                        "jump_buffer", jump.buffer(),
                        "friction", values.get(PlayerParams.FRICTION),
                        "rides_platforms", player.ridesPlatforms()));
        export.offerScript(script);
        GodotObject body = GodotObject.node("RigidPlayer", "RigidBody3D")
                .with("mass", values.get(PlayerParams.MASS))
                .with("script", script)
                .holding(GodotObject.node("Shape", "CollisionShape3D")
                        .with(
                                "shape",
                                GodotObject.resource("CapsuleShape3D")
                                        .with("radius", Courier.RADIUS)
                                        .with("height", Courier.HEIGHT)))
                .holding(new CourierForGodot(new YardPictures(values, assets).palette(), export).node());
        export.remark(
                "Arrows walk, and Space jumps. For the camera, drag follow_camera.tscn under it. The yard is left out.");
        export.remark("Godot's physics engine is not Bullet, so collisions differ a little.");
        if (!PlayerParams.RIGID.test(given)
                || !Stream.of(PlayerParams.LOCK_ROTATION, PlayerParams.OVERRIDE_VELOCITY, PlayerParams.LOW_FRICTION)
                        .allMatch(given::get)) {
            export.remark(
                    "It is the rigid controller with its first rules on, whatever is chosen here to show how others fail.");
        }
        return export.demo(
                GodotObject.node("Demo", "Node3D")
                        .with("script", export.script(PlayerForGodot.class, "demo.gd", Map.of()))
                        .holding(GodotObject.node("Sky", "WorldEnvironment")
                                .with(
                                        "environment",
                                        GodotObject.resource("Environment")
                                                .with("background_mode", 1)
                                                .with("background_color", Variant.colour(0xff8fd0f5))
                                                .with("ambient_light_source", 2)
                                                .with("ambient_light_color", Variant.colour(0xff8a90b0))))
                        .holding(GodotObject.node("Sun", "DirectionalLight3D")
                                .with("rotation", vector(-1, -0.6, 0))
                                .with("light_energy", 0.55)
                                .with("shadow_enabled", true))
                        .holding(block("Floor", "StaticBody3D", vector(18, 1, 12), 0xff76b35a)
                                .with("position", vector(0, -0.5, 0)))
                        .holding(block("Crate", "RigidBody3D", vector(1, 1, 1), 0xffc8964f)
                                .with("position", vector(-4, 0.5, -1))
                                .with("mass", 12.0))
                        .holding(block("Platform", "AnimatableBody3D", vector(3, 0.3, 2), 0xff4f8fc8)
                                .with("position", vector(2, 0.6, -3.5)))
                        .holding(GodotObject.instance("RigidPlayer", export.effect("rigid_player", body))
                                .with("position", vector(0, 1, 0))
                                .with("keys_follow_camera", true)
                                .holding(GodotObject.instance(
                                        "Camera", export.scene("follow_camera", camera(values, export))))),
                new Vec(960, 540));
    }

    private static GodotObject block(String name, String type, Variant size, int colour) {
        return GodotObject.node(name, type)
                .holding(GodotObject.node("Shape", "CollisionShape3D")
                        .with("shape", GodotObject.resource("BoxShape3D").with("size", size)))
                .holding(GodotObject.node("Look", "MeshInstance3D")
                        .with(
                                "mesh",
                                GodotObject.resource("BoxMesh")
                                        .with("size", size)
                                        .with("material", paint(colour))));
    }

    private static GodotObject camera(Values values, GodotExport export) {
        return GodotObject.node("FollowCamera", "Camera3D")
                .with("fov", FollowCamera.FIELD_OF_VIEW)
                .with(
                        "script",
                        export.script(
                                PlayerForGodot.class,
                                "follow_camera.gd",
                                Map.of(
                                        "yaw", values.get(YardParams.CAMERA_YAW),
                                        "pitch", values.get(YardParams.CAMERA_PITCH),
                                        "distance", values.get(YardParams.CAMERA_DISTANCE),
                                        "lag", values.get(YardParams.CAMERA_LAG))));
    }

    private static GodotObject paint(int colour) {
        return GodotObject.resource("StandardMaterial3D").with("albedo_color", Variant.colour(colour));
    }

    private static Variant vector(double x, double y, double z) {
        return Variant.call("Vector3", x, y, z);
    }
}
