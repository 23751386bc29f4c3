package juicebench.scenes.usershader;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.export.ScriptText;
import juicebench.scenes.godot.export.SpriteAnimations;
import juicebench.scenes.godot.export.TweenNodes;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.Bitmap;

/** A user's shader with its material, on a sprite or over the whole screen. */
final class ShaderForGodot {
    private static final Pattern STATEMENT_WITH_COLOUR = Pattern.compile("\\bCOLOR\\b([^;]*)");

    private ShaderForGodot() {}

    static GodotExport of(Document document, Assets assets) throws UnfitException {
        GodotShader shader = document.shader(ShaderScene.BLANK).shader();
        if (document.asRun(shader).generation() != Generation.GODOT_4) {
            throw new UnfitException(
                    "This is read as a Godot 3 shader, and the export is for Godot 4. If it is one for Godot 4, say so under Stage, or with --godot 4.");
        }
        Material material = StageParams.material(document, assets, 0);
        GodotExport export = new GodotExport();
        GodotObject pasted = localIfAsked(Materials.standingAlone(material, sampler -> Optional.empty()), document);
        export.offerMaterial(ShaderScene.BLANK.slot(), pasted);
        export.offerScript(new GodotExport.Snippet(
                "a script that makes the material",
                paths -> ScriptText.settingUp(
                        GodotObject.node("Shaded", "CanvasItem").with("material", pasted),
                        "Gives this node the shader, with its tuned values.",
                        paths)));

        Bitmap picture = assets.picture(StageParams.TEXTURE, document);
        Vec size = document.get(StageParams.SIZE).rounded();
        Box place = ShaderSimulation.inTheMiddle(
                picture, new Box(0, 0, size.x(), size.y()), document.get(StageParams.SCALE));
        boolean onScreen = StageParams.isOnScreen(document);
        boolean holdsGame = onScreen && !shader.readsScreen() && readsTexture(shader);
        GodotObject root = onScreen
                ? overScreen(holdsGame)
                : sprite(export, assets.frames(StageParams.TEXTURE, document), StageParams.textureSampling(document));
        root.with("modulate", Variant.colour(document.get(StageParams.MODULATE)))
                .with("material", localIfAsked(Materials.inFiles(export, "effect", material), document));
        animate(root, document, export);
        GodotObject shown = GodotObject.instance("Effect", export.effect("effect", root));
        double zoom = onScreen ? 1 : place.width() / picture.width();
        if (!onScreen) {
            shown.with("position", Vec.centreOf(place).times(1 / zoom));
        }
        export.remark(howToUse(root, holdsGame));
        remarkOn(shader, document, export);
        Bitmap backdrop = assets.covering(StageParams.BACKDROP, document, (int) size.x(), (int) size.y());
        GodotObject scenery = GodotObject.sprite(
                "Backdrop", export.picture("backdrop", backdrop), Vec.ZERO, new Vec(1 / zoom, 1 / zoom));
        GodotObject demo = GodotObject.node("Demo", "ColorRect")
                .with("offset_right", size.x() / zoom)
                .with("offset_bottom", size.y() / zoom)
                .with("color", Variant.colour(document.get(StageParams.BACKGROUND)));
        return export.demo(
                holdsGame
                        ? demo.holding(shown.holding(scenery.under("View")))
                        : demo.holding(scenery).holding(shown),
                size,
                zoom);
    }

    private static void animate(GodotObject root, Document document, GodotExport export) {
        List<TweenParams<?>> tweens = StageParams.tweens(document);
        if (!tweens.isEmpty()) {
            GodotObject player = GodotObject.node("Animate", "Node")
                    .with("script", export.scriptAsItIs(ShaderForGodot.class, "animate.gd"));
            Values values = document.part(ShaderScene.BLANK.slot()).values();
            for (TweenParams<?> tween : tweens) {
                String name = tween.from().name();
                player.holding(TweenNodes.of(
                        tween, values, TweenNodes.freeName(TweenNodes.nodeName(name), player), name, export));
            }
            root.holding(player);
            export.remark(
                    "Its child Animate plays the animated values. Turn its Autoplay off to start them with play().");
        }
    }

