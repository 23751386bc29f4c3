package juicebench.app.export.clip;

import static juicebench.scenes.document.Simulation.TICKS_PER_SECOND;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.playback.Shot;

/**
 * The frames of an export.
 *
 * @param shot with whatever a loop has adjusted
 * @param remarks each adjustment, as a sentence
 */
public record Clip(Shot shot, int firstTick, int frames, int fps, double seconds, boolean loops, List<String> remarks) {
    public static final int MOST_FRAMES = 36_000;

    // Players slow down a frame that lasts less than two hundredths of a second.
    private static final int FASTEST_GIF = 50;
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    public static Clip of(Shot shot, ExportOptions options) throws BadInputException {
        List<String> remarks = new ArrayList<>();
        int fps = options.format() == ExportFormat.GIF ? Math.min(FASTEST_GIF, options.fps()) : options.fps();
        if (fps < options.fps()) {
            remarks.add("A GIF has at most " + FASTEST_GIF + " frames a second, so it gets that many.");
        }
        Cycle cycle = options.loop() ? cycle(shot, fps) : new Cycle(shot.values(), shot.take(), 0, 0);
        double seconds = options.loop() ? (double) cycle.ticks() / TICKS_PER_SECOND : options.seconds();
        long frames = Math.max(1, Math.round(seconds * fps));
        if (frames > MOST_FRAMES) {
            throw new BadInputException(brief(seconds) + " s at " + fps + " frames a second are " + frames
                    + " frames, and the limit is " + MOST_FRAMES + ".");
        }
        if (options.format() == ExportFormat.GIF) {
            frames = Math.min(frames, Math.round(100 * seconds) / 2);
        }
        if (options.loop()) {
            remarks.add(adjustments(shot, cycle, seconds));
        }
        return new Clip(
                new Shot(shot.scene(), cycle.values(), shot.seed(), cycle.take()),
                cycle.firstTick(),
                (int) Math.max(1, frames),
                fps,
                seconds,
                options.loop(),
                remarks);
    }

    public int tickOf(int frame) {
        return firstTick + (int) Math.round((double) frame * TICKS_PER_SECOND / fps);
    }

    /** In whole units, of which a second has so many. The roundings cancel out, so that the whole lasts as long as asked. */
    public int durationOf(int frame, int unitsPerSecond) {
        double each = (double) Math.round(seconds * unitsPerSecond) / frames;
        return (int) (Math.round(each * (frame + 1)) - Math.round(each * frame));
    }

    /** For a preview: the start of it, at a lower rate. */
    public Clip sampled(double mostSeconds, int mostFrames) {
        double shown = Math.min(seconds, mostSeconds);
        int rate = (int) Math.max(1, Math.min(fps, mostFrames / shown));
        return new Clip(shot, firstTick, (int) Math.max(1, Math.round(shown * rate)), rate, shown, false, remarks);
    }

    public static String brief(double number) {
        return new BigDecimal(number).round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
    }

    private static Cycle cycle(Shot shot, int fps) throws BadInputException {
        try {
            // So that the loop is a whole number of frames.
            int grain = TICKS_PER_SECOND
                    / BigInteger.valueOf(fps)
                            .gcd(BigInteger.valueOf(TICKS_PER_SECOND))
                            .intValue();
            return shot.scene().cycle(shot.values(), grain);
        } catch (UnfitException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private static String adjustments(Shot shot, Cycle cycle, double seconds) {
        List<String> changes = shot.scene().params(shot.values()).stream()
                .filter(param -> !spelled(shot.values(), param).equals(spelled(cycle.values(), param)))
                .map(param -> param.key() + " from " + spelled(shot.values(), param) + " to "
                        + spelled(cycle.values(), param))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!cycle.take().equals(shot.take())) {
            changes.add("the take to " + cycle.take().name());
        }
        return "The loop lasts " + brief(seconds) + " s"
                + (cycle.firstTick() > 1
                        ? ", and starts at " + brief(cycle.firstTick() * Simulation.TICK) + " s. "
                        : ". ")
                + (changes.isEmpty()
                        ? "No value had to be adjusted."
                        : "Adjusted for it: " + String.join(", ", changes) + ".");
    }

    private static String spelled(Values values, Param<?> param) {
        return values.get(param) instanceof Double number ? brief(number) : String.valueOf(values.get(param));
    }
}
