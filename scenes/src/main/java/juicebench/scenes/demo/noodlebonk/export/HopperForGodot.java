package juicebench.scenes.demo.noodlebonk.export;

import java.util.Map;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.JumpPlanner;
import juicebench.scenes.demo.noodlebonk.sim.OwnBody;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.demo.noodlebonk.view.RoomView;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The creature as a RigidBody2D that wears its look, and a demo of some in an empty box. */
public record HopperForGodot(Values values, Assets assets, GamePixels game, GodotExport export) {
    private static final long LAST_LAYER = 1L << 31;
    private static final long ALL_LAYERS = 0xffffffffL;
    private static final Vec FRAME = new Vec(ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT);

    public static GodotExport of(Document tuned, Assets assets) {
        Document document = OwnBody.suited(tuned, assets);
        GamePixels game = GamePixels.of(document.main(), assets);
        Rig rig = Rig.of(document.main(), assets);
        GodotExport export = new GodotExport();
        GodotObject look = new CreatureForGodot(game.withOutlineOf(document), assets, rig, game, export).node();
        HopperForGodot hopper = new HopperForGodot(document.main(), assets, game, export);
        GodotObject body = hopper.body(rig)
                .holding(GodotObject.instance("Look", export.scene("noodlebonk", look)))
                .holding(hopper.wandering());
        export.remark(
                "It hops about by itself, and on jump(). For a body of your own, noodlebonk.tscn is its look alone.");
        export.remark("It collides with every layer, and is itself on layer 32. Choose your game's in the inspector.");
        export.remark("It moves on Godot's physics and random numbers, and so takes other hops than here.");
        return export.demo(hopper.demo(export.effect("hopping_noodlebonk", body)), FRAME, game.unit());
    }

    private GodotObject body(Rig rig) {
        Vec size = Creature.sizeOf(rig, values.get(MotionParams.SIZE));
        return GodotObject.node("HoppingNoodlebonk", "RigidBody2D")
                .with(
                        "physics_material_override",
                        GodotObject.resource("PhysicsMaterial")
                                .with("friction", Creature.FRICTION)
                                .with("bounce", values.get(MotionParams.BOUNCE)))
                // A game's ground may be on any layer. Its first is often the player's, which coins and doors watch.
                .with("collision_layer", LAST_LAYER)
                .with("collision_mask", ALL_LAYERS)
                .with("gravity_scale", 0.0)
                .with("can_sleep", false)
                .with("contact_monitor", true)
                .with("max_contacts_reported", 6)
                .with("linear_damp_mode", 1)
                .with("angular_damp_mode", 1)
                .with("angular_damp", Creature.SPIN_DAMPING)
                .with(
                        "script",
                        export.script(
                                HopperForGodot.class,
                                "hopping_noodlebonk.gd",
                                Map.of(
                                        "height", game.length(values.get(MotionParams.HEIGHT)),
                                        "speed", game.length(values.get(MotionParams.SPEED)),
                                        "flip_chance", values.get(MotionParams.FLIP_CHANCE),
                                        "gravity", game.length(values.get(MotionParams.GRAVITY)),
                                        "balance", values.get(MotionParams.BALANCE),
                                        "hit_speed", game.length(Creature.HIT_SPEED))))
                .holding(GodotObject.node("Shape", "CollisionShape2D")
                        // Godot's capsule stands upright.
                        .with("rotation", size.x() > size.y() ? Math.PI / 2 : 0)
                        .with(
                                "shape",
                                GodotObject.resource("CapsuleShape2D")
                                        .with("radius", game.length(Math.min(size.x(), size.y()) / 2))
                                        .with("height", game.length(Math.max(size.x(), size.y())))));
    }

    private GodotObject wandering() {
        return GodotObject.node("Wander", "Node")
                .with(
                        "script",
                        export.script(
                                HopperForGodot.class,
                                "wander.gd",
                                Map.of(
                                        "by_itself", values.get(MotionParams.UNBIDDEN),
                                        "wait", values.get(MotionParams.WAIT),
                                        "roam", game.length(JumpPlanner.ROAM))));
    }

    private GodotObject demo(Variant.Link creature) {
        Vec scale = new Vec(1, 1).times(1 / game.unit());
        Bitmap backdrop = assets.covering(CreatureArtParams.BACKDROP, values, ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT);
        GodotObject walls = GodotObject.node("Walls", "StaticBody2D");
        Vec middle = Vec.centreOf(ToyBox.INSIDE);
        for (int side = 0; side < 4; side++) {
            Vec inwards = Vec.heading(90 * side).rounded();
            walls.holding(GodotObject.node("Wall" + (side + 1), "CollisionShape2D")
                    .with(
                            "position",
                            middle.minus(inwards.times(FRAME.x()))
                                    .within(ToyBox.INSIDE, 0)
                                    .times(scale.x()))
                    .with("shape", GodotObject.resource("WorldBoundaryShape2D").with("normal", inwards)));
        }
        GodotObject demo = GodotObject.node("Demo", "Node2D")
                .with("script", export.scriptAsItIs(HopperForGodot.class, "demo.gd"))
                .holding(GodotObject.sprite("Backdrop", export.picture("backdrop", backdrop), Vec.ZERO, scale))
                .holding(GodotObject.sprite(
                        "Box",
                        export.picture("box", Assets.builtIn(NoodlebonkArt.named("box"))),
                        Vec.ZERO,
                        scale.times(RoomView.PIXEL)))
                .holding(walls);
        int count = Math.min(3, values.get(MotionParams.COUNT));
        for (int number = 0; number < count; number++) {
            demo.holding(GodotObject.instance("Noodlebonk" + (number + 1), creature)
                    .with("position", new Vec(FRAME.x() * (number + 0.5) / count, middle.y()).times(scale.x()))
                    .with("coat", number));
        }
        return demo;
    }
}
