package juicebench.app.export.clip;

import static juicebench.scenes.document.Simulation.TICKS_PER_SECOND;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;

/**
 * The frames of an export.
 *
 * @param document with whatever a loop has adjusted
 * @param loop if it is one
 * @param remarks each other adjustment, as a sentence
 */
public record Clip(
        Document document,
        int firstTick,
        int frames,
        int fps,
        double seconds,
        Optional<LoopNote> loop,
        List<String> remarks) {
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
        Optional<LoopNote> loop = options.loop() ? Optional.of(new LoopNote(document, cycle)) : Optional.empty();
        return new Clip(cycle.document(), cycle.firstTick(), (int) Math.max(1, frames), fps, seconds, loop, remarks);
    }

    public boolean loops() {
        return loop.isPresent();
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
        return new Clip(
                document,
                firstTick,
                (int) Math.max(1, Math.round(shown * rate)),
                rate,
                shown,
                Optional.empty(),
                remarks);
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
            return new Clip(
                    event.document(), event.firstTick(), frames, fps, (double) frames / fps, Optional.empty(), remarks);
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
}
