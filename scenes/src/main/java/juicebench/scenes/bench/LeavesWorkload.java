package juicebench.scenes.bench;

import java.util.List;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.EmitterSettings.Air;
import juicebench.effects.leaves.EmitterSettings.Launch;
import juicebench.effects.leaves.EmitterSettings.Look;
import juicebench.effects.leaves.EmitterSettings.Varied;
import juicebench.effects.leaves.LeafEmitter;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.flyingleaves.LeafFall;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** Spinning, shrinking leaves of 4 by 4 pixels, born all over the frame. All are in the air from the start. */
final class LeavesWorkload implements Workload {
    private static final Bitmap LEAF = Bitmap.of(4, 4, (x, y) -> 0xffffffff);

    private final LeafFall fall;

    LeavesWorkload(int count) {
        CubicCurve shrinking =
                new CubicCurve(List.of(new CubicCurve.Point(0, 1, 0, 0), new CubicCurve.Point(1, 0, -3, 0)));
        EmitterSettings settings = new EmitterSettings(
                count,
                1,
                1,
                new Launch(600, 340, 0, 20, new Varied(40, 0)),
                new Look(
                        new Varied(720, 1),
                        new Varied(720, 1),
                        new Varied(1, 0),
                        shrinking,
                        ColourRamp.solid(0xff00ff00)),
                Air.STILL);
        fall = new LeafFall(new LeafEmitter(1), settings, 0, new Vec(620, 360));
    }

    @Override
    public void step() {
        fall.emitter().step(fall.settings(), Simulation.TICK);
    }

    @Override
    public void draw(Canvas canvas) {
        fall.draw(canvas, LEAF, 1);
    }
}
