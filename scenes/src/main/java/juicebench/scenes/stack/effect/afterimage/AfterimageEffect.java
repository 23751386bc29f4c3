package juicebench.scenes.stack.effect.afterimage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;

/** Afterimages. */
public record AfterimageEffect() implements Effect {
    private static final ScalarParam INTERVAL = Timing.seconds(
                    "interval", "The time from one copy to the next.", 0.05, 0.2)
            .limits(0.01, 5);
    private static final ScalarParam LIFE =
            Timing.seconds("life", "How long a copy takes to fade.", 0.3, 1).limits(0.01, 2);
    private static final ScalarParam ALPHA =
            Param.in("", "alpha").help("How solid a new copy is.").scalar(0.4);
    private static final ColourParam COLOR = Param.in("", "color")
            .label("Colour")
            .help("What the copies are multiplied by.")
            .colour(0xffffffff);

    private record Copy(Bitmap picture, Transform place, double born) {}

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "afterimage",
                "Afterimage",
                ActsOn.SURROUNDINGS,
                "Every few frames it leaves a faint copy of the subject where it was. It shows only while the subject moves, and makes a dash look faster than it is.");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(INTERVAL, LIFE, ALPHA, COLOR);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(Timing.DURATION, LIFE);
    }

    @Override
    public EffectRun start(Setup setup) {
        return new Trail();
    }

    private static final class Trail implements EffectRun {
        private final List<Copy> copies = new ArrayList<>();
        private Optional<Transform> last = Optional.empty();
        // It runs on from one firing to the next, and so do the copies.
        private double now;
        private double nextAge;

        @Override
        public void start(Firing firing) {
            nextAge = firing.get(INTERVAL);
        }

        @Override
        public double step(Firing firing, double delta, Pose pose) {
            return 0;
        }

        @Override
        public OptionalDouble follow(Firing firing, double delta, Placing placing) {
            now += delta;
            Transform here = placing.posed();
            Transform before = last.orElse(here);
            double until = firing.endless() ? firing.age() : Math.min(firing.age(), firing.get(Timing.DURATION));
            for (; nextAge <= until + Firing.ROUNDING; nextAge += firing.get(INTERVAL)) {
                // A copy that was due between two frames goes where the subject was then.
                double late = firing.age() - nextAge;
                double back = Range.UNIT.clamp(late / Math.max(delta, Firing.ROUNDING));
                copies.add(new Copy(
                        placing.picture(),
                        Transform.moving((before.right() - here.right()) * back, (before.down() - here.down()) * back)
                                .after(here),
                        now - late));
            }
            last = Optional.of(here);
            copies.removeIf(copy -> now - copy.born() >= firing.get(LIFE));
            return OptionalDouble.of(
                    copies.stream().mapToDouble(copy -> alpha(copy, firing)).sum());
        }

        @Override
        public void end() {
            copies.clear();
            last = Optional.empty();
        }

        @Override
        public void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {
            for (Copy copy : inFront ? List.<Copy>of() : copies) {
                int colour = firing.get(COLOR);
                canvas.within(
                        copy.place(),
                        () -> canvas.item(copy.picture())
                                .sampling(placing.subject().sampling())
                                .over(placing.subject().boxOf(copy.picture()))
                                .tint((colour & 0xffffff)
                                        | ((int) Math.round((colour >>> 24) * alpha(copy, firing)) << 24))
                                .draw());
            }
        }

        private double alpha(Copy copy, Firing firing) {
            return Math.min(1, firing.get(ALPHA) * firing.strength())
                    * (1 - Math.max(0, now - copy.born()) / firing.get(LIFE));
        }
    }
}
