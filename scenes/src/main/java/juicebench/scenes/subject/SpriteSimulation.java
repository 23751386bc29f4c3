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
import juicebench.scenes.document.PrefersParts;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.FrameCache;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** Plays a sprite's frames. */
final class SpriteSimulation implements Simulation, PrefersParts {
    static final ShaderParams PLAIN = ShaderParams.of(
            GodotShader.parse("sprite.gdshader", Resources.text(SpriteSimulation.class, "sprite.gdshader")));

    // The view, the loupe and the ghosts take turns, and one of a packed picture takes a second to make.
    private static final int SPARE_EXCERPTS = 2;

    /** Every {@code step}th pixel of a picture, so many across and down from a corner. */
    private record Excerpt(Bitmap picture, int left, int top, int width, int height, double step) {
        Bitmap make() {
            return step == 1
                    ? picture.part(left, top, width, height)
                    : Bitmap.of(
                            width, height, (x, y) -> picture.pixel(left + (int) (x * step), top + (int) (y * step)));
        }
    }

    private final PictureParam subject;
    private final Assets assets;
    private int tick;
    // Not among the assets, which outlive the scene and would keep its whole picture in memory.
    private final FrameCache<Excerpt, Bitmap> excerpts = new FrameCache<>(SPARE_EXCERPTS, unused -> {});
    private Bitmap excerptsAreOf = Bitmap.EMPTY;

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
        Vec size = size(document).orElseThrow();
        CanvasItem item = visiblePart(
                canvas,
                picture,
                Math.floor((size.x() - picture.width()) / 2),
                Math.floor((size.y() - picture.height()) / 2));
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

    /** Just the pixels that the canvas shows of a picture at this place, since the driver keeps a copy of what it is given. */
    private CanvasItem visiblePart(Canvas canvas, Bitmap picture, double x, double y) {
        double step = canvas.pixelSize();
        // The canvas's pixels whose middles lie on the picture.
        Box covered = new Box(x, y, picture.width(), picture.height()).within(canvas.held());
        double firstColumn = Math.ceil(covered.x() / step - 0.5);
        double firstRow = Math.ceil(covered.y() / step - 0.5);
        int columns = (int) (Math.ceil((covered.x() + covered.width()) / step - 0.5) - firstColumn);
        int rows = (int) (Math.ceil((covered.y() + covered.height()) / step - 0.5) - firstRow);
        if (columns <= 0 || rows <= 0) {
            return canvas.group();
        }
        Excerpt wanted = new Excerpt(
                picture,
                (int) ((firstColumn + 0.5) * step - x),
                (int) ((firstRow + 0.5) * step - y),
                columns,
                rows,
                step);
        if (!picture.equals(excerptsAreOf)) {
            // They would keep a picture that has been reloaded.
            excerpts.close();
            excerptsAreOf = picture;
        }
        Bitmap excerpted = excerpts.get(wanted, Excerpt::make);
        excerpts.endFrame();
        return canvas.item(excerpted).at(firstColumn * step, firstRow * step).scale(step);
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("frame", assets.frames(subject, document).frameAt(tick * TICK));
    }
}
