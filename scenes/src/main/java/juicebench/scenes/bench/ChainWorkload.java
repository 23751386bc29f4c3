package juicebench.scenes.bench;

import juicebench.effects.chain.Chain;
import juicebench.effects.chain.ChainSettings;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;

/** A chain behind a head that loops round the frame. It starts laid out along the head's path, so that every link pulls. */
final class ChainWorkload implements Workload {
    private static final ChainSettings SETTINGS = new ChainSettings(4, 0.5, ChainSettings.MomentumFrom.MOVE);

    private final Chain chain;
    private int steps;

    ChainWorkload(int count) {
        chain = new Chain(count, 0, 0);
        for (int joint = 0; joint <= count; joint++) {
            chain.place(joint, head(-joint).x(), head(-joint).y());
        }
    }

    @Override
    public void step() {
        Vec head = head(++steps);
        chain.step(SETTINGS, head.x(), head.y(), Simulation.TICK);
    }

    @Override
    public void draw(Canvas canvas) {
        Pen pen = new Pen(canvas, 2);
        for (int joint = 1; joint <= chain.segments(); joint++) {
            pen.line(
                    new Vec(chain.x(joint - 1), chain.y(joint - 1)),
                    new Vec(chain.x(joint), chain.y(joint)),
                    0xffffffff);
        }
    }

    @Override
    public boolean timesDrawing() {
        return false;
    }

    private static Vec head(int step) {
        return new Vec(640 + 560 * StrictMath.sin(step * 0.011), 360 + 320 * StrictMath.sin(step * 0.0173));
    }
}
