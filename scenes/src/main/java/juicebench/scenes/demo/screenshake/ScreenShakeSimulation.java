package juicebench.scenes.demo.screenshake;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.effects.shake.ShakeSettings.Mode;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;

/** A run of the screen-shake scene. Both modes take every hit, so that the split view can compare them at any moment. */
final class ScreenShakeSimulation implements Simulation {

    private static final List<Vec> TOWERS = List.of(new Vec(32, -34), new Vec(-166, 50), new Vec(228, 54));
    private static final double PAN_PER_TICK = 2;
    private static final Box PAN_AREA = new Box(-120, -50, 240, 100);

    private final long seed;
    private final Scenery scenery;
    private final Shake random;
    private final Shake noise;
    private final Deque<Explosion> impacts = new ArrayDeque<>();
    private final PathPlot path = new PathPlot();
    private Vec pan = Vec.ZERO;
    private int tick;
    private int hits;

    ScreenShakeSimulation(long seed, Assets assets) {
        this.seed = seed;
        scenery = new Scenery(assets);
        random = new Shake(seed);
        noise = new Shake(seed);
    }

    @Override
    public void step(Input input, Document document) {
        Values values = document.main();
        pan = pan.plus(input.arrows().times(PAN_PER_TICK)).within(PAN_AREA, 0);

        boolean clicked = input.pressed().contains(Input.Key.POINTER);
        boolean hit = clicked || input.pressed().contains(Input.Key.ACTION);
        if (hit) {
            Vec place = clicked ? toWorld(input.pointer(), values) : TOWERS.get(hits % TOWERS.size());
            impacts.add(Explosion.after(List.copyOf(impacts), place, tick, WhiteNoise.branch(seed, - ++hits)));
        }
        for (Mode mode : Mode.values()) {
            ShakeSettings settings = ShakeParams.settings(mode, values);
            if (hit) {
                Vec direction = values.get(ShakeParams.HIT_DIRECTION);
                shake(mode).hit(settings, values.get(ShakeParams.HIT_STRENGTH), direction.x(), direction.y());
            }
            shake(mode).step(settings, TICK);
        }
        tick++;
        impacts.removeIf(impact -> impact.isOver(tick));
        path.add(shake(ShakeParams.mode(values)));
    }

    @Override
    public Optional<Vec> size(Document document) {
        Values values = document.main();
        return Optional.of(scenery.frame(values));
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        Values values = document.main();
        Vec frame = scenery.frame(values);
        if (!isSplit(values)) {
            drawView(canvas, values, ShakeParams.mode(values), frame.times(0.5));
        } else {
            double half = frame.x() / 2;
            int size = (int) Math.max(1, Math.round(2 * ShakeCamera.sizeOf(frame)));
            Pen pen = new Pen(canvas, size);
            drawHalf(canvas, values, Mode.RANDOM, new Box(0, 0, half, frame.y()));
            drawHalf(canvas, values, Mode.NOISE, new Box(half, 0, half, frame.y()));
            canvas.on(Layer.OVERLAY, () -> {
                pen.fill(new Box(half - size, 0, 2 * size, frame.y()), Pen.CHALK);
                pen.label("Random", half / 2, frame.y() - 18 * size, Pen.GOLD);
                pen.label("Noise", half * 3 / 2, frame.y() - 18 * size, Pen.MINT);
            });
        }
        if (ShakeParams.VIEW.is("path").test(values)) {
            canvas.on(Layer.OVERLAY, () -> drawPath(canvas, values, frame));
        }
    }

    /** It is laid out for the castle's frame, and scaled to the foot of any other. */
    private void drawPath(Canvas canvas, Values values, Vec frame) {
        Runnable plot =
                () -> path.draw(new Pen(canvas, 2), ShakeParams.settings(values).strength());
        if (scenery.screenshot(values) == Bitmap.EMPTY) {
            plot.run();
            return;
        }
        canvas.item(canvas.offscreen(ScreenShakeScene.WIDTH, ScreenShakeScene.HEIGHT, plot))
                .sampling(Sampling.LINEAR)
                .pivot(ScreenShakeScene.WIDTH / 2.0, ScreenShakeScene.HEIGHT)
                .at(frame.x() / 2, frame.y())
                .scale(ShakeCamera.sizeOf(frame))
                .draw();
    }

