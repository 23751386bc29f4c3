package juicebench.scenes.screenshake;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.effects.shake.ShakeSettings.Mode;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** A run of the screen-shake scene. Both modes take every hit, so that the split view can compare them at any moment. */
final class Siege implements Simulation {
    private static final Vec CENTRE = new Vec(ScreenShakeScene.WIDTH / 2.0, ScreenShakeScene.HEIGHT / 2.0);
    private static final List<Vec> TOWERS = List.of(new Vec(32, -34), new Vec(-166, 50), new Vec(228, 54));
    private static final double PAN_PER_TICK = 2;
    private static final Box PAN_AREA = new Box(-120, -50, 240, 100);

    private final long seed;
    private final Scenery scenery;
    private final Shake random;
    private final Shake noise;
    private final Deque<Impact> impacts = new ArrayDeque<>();
    private final PathPlot path = new PathPlot();
    private Vec pan = Vec.ZERO;
    private int tick;
    private int hits;

    Siege(long seed, Assets assets) {
        this.seed = seed;
        scenery = new Scenery(assets);
        random = new Shake(seed);
        noise = new Shake(seed);
    }

    @Override
    public void step(Input input, Values values) {
        pan = pan.plus(input.arrows().times(PAN_PER_TICK)).within(PAN_AREA, 0);

        boolean clicked = input.pressed().contains(Input.Key.POINTER);
        boolean hit = clicked || input.pressed().contains(Input.Key.ACTION);
        if (hit) {
            Vec place = clicked ? toWorld(input.pointer(), values) : TOWERS.get(hits % TOWERS.size());
            impacts.add(new Impact(place, tick, WhiteNoise.branch(seed, - ++hits)));
        }
        for (Mode mode : Mode.values()) {
            ShakeSettings settings = ShakeParams.settings(mode, values);
            if (hit) {
                shake(mode).hit(settings);
            }
            shake(mode).step(settings, TICK);
        }
        tick++;
        impacts.removeIf(impact -> impact.isOver(tick));
        path.add(shake(ShakeParams.mode(values)));
    }

    @Override
    public void draw(Painter painter, Values values) {
        Pen pen = new Pen(painter, 2);
        if (!isSplit(values)) {
            drawView(painter, values, ShakeParams.mode(values), CENTRE);
        } else {
            drawHalf(painter, values, Mode.RANDOM, 0);
            drawHalf(painter, values, Mode.NOISE, CENTRE.x());
            painter.on(Layer.OVERLAY, () -> {
                pen.fill(new Box(CENTRE.x() - 2, 0, 4, ScreenShakeScene.HEIGHT), Pen.CHALK);
                pen.label("Random", CENTRE.x() / 2, 504, Pen.GOLD);
                pen.label("Noise", CENTRE.x() * 3 / 2, 504, Pen.MINT);
            });
        }
        if (ShakeParams.VIEW.is("path").test(values)) {
            painter.on(
                    Layer.OVERLAY,
                    () -> path.draw(pen, ShakeParams.settings(values).strength()));
        }
    }

    private void drawHalf(Painter painter, Values values, Mode mode, double left) {
        painter.clip(
                new Box(left, 0, CENTRE.x(), ScreenShakeScene.HEIGHT),
                () -> drawView(painter, values, mode, new Vec(left + CENTRE.x() / 2, CENTRE.y())));
    }

    private void drawView(Painter painter, Values values, Mode mode, Vec centre) {
        Shake shake = shake(mode);
        Vec perGamePixel = perGamePixel(values);
        Camera camera = new Camera(
                pan.plus(new Vec(shake.offsetX() * perGamePixel.x(), shake.offsetY() * perGamePixel.y())),
                shake.roll(),
                centre);
        List<Impact> shown = values.get(ShakeParams.STEP_IMPACT) ? List.copyOf(impacts) : List.of();
        double flash = values.get(ShakeParams.INTENSITY)
                * shown.stream().mapToDouble(impact -> impact.flash(tick)).max().orElse(0);
        scenery.draw(painter, values, camera, flash, () -> {
            shown.forEach(impact -> impact.drawDebris(painter, camera, tick));
            shown.forEach(impact -> impact.drawBlast(painter, camera, tick));
        });
    }

    @Override
    public void probe(Values values, ObjDoubleConsumer<String> out) {
        Shake shake = shake(ShakeParams.mode(values));
        out.accept("offset_x", shake.offsetX());
        out.accept("offset_y", shake.offsetY());
        out.accept("strength", shake.strength());
        out.accept("roll", shake.roll());
        out.accept("camera_x", pan.x() / perGamePixel(values).x());
        out.accept("camera_y", pan.y() / perGamePixel(values).y());
    }

    @Override
    public Guides guides(Values values) {
        double decay = ShakeParams.settings(values).decay();
        String note = decay == 0
                ? "Never dies away"
                : String.format(
                        Locale.ROOT, "A tenth is left after %.2f s", Math.log(0.1) / Math.log1p(-decay / 60) / 60);
        return new Guides(List.of(), Map.of(ShakeParams.DECAY.key(), note));
    }

    private Vec toWorld(Vec pointer, Values values) {
        double across = isSplit(values) ? pointer.x() % CENTRE.x() - CENTRE.x() / 2 : pointer.x() - CENTRE.x();
        return pan.plus(new Vec(across, pointer.y() - CENTRE.y()));
    }

    private Shake shake(Mode mode) {
        return mode == Mode.RANDOM ? random : noise;
    }

    private static boolean isSplit(Values values) {
        return ShakeParams.VIEW.is("split").test(values);
    }

    private static Vec perGamePixel(Values values) {
        Vec game = values.get(ShakeParams.GAME_SIZE);
        return new Vec(ScreenShakeScene.WIDTH / game.x(), ScreenShakeScene.HEIGHT / game.y());
    }
}
