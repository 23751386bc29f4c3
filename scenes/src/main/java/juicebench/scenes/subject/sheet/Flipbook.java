package juicebench.scenes.subject.sheet;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** One animation of a sprite, or one frame of it. Its pictures all have one size, and are drawn when first asked for. */
public final class Flipbook {
    // So that a tick which falls on the start of a frame shows that frame.
    private static final double ROUNDING = 1e-9;

    private final List<Sprite.Frame> frames;
    private final Set<Integer> layers;
    private final Sprite.Animation animation;
    private final int firstStep;
    private final double[] starts;
    private final int width;
    private final int height;
    // A long animation of large frames need not fit in memory.
    private final Map<Integer, SoftReference<Bitmap>> drawn = new HashMap<>();

    Flipbook(List<Sprite.Frame> frames, Set<Integer> layers, Sprite.Animation animation, int firstStep) {
        this.frames = frames;
        this.layers = layers;
        this.animation = animation;
        this.firstStep = firstStep;
        List<Sprite.Step> steps = animation.steps();
        starts = new double[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + steps.get(i).seconds();
        }
        width = steps.stream()
                .mapToInt(step -> frames.get(step.frame()).width())
                .max()
                .orElseThrow();
        height = steps.stream()
                .mapToInt(step -> frames.get(step.frame()).height())
                .max()
                .orElseThrow();
    }

    public static Flipbook still(Bitmap picture) {
        return new Flipbook(
                List.of(Sprite.Frame.of(picture)),
                Set.of(),
                new Sprite.Animation("", List.of(new Sprite.Step(0, 1)), 0),
                0);
    }

    public Vec size() {
        return new Vec(width, height);
    }

    /** Those that it shows, by their place in the sprite. */
    public Set<Integer> layers() {
        return layers;
    }

    public Sprite.Animation animation() {
        return animation;
    }

    /** As they play from its start: one round if it never ends, and otherwise all, up to the limit for frames. */
    public List<Sprite.Step> stepsFromStart() {
        List<Sprite.Step> steps = animation.steps();
        long count = animation.length() == 0
                ? steps.size()
                : Math.min(animation.length() - firstStep, Selection.MOST_FRAMES);
        return LongStream.range(firstStep, firstStep + Math.max(1, count))
                .mapToObj(step -> steps.get((int) (step % steps.size())))
                .toList();
    }

    /** Of one round. */
    public double seconds() {
        return starts[starts.length - 1];
    }

    /** The place in the file of the frame that shows after so long. */
    public int frameAt(double seconds) {
        int count = animation.steps().size();
        double time = starts[firstStep] + seconds + ROUNDING;
        int found = Arrays.binarySearch(starts, time % seconds());
        long step = ((long) (time / seconds())) * count + (found >= 0 ? found : -found - 2);
        return animation
                .steps()
                .get((int) ((animation.length() > 0 ? Math.min(step, animation.length() - 1) : step) % count))
                .frame();
    }

    public Bitmap at(double seconds) {
        return picture(frameAt(seconds));
    }

    /** A smaller frame lies in the middle, as Godot would draw it. */
    public synchronized Bitmap picture(int frame) {
        Bitmap picture =
                Optional.ofNullable(drawn.get(frame)).map(SoftReference::get).orElse(null);
        if (picture == null) {
            Bitmap own = frames.get(frame).draw().apply(layers);
            picture = own.placedIn(width, height, (width - own.width()) / 2, (height - own.height()) / 2);
            drawn.put(frame, new SoftReference<>(picture));
        }
        return picture;
    }
}
