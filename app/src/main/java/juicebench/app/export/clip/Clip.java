package juicebench.app.export.clip;

import static juicebench.scenes.document.Simulation.TICKS_PER_SECOND;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ValueLookup;

/**
 * The frames of an export.
 *
 * @param document with whatever a loop has adjusted
 * @param remarks each adjustment, as a sentence
 */
public record Clip(
        Document document, int firstTick, int frames, int fps, double seconds, boolean loops, List<String> remarks) {
    public static final int MOST_FRAMES = 36_000;

    // Players slow down a frame that lasts less than two hundredths of a second.
    private static final int FASTEST_GIF = 50;
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    public static Clip of(Document document, Assets assets, ExportOptions options) throws BadInputException {
        List<String> remarks = new ArrayList<>();
        int fps = options.format() == ExportFormat.GIF ? Math.min(FASTEST_GIF, options.fps()) : options.fps();
        if (fps < options.fps()) {
            remarks.add("A GIF has at most " + FASTEST_GIF + " frames a second, so it gets that many.");
        }
        if (!options.event().isEmpty()) {
            return ofEvent(document, assets, options, fps, remarks);
        }
        Cycle cycle = options.loop() ? cycle(document, fps) : new Cycle(document, 0, 0);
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
            remarks.add(adjustments(document, cycle, seconds));
        }
        return new Clip(
                cycle.document(), cycle.firstTick(), (int) Math.max(1, frames), fps, seconds, options.loop(), remarks);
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
        return new Clip(document, firstTick, (int) Math.max(1, Math.round(shown * rate)), rate, shown, false, remarks);
    }

    public static String brief(double number) {
        return new BigDecimal(number).round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
    }

    /** It has a frame more than the event needs, so that it ends at rest. */
    private static Clip ofEvent(Document document, Assets assets, ExportOptions options, int fps, List<String> remarks)
            throws BadInputException {
        try {
            Cycle event = document.scene()
                    .as(HasEffects.class)
                    .orElseThrow(() ->
                            new UnfitException(document.scene().about().title() + " has no events. Only a stack has."))
                    .baked(document, assets, options.event(), options.transparent());
            int frames = 1 + (int) Math.ceil((event.ticks() - 1.0) * fps / TICKS_PER_SECOND);
            return new Clip(event.document(), event.firstTick(), frames, fps, (double) frames / fps, false, remarks);
        } catch (UnfitException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private static Cycle cycle(Document document, int fps) throws BadInputException {
        try {
            // So that the loop is a whole number of frames.
            int grain = TICKS_PER_SECOND
                    / BigInteger.valueOf(fps)
                            .gcd(BigInteger.valueOf(TICKS_PER_SECOND))
                            .intValue();
            return document.scene()
                    .as(HasLoop.class)
                    .orElseThrow(
                            () -> new UnfitException(document.scene().about().title()
                                    + " cannot loop, since its motion is not known to repeat exactly."))
                    .cycle(document, grain);
        } catch (UnfitException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private static String adjustments(Document document, Cycle cycle, double seconds) {
        List<String> changes = document.params().stream()
                .filter(param -> !spelled(document, param).equals(spelled(cycle.document(), param)))
                .map(param ->
                        param.key() + " from " + spelled(document, param) + " to " + spelled(cycle.document(), param))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!cycle.document().take().equals(document.take())) {
            changes.add("the take to " + cycle.document().take().name());
        }
        return "The loop lasts " + brief(seconds) + " s"
                + (cycle.firstTick() > 1
                        ? ", and starts at " + brief(cycle.firstTick() * Simulation.TICK) + " s. "
                        : ". ")
                + (changes.isEmpty()
                        ? "No value had to be adjusted."
                        : "Adjusted for it: " + String.join(", ", changes) + ".");
    }

    private static String spelled(ValueLookup values, Param<?> param) {
        return values.get(param) instanceof Double number ? brief(number) : String.valueOf(values.get(param));
    }
}
