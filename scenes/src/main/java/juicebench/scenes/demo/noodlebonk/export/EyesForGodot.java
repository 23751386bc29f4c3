package juicebench.scenes.demo.noodlebonk.export;

import java.util.Map;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.Eyes;
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.view.FaceView;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The face as a sprite with a frame for each look, at the size that it has in the small target, and its pupils. */
final class EyesForGodot {
    private EyesForGodot() {}

    /** {@code scale} is the body's in that target. */
    static GodotObject of(Rig rig, Values values, double unit, double scale, GodotExport export) {
        double width = values.get(BodyParams.EYE_SIZE) / unit * scale;
        int cell = 2 * (int) Math.ceil(1.5 * width + 2);
        Eyes.Look[] looks = Eyes.Look.values();
        GodotExport.Image frames = new GodotExport.Image(
                canvas -> canvas.paint(cell * looks.length, cell, () -> {
                            for (int frame = 0; frame < looks.length; frame++) {
                                new FaceView(canvas, new Vec(cell * (frame + 0.5), cell / 2.0), width, 0)
                                        .drawWithoutPupils(looks[frame]);
                            }
                        })
                        .toBitmap(),
                false);
        GodotExport.Image pupils = new GodotExport.Image(
                canvas -> canvas.paint(
                                cell,
                                cell,
                                () -> new FaceView(canvas, new Vec(cell, cell).times(0.5), width, 0)
                                        .drawPupils(Vec.ZERO))
                        .toBitmap(),
                false);
        EyeSettings settings = BodyParams.eyeSettings(values);
        Variant.Link script = export.script(
                EyesForGodot.class,
                "eyes.gd",
                Map.of(
                        "blink_min", settings.blinkMin(),
                        "blink_max", settings.blinkMax(),
                        "happy_chance", settings.happyChance(),
                        "surprised_chance", settings.surprisedChance(),
                        "mood_time", settings.moodTime(),
                        "glance", FaceView.glanceOf(width)));
        return GodotObject.sprite(
                        "Eyes",
                        export.picture("eyes", frames),
                        rig.face().times(1 / unit),
                        new Vec(1 / scale, 1 / scale))
                .with("unique_name_in_owner", true)
                .with("visible", values.get(CreatureSteps.EYES))
                .with("centered", true)
                .with("hframes", looks.length)
                .with("script", script)
                .holding(GodotObject.node("Pupils", "Sprite2D").with("texture", export.picture("pupils", pupils)));
    }
}