    private static GodotObject localIfAsked(GodotObject material, Document document) {
        return document.get(StageParams.LOCAL_TO_SCENE) ? material.with("resource_local_to_scene", true) : material;
    }

    private static GodotObject overScreen(boolean holdsGame) {
        GodotObject node = GodotObject.node("ScreenEffect", holdsGame ? "SubViewportContainer" : "ColorRect")
                .with("anchor_right", 1.0)
                .with("anchor_bottom", 1.0);
        return holdsGame
                ? node.with("stretch", true).holding(GodotObject.node("View", "SubViewport"))
                : node.with("mouse_filter", 2);
    }

    /** By name, or through the COLOR that fragment() starts with, unless the first thing that it does is replace that. */
    private static boolean readsTexture(GodotShader shader) {
        String fragment = shader.definitions().stream()
                .filter(definition -> definition.name().equals("fragment"))
                .flatMap(definition -> definition.tokens().stream())
                .map(Token::text)
                .collect(joining(" "));
        Matcher firstUse = STATEMENT_WITH_COLOUR.matcher(fragment);
        return shader.usesBuiltIn("TEXTURE")
                || !firstUse.find()
                || !firstUse.group(1).matches("( \\. (rgba?|xyzw?))? = .*")
                || firstUse.group(1).contains(" COLOR ");
    }

    private static String howToUse(GodotObject root, boolean holdsGame) {
        if (holdsGame) {
            return "It is a SubViewportContainer, since the shader works on TEXTURE. Put your game under its View.";
        }
        return root.type().equals("ColorRect")
                ? "It is a ColorRect that fills its parent, so put it in a CanvasLayer."
                : "It is " + (root.type().startsWith("A") ? "an " : "a ") + root.type()
                        + " with your shader and its material.";
    }

    /** Each frame is a picture of its own, so that UV runs over the frame as it does here. */
    private static GodotObject sprite(GodotExport export, Flipbook flipbook, Sampling sampling) {
        List<Sprite.Step> steps = flipbook.animation().steps();
        GodotObject node = GodotObject.node("Effect", steps.size() > 1 ? "AnimatedSprite2D" : "Sprite2D")
                .with("texture_filter", (sampling.linear() ? 2 : 1) + (sampling.mipmaps() ? 2 : 0))
                .with("texture_repeat", sampling.edge() == Sampling.Edge.REPEAT ? 2 : 1);
        Map<Integer, Variant.Link> links = new HashMap<>();
        IntFunction<Variant.Link> texture = frame -> links.computeIfAbsent(
                frame,
                unused -> export.picture(
                        steps.size() > 1 ? "frame_" + frame : "sprite",
                        new GodotExport.Image(canvas -> flipbook.picture(frame), sampling.mipmaps())));
        if (steps.size() == 1) {
            return node.with("texture", texture.apply(steps.get(0).frame()));
        }
        Object animation = SpriteAnimations.of(
                "default", flipbook.stepsFromStart(), flipbook.animation().length() == 0, texture);
        return node.with("sprite_frames", SpriteAnimations.resource(List.of(animation)))
                .with("autoplay", "default");
    }

    private static void remarkOn(GodotShader shader, Document document, GodotExport export) {

        if (!StageParams.SCENE.is(StageParams.NO_SCENE).test(document)) {
            export.remark("The scene under it is left out.");
        }
        shader.uniforms().stream()
                .filter(uniform -> uniform.type().isSampler() && uniform.type() != Type.SAMPLER_2D)
                .forEach(uniform ->
                        export.remark("The " + uniform.type().keyword() + " " + uniform.name() + " is left unset."));
    }
}
