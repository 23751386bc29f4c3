package juicebench.scenes.particles.play;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import juicebench.effects.particles.ParticleFrame;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Transform;

/** Finds where an emitter's particles go, by playing a sample of them. */
public final class EmitterReach {
    private static final int MOST_SAMPLED = 200;
    private static final int LOOKS = 24;

    private EmitterReach() {}

    /** In the world's pixels, and always round the emitter itself. {@code size} is of its picture. */
    public static Box of(Emitter emitter, Transform world, Vec size, Assets assets) {
        Emitter sample = emitter.with(Values.NONE
                .with(EmitterParams.AMOUNT, Math.min(MOST_SAMPLED, 4 * emitter.get(EmitterParams.AMOUNT)))
                .with(EmitterParams.PREPROCESS, 0.0)
                .with(EmitterParams.SPEED_SCALE, 1.0)
                .with(EmitterParams.ONE_SHOT, true)
                .with(EmitterParams.EXPLOSIVENESS, 1.0)
                .with(emitter.kind().fixedFps(), 0));
        boolean hasFrames = emitter.get(EmitterParams.HAS_FRAMES);
        Vec half = new Vec(
                        size.x() / (hasFrames ? emitter.get(EmitterParams.COLUMNS) : 1),
                        size.y() / (hasFrames ? emitter.get(EmitterParams.ROWS) : 1))
                .times(0.5);

        EmitterRuns runs = new EmitterRuns(sample, assets);
        runs.use(sample, world);
        runs.fire(1);
        DoubleSummaryStatistics across = DoubleStream.of(world.right()).summaryStatistics();
        DoubleSummaryStatistics down = DoubleStream.of(world.down()).summaryStatistics();
        for (int look = 0; look < LOOKS; look++) {
            runs.step(emitter.get(EmitterParams.LIFETIME) / LOOKS);
            runs.forEach((frame, model) -> {
                float[] all = frame.numbers();
                for (int at = 0; at < frame.count() * ParticleFrame.STRIDE; at += ParticleFrame.STRIDE) {
                    Box box = model.after(new Transform(
                                    all[at],
                                    all[at + 2],
                                    all[at + 1],
                                    all[at + 3],
                                    all[at + ParticleFrame.POSITION],
                                    all[at + ParticleFrame.POSITION + 1]))
                            .around(new Box(-half.x(), -half.y(), 2 * half.x(), 2 * half.y()));
                    if (Double.isFinite(box.x() + box.y() + box.width() + box.height())) {
                        DoubleStream.of(box.x(), box.x() + box.width()).forEach(across);
                        DoubleStream.of(box.y(), box.y() + box.height()).forEach(down);
                    }
                }
            });
        }
        return new Box(
                across.getMin(), down.getMin(), across.getMax() - across.getMin(), down.getMax() - down.getMin());
    }
}