    private void drawHalf(Canvas canvas, Values values, Mode mode, Box half) {
        canvas.clip(half, () -> drawView(canvas, values, mode, Vec.centreOf(half)));
    }

    private void drawView(Canvas canvas, Values values, Mode mode, Vec centre) {
        Shake shake = shake(mode);
        ShakeCamera camera = new ShakeCamera(
                panned(values).plus(new Vec(shake.offsetX(), shake.offsetY())).times(perGamePixel(values)),
                shake.roll(),
                centre,
                scenery.frame(values));
        List<Explosion> shown = values.get(ShakeParams.STEP_IMPACT) ? List.copyOf(impacts) : List.of();
        double flash = values.get(ShakeParams.INTENSITY)
                * shown.stream().mapToDouble(impact -> impact.flash(tick)).max().orElse(0);
        scenery.draw(canvas, values, camera, flash, () -> {
            shown.forEach(impact -> impact.drawDebris(canvas, camera, tick));
            shown.forEach(impact -> impact.drawBlast(canvas, camera, tick));
        });
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        Values values = document.main();
        Shake shake = shake(ShakeParams.mode(values));
        out.accept("offset_x", shake.offsetX());
        out.accept("offset_y", shake.offsetY());
        out.accept("strength", shake.strength());
        out.accept("roll", shake.roll());
        out.accept("camera_x", panned(values).x());
        out.accept("camera_y", panned(values).y());
    }

    @Override
    public Guides guides(Document document) {
        Values values = document.main();
        double decay = ShakeParams.settings(values).decay();
        String note = decay == 0
                ? "Never dies away"
                : String.format(
                        Locale.ROOT, "A tenth is left after %.2f s", Math.log(0.1) / Math.log1p(-decay / 60) / 60);
        Vec frame = scenery.frame(values);
        String sizes = scenery.screenshot(values) == Bitmap.EMPTY || frame.equals(values.get(ShakeParams.GAME_SIZE))
                ? ""
                : "The backdrop is " + (int) frame.x() + " x " + (int) frame.y();
        return new Guides(List.of(), Map.of(ShakeParams.DECAY.key(), note, ShakeParams.GAME_SIZE.key(), sizes));
    }

    private Vec toWorld(Vec pointer, Values values) {
        Vec frame = scenery.frame(values);
        double view = isSplit(values) ? frame.x() / 2 : frame.x();
        Vec fromMiddle =
                new Vec((isSplit(values) ? pointer.x() % view : pointer.x()) - view / 2, pointer.y() - frame.y() / 2);
        return panned(values).times(perGamePixel(values)).plus(fromMiddle).times(1 / ShakeCamera.sizeOf(frame));
    }

    private Shake shake(Mode mode) {
        return mode == Mode.RANDOM ? random : noise;
    }

    private static boolean isSplit(Values values) {
        return ShakeParams.VIEW.is("split").test(values);
    }

    /** In the game's pixels. The arrows cross the same share of the screen whatever its size. */
    private Vec panned(Values values) {
        Vec game = values.get(ShakeParams.GAME_SIZE);
        return new Vec(pan.x() / (ScreenShakeScene.WIDTH / game.x()), pan.y() / (ScreenShakeScene.HEIGHT / game.y()));
    }

    /** The same both ways, so that a shake keeps its shape: the game's whole screen fits the frame. */
    private double perGamePixel(Values values) {
        Vec game = values.get(ShakeParams.GAME_SIZE);
        Vec frame = scenery.frame(values);
        return Math.min(frame.x() / game.x(), frame.y() / game.y());
    }
}
