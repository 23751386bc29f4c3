package juicebench.scenes.subject.view;

import java.util.List;
import juicebench.scenes.document.Simulation;

/** An AnimatedSprite2D that plays. It counts as Godot does, to the last digit, since ticks often fall on the very end of a frame. */
final class SpriteClock {
    /** All that decides its frames. Until the frame first changes, its length counts as {@code firstLength}. */
    record Start(
            double fps,
            boolean loops,
            List<Double> lengths,
            int frame,
            double firstLength,
            double progress,
            double speed) {}

    private final Start start;
    private int tick;
    private int frame;
    private double length;
    private float progress;

    SpriteClock(Start start) {
        this.start = start;
        rewind();
    }

    int frameAt(int wanted) {
        if (wanted < tick) {
            rewind();
        }
        for (; tick < wanted; tick++) {
            step();
        }
        return frame;
    }

    private void rewind() {
        tick = 0;
        frame = start.frame();
        length = start.firstLength();
        progress = (float) start.progress();
    }

    private void step() {
        int last = start.lengths().size() - 1;
        double left = Simulation.TICK;
        for (int round = 0; left != 0 && round <= last + 1; round++) {
            double speed = start.fps() * (float) start.speed() * (float) (1.0 / (float) length);
            boolean forward = speed > 0;
            if (speed == 0) {
                return;
            } else if (forward ? progress >= 1 : progress <= 0) {
                if (frame == (forward ? last : 0) && !start.loops()) {
                    return;
                }
                frame = Math.floorMod(frame + (forward ? 1 : -1), last + 1);
                length = start.lengths().get(frame);
                progress = forward ? 0 : 1;
            }
            double used = Math.min((forward ? 1.0 - progress : progress) / Math.abs(speed), left);
            progress = (float) (progress + used * speed);
            left -= used;
        }
    }
}
