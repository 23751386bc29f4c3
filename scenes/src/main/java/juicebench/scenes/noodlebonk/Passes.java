package juicebench.scenes.noodlebonk;

import juicebench.scenes.paint.Material;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Count;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Scalar;
import juicebench.scenes.param.ShaderParams;
import juicebench.scenes.param.Values;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.gl.Texture;

/** The small target, and the two shader passes over it. Each result is premultiplied, and {@link #pixel} times too small. */
record Passes(int pixel, Texture drawn, Texture replaced, Texture outlined) {
    static final Count PIXEL_SIZE = Param.in("Creatures", "pixel_size")
            .unit("px")
            .when(Steps.LOW_RESOLUTION)
            .help("How many of the scene's pixels one pixel of the small target covers.")
            .count(2, 1, 8);
    static final ShaderParams PALETTE =
            new ShaderParams(EffectShaders.COLOUR_REPLACEMENT, "palette.", info -> info.when(Steps.REPLACEMENT));
    static final ShaderParams OUTLINE = new ShaderParams(
            EffectShaders.OUTLINE,
            "outline.",
            info -> (info.key().equals("outline.color") ? info.label("Colour") : info).when(Steps.OUTLINE));

    static final Scalar OUTLINE_WIDTH = OUTLINE.named("width", Scalar.class);

    static int pixel(Values values) {
        return values.get(Steps.LOW_RESOLUTION) ? values.get(PIXEL_SIZE) : 1;
    }

    /** {@code drawing} fills the small target. The results last until the next run. */
    static Passes run(Costume costume, double seconds, int pixel, Runnable drawing) {
        Painter painter = costume.painter();
        Values values = costume.values();
        Texture drawn = painter.sheet(
                "drawn",
                -Math.floorDiv(-NoodlebonkScene.WIDTH, pixel),
                -Math.floorDiv(-NoodlebonkScene.HEIGHT, pixel),
                drawing);
        Texture replaced = values.get(Steps.REPLACEMENT)
                ? painter.pass("replaced", Material.of(PALETTE, values, costume.assets()), drawn, seconds)
                : drawn;
        Texture outlined = values.get(Steps.OUTLINE)
                ? painter.pass("outlined", Material.of(OUTLINE, values, costume.assets()), replaced, seconds)
                : replaced;
        return new Passes(pixel, drawn, replaced, outlined);
    }

    /** The finished picture, at the scene's size. */
    Sprite result(Painter painter) {
        return painter.sprite(outlined).scale(pixel);
    }
}
