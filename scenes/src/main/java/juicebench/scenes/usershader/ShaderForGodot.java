package juicebench.scenes.usershader;

import java.util.Optional;
import juicebench.scenes.contract.UnfitException;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.godot.Materials;
import juicebench.scenes.godot.Part;
import juicebench.scenes.godot.ScriptText;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Material;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.Bitmap;

/** A user's shader with its material, on a sprite or over the whole screen. */
final class ShaderForGodot {
    private ShaderForGodot() {}

    static Kit kit(Values values, Assets assets) throws UnfitException {
        GodotShader shader = ShaderScene.BLANK.in(values).shader();
        if (Stage.generation(values, shader) != Generation.GODOT_4) {
            throw new UnfitException(
                    "This is read as a Godot 3 shader, and the export is for Godot 4. If it is one for Godot 4, say so under Stage, or with --godot 4.");
        }
        Material material = Stage.material(values, assets);
        Kit kit = new Kit();
        Part pasted = Materials.standingAlone(material, sampler -> Optional.empty());
        kit.offerMaterial(ShaderScene.BLANK.slot(), pasted);
        kit.offerScript(new Kit.Snippet(
                "a script that makes the material",
                paths -> ScriptText.settingUp(
                        Part.node("Shaded", "CanvasItem").with("material", pasted),
                        "Gives this node the shader, with its tuned values.",
                        paths)));

        Bitmap picture = assets.picture(Stage.TEXTURE, values);
        Vec size = new Vec(ShaderScene.WIDTH, ShaderScene.HEIGHT);
        Box place = Showing.inTheMiddle(picture, new Box(0, 0, size.x(), size.y()), values.get(Stage.SCALE));
        boolean onScreen = Stage.isOnScreen(values);
        Part root = onScreen
                ? Part.node("ScreenEffect", "ColorRect")
                        .with("anchor_right", 1.0)
                        .with("anchor_bottom", 1.0)
                        .with("mouse_filter", 2)
                : sprite(kit, picture, Stage.textureSampling(values));
        root.with("modulate", Literal.colour(values.get(Stage.MODULATE)))
                .with("material", Materials.inFiles(kit, "effect", material));
        Part shown = Part.instance("Effect", kit.effect("effect", root));
        if (!onScreen) {
            shown.with("position", Vec.centreOf(place))
                    .with("scale", new Vec(1, 1).times(place.width() / picture.width()));
        }
        remarkOn(shader, values, kit);
        Bitmap backdrop = assets.covering(Stage.BACKDROP, values, ShaderScene.WIDTH, ShaderScene.HEIGHT);
        return kit.demo(
                Part.node("Demo", "ColorRect")
                        .with("offset_right", size.x())
                        .with("offset_bottom", size.y())
                        .with("color", Literal.colour(values.get(Stage.BACKGROUND)))
                        .holding(Part.sprite("Backdrop", kit.picture("backdrop", backdrop), Vec.ZERO, new Vec(1, 1)))
                        .holding(shown),
                size);
    }

    private static Part sprite(Kit kit, Bitmap picture, Sampling sampling) {
        return Part.node("Effect", "Sprite2D")
                .with("texture_filter", (sampling.linear() ? 2 : 1) + (sampling.mipmaps() ? 2 : 0))
                .with("texture_repeat", sampling.edge() == Sampling.Edge.REPEAT ? 2 : 1)
                .with("texture", kit.picture("sprite", new Kit.Image(painter -> picture, sampling.mipmaps())));
    }

    private static void remarkOn(GodotShader shader, Values values, Kit kit) {
        kit.remark(
                Stage.isOnScreen(values)
                        ? "It is a ColorRect that fills its parent, so put it in a CanvasLayer. There TEXTURE is plain white."
                        : "It is a Sprite2D with your shader and its material.");
        if (!Stage.SCENE.is(Stage.NO_SCENE).test(values)) {
            kit.remark("The scene under it is left out.");
        }
        shader.uniforms().stream()
                .filter(uniform -> uniform.type().isSampler() && uniform.type() != Type.SAMPLER_2D)
                .forEach(uniform ->
                        kit.remark("The " + uniform.type().keyword() + " " + uniform.name() + " is left unset."));
    }
}
