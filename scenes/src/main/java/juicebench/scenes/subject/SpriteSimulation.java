package juicebench.scenes.subject;

import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.CanvasItem;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** Plays a sprite's frames. */
final class SpriteSimulation implements Simulation {
    static final ShaderParams PLAIN = ShaderParams.of(
            GodotShader.parse("sprite.gdshader", Resources.text(SpriteSimulation.class, "sprite.gdshader")));

    private final PictureParam subject;
    private final Assets assets;
    private int tick;

    SpriteSimulation(PictureParam subject, Assets assets) {
        this.subject = subject;
        this.assets = assets;
    }

    @Override
    public void step(Input input, Document document) {
        tick++;
    }

    @Override
    public Optional<Vec> size(Document document) {
        Vec own = assets.frames(subject, document).size();
        Vec asked = document.get(SpriteScene.SIZE).rounded();
        return Optional.of(new Vec(asked.x() > 0 ? asked.x() : own.x(), asked.y() > 0 ? asked.y() : own.y()));
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        Bitmap picture = assets.frames(subject, document).at(tick * TICK);
        Box frame = canvas.whole();
        int background = document.get(SpriteScene.BACKGROUND);
        CanvasItem item = canvas.item(picture)
                .at(
                        Math.floor((frame.width() - picture.width()) / 2),
                        Math.floor((frame.height() - picture.height()) / 2));
        if (background >>> 24 == 0 && canvas.isExact()) {
            // Blending would round the colours of half-clear pixels.
            item.material(Material.of(PLAIN, Values.NONE, assets, Generation.GODOT_4, Sampling.NEAREST), 0)
                    .draw();
            canvas.finish(target -> target.readAlphaAs(Target.Alpha.STRAIGHT));
        } else {
            canvas.on(Layer.BACKDROP, () -> new Pen(canvas, 1).fill(frame, background));
            canvas.on(Layer.SUBJECT, item::draw);
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("frame", assets.frames(subject, document).frameAt(tick * TICK));
    }
}
