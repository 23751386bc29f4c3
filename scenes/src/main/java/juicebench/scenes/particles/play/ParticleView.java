package juicebench.scenes.particles.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import juicebench.effects.particles.ParticleFrame;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.gl.item.Instances;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/**
 * Draws an emitter's particles.
 *
 * @param region of the picture, which each particle shows
 * @param size of a particle at scale 1
 */
public record ParticleView(Bitmap picture, Box region, Vec size, Sampling sampling, Material material) {
    private static final String FLIPBOOK = Resources.text(ParticleView.class, "flipbook.gdshaderinc");
    private static final Map<String, ShaderParams> SHADERS = new ConcurrentHashMap<>();

    /** With its own CanvasItemMaterial, unless it has a {@code shaded} one. {@code assets} are its own. */
    public static ParticleView of(Emitter emitter, Sampling sampling, Optional<Material> shaded, Assets assets) {
        Art art = emitter.get(EmitterParams.TEXTURE);
        Bitmap picture = assets.whole("particle", art);
        Material material = shaded.orElseGet(() -> plainMaterial(emitter, assets));
        if (picture == Bitmap.EMPTY) {
            Bitmap white = Assets.COLOUR_RECT;
            return new ParticleView(
                    white,
                    new Box(0, 0, white.width(), white.height()),
                    new Vec(1, 1),
                    sampling.withMipmaps(false),
                    material);
        }
        Optional<Selection.Atlas> atlas =
                art instanceof Art.Own own ? own.selection().atlas() : Optional.empty();
        List<Double> part = atlas.map(Selection.Atlas::region).orElse(Selection.REGION.initial());
        List<Double> margin = atlas.map(Selection.Atlas::margin).orElse(Selection.MARGIN.initial());
        Box region = new Box(
                part.get(0),
                part.get(1),
                part.get(2) > 0 ? part.get(2) : picture.width(),
                part.get(3) > 0 ? part.get(3) : picture.height());
        return new ParticleView(
                picture,
                region,
                // Godot stretches an atlas's region over its margin too.
                new Vec(region.width() + margin.get(2), region.height() + margin.get(3)),
                sampling.withMipmaps(sampling.mipmaps()
                        && Material.samplingOf(art, Sampling.LINEAR).mipmaps()),
                material);
    }

    /** It still needs its modulate. {@code model} leads from the particles' pixels to the world. */
    public CanvasItem item(Canvas canvas, ParticleFrame frame, Transform model, Transform view, double seconds) {
        return canvas.item(picture)
                .region(region)
                .sampling(sampling)
                .asNode(new Box(-size.x() / 2, -size.y() / 2, size.x(), size.y()), model, view)
                .instances(new Instances(frame.numbers(), frame.count()))
                .material(material, seconds);
    }

    public boolean addsLight() {
        return material.shader().renderModes().contains("blend_add");
    }

    private static Material plainMaterial(Emitter emitter, Assets assets) {
        boolean hasFrames = emitter.get(EmitterParams.HAS_FRAMES);
        String lighting = emitter.get(EmitterParams.LIGHTING);
        ShaderParams params = SHADERS.computeIfAbsent(
                "shader_type canvas_item;\nrender_mode blend_" + emitter.get(EmitterParams.BLEND)
                        + (lighting.equals("normal") ? "" : ", " + lighting) + ";\n" + (hasFrames ? FLIPBOOK : ""),
                code -> ShaderParams.of(GodotShader.parse("particles.gdshader", code)));
        Values values = hasFrames
                ? Values.NONE
                        .with(params.named("columns", ScalarParam.class), (double) emitter.get(EmitterParams.COLUMNS))
                        .with(params.named("rows", ScalarParam.class), (double) emitter.get(EmitterParams.ROWS))
                        .with(params.named("loops", ToggleParam.class), emitter.get(EmitterParams.FRAMES_LOOP))
                : Values.NONE;
        return Material.of(params, values, assets, Generation.GODOT_4, Sampling.LINEAR);
    }
}
