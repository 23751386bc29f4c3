package juicebench.app.flash.meter;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.picture.Bitmap;

/**
 * Holds frames to WCAG 2.3.1. They are past its thresholds where more than a quarter of a field of view flashes more than
 * three times within a second.
 */
public final class FlashMeter {
    /** Three flashes are six transitions. */
    public static final int TOO_MANY_TRANSITIONS = 7;

    public static final double LARGEST_SHARE = 0.25;

    private static final int SCREEN_WIDTH = 1024;
    private static final int SCREEN_HEIGHT = 768;
    private static final long MOST_PIXELS = 3840 * 2160;
    private static final int BLACK = 0;
    private static final int WHITE = 255;

    private final OptionalDouble askedScale;
    private final Map<Integer, FlashCounter> byBackground = new LinkedHashMap<>();
    private final List<FlashReport.Stretch> stretches = new ArrayList<>();
    private Optional<Flashing> worst = Optional.empty();
    private Bitmap last = Bitmap.EMPTY;
    private double scale = 1;
    private boolean moved;

    /** @param askedScale the screen's pixels to one of the frame's, if not the {@link #usualScale} */
    public FlashMeter(OptionalDouble askedScale) {
        this.askedScale = askedScale;
    }

    /** A small frame fills WCAG's screen of 1024 by 768, as a game does. A larger one is not shrunk. */
    public static double usualScale(int width, int height) {
        return Math.max(1, Math.min((double) SCREEN_WIDTH / width, (double) SCREEN_HEIGHT / height));
    }

    public static void requireCheckable(int width, int height) throws BadInputException {
        if ((long) width * height > MOST_PIXELS) {
            throw new BadInputException("A frame of " + width + "x" + height
                    + " is too large to check for flashes; the limit is as many pixels as 3840x2160.");
        }
    }

    /** The frame appears at this time, in seconds. What shows through it is not known, so both black and white are tried. */
    public void add(Bitmap frame, double time) {
        if (byBackground.isEmpty() || frame.width() != last.width() || frame.height() != last.height()) {
            scale = askedScale.orElse(usualScale(frame.width(), frame.height()));
            byBackground.clear();
            last = frame;
            startOn(BLACK);
        }
        if (!byBackground.containsKey(WHITE) && !isOpaque(frame)) {
            startOn(WHITE);
        }
        moved = moved || !frame.hasPixelsOf(last);
        last = frame;
        byBackground.forEach((background, counter) -> {
            counter.add(on(background, frame), time);
            counter.worst(severity()).ifPresent(this::note);
        });
    }

    public boolean isPastThresholds() {
        return !stretches.isEmpty();
    }

    public FlashReport report() {
        return new FlashReport(worst, List.copyOf(stretches), moved, (int) Math.round(last.width() * scale), (int)
                Math.round(last.height() * scale));
    }

    private double severity() {
        return worst.map(Flashing::severity).orElse(0.0);
    }

    private void startOn(int background) {
        byBackground.put(background, new FlashCounter(on(background, last), last.width(), scale));
    }

    private void note(Flashing flashing) {
        if (flashing.severity() > severity()) {
            worst = Optional.of(flashing);
        }
        if (flashing.isPastThresholds()) {
            double from = flashing.from();
            while (!stretches.isEmpty() && stretches.get(stretches.size() - 1).to() >= from) {
                from = Math.min(from, stretches.remove(stretches.size() - 1).from());
            }
            stretches.add(new FlashReport.Stretch(from, flashing.to()));
        }
    }

    private static boolean isOpaque(Bitmap frame) {
        IntBuffer pixels = frame.pixels();
        int all = -1;
        for (int i = 0; i < pixels.limit(); i++) {
            all &= pixels.get(i);
        }
        return all >>> 24 == 0xff;
    }

    private static int[] on(int grey, Bitmap frame) {
        int[] pixels = new int[frame.width() * frame.height()];
        frame.pixels().get(pixels);
        for (int i = 0; i < pixels.length; i++) {
            int clear = 0xff - (pixels[i] >>> 24);
            if (clear > 0) {
                pixels[i] = 0xff000000 | (Bitmap.premultiplied(pixels[i]) + clear * grey / 0xff * 0x010101);
            }
        }
        return pixels;
    }
}
