package juicebench.app.flash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import juicebench.app.flash.meter.FlashKind;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.flash.meter.Flashing;
import juicebench.shaders.picture.Bitmap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit of WCAG 2.3.1, from both sides. */
class FlashMeterTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;

    private interface Film {
        int colour(int x, int y, int frame);
    }

    /** At 60 frames a second. */
    private static FlashReport measure(int width, int height, double scale, int frames, Film film) {
        FlashMeter meter = new FlashMeter(OptionalDouble.of(scale));
        for (int i = 0; i < frames; i++) {
            int frame = i;
            meter.add(Bitmap.of(width, height, (x, y) -> film.colour(x, y, frame)), frame / 60.0);
        }
        return meter.report();
    }

    private static FlashReport wholeScreen(int frames, IntUnaryOperator colour) {
        return measure(4, 3, 256, frames, (x, y, frame) -> colour.applyAsInt(frame));
    }

    private static int grey(int level) {
        return BLACK | level * 0x010101;
    }

    private static double light(int level) {
        return level <= 10 ? level / 255.0 / 12.92 : Math.pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }

    @ParameterizedTest
    @CsvSource({"10, false", "9, true", "1, true", "30, false"})
    void threeFlashesASecondPassAndMoreDoNot(int framesEach, boolean past) {
        FlashReport report = wholeScreen(240, frame -> frame / framesEach % 2 == 0 ? BLACK : WHITE);
        assertThat(report.isPastThresholds()).isEqualTo(past);
        assertThat(report.worst().orElseThrow().transitions()).isEqualTo((59 / framesEach) + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "000000, 595959, false",
        "000000, 5a5a5a, true",
        // The darker is at 0.799 and at 0.807.
        "e7e7e7, ffffff, true",
        "e8e8e8, ffffff, false"
    })
    void aGeneralFlashIsATenthOfTheLuminanceBelowFourFifths(String one, String other, boolean past) {
        FlashReport report = wholeScreen(30, frame -> BLACK | Integer.parseInt(frame % 2 == 0 ? one : other, 16));
        assertThat(report.isPastThresholds()).isEqualTo(past);
    }

    // No pair here differs by a tenth in luminance.
    @ParameterizedTest
    @CsvSource({
        "ff0000, 7f7f7f, true",
        "800000, 000000, true",
        "ff0000, d00000, false",
        "c85050, 008080, false",
        "c84040, 008080, true",
        "c84040, 907070, false",
        "080000, 000000, false"
    })
    void aRedFlashNeedsASaturatedRedAndAnotherHue(String one, String other, boolean past) {
        FlashReport report = wholeScreen(30, frame -> BLACK | Integer.parseInt(frame % 2 == 0 ? one : other, 16));
        assertThat(report.isPastThresholds()).isEqualTo(past);
        assertThat(report.worst().map(Flashing::kind))
                .isEqualTo(Optional.of(FlashKind.RED).filter(red -> past));
    }

    @ParameterizedTest
    @CsvSource({"21824, 0, false", "21825, 0, true", "21825, 170, true", "21825, 171, false"})
    void theAreaIsAQuarterOfAnyFieldToThePixel(int pixels, int gap, boolean past) {
        // Two blocks that are 171 wide together, so that a gap of 170 just fits a field.
        FlashReport report = measure(360, 270, 1, 9, (x, y, frame) -> {
            int column = x - 9 < 85 ? x - 9 : x - 9 - gap >= 85 ? x - 9 - gap : -1;
            boolean inside = column >= 0 && column < 171 && y >= 5 && (y - 5) * 171 + column < pixels;
            return inside && frame % 2 == 1 ? WHITE : BLACK;
        });
        assertThat(report.isPastThresholds()).isEqualTo(past);
    }

    @Test
    void aSmallFrameIsTakenToFillTheScreenAndALargeOneIsNotShrunk() {
        assertThat(FlashMeter.usualScale(320, 180)).isEqualTo(3.2);
        assertThat(FlashMeter.usualScale(64, 64)).isEqualTo(12);
        assertThat(FlashMeter.usualScale(1920, 1080)).isEqualTo(1);
    }

    @Test
    void aFaintSmoothPulseOverATextureCounts() {
        FlashReport report = measure(
                40,
                30,
                10,
                90,
                (x, y, frame) ->
                        grey((int) (150 + (x * 7 + y * 13) % 50 + 13 * Math.sin(2 * Math.PI * 4 * frame / 60))));
        assertThat(report.isPastThresholds()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "4, true", "40, true"})
    void aChequerboardIsExemptOnlyUnderATenthOfADegree(int side, boolean past) {
        FlashReport report =
                measure(352, 256, 1, 9, (x, y, frame) -> (x / side + y / side + frame) % 2 == 0 ? BLACK : WHITE);
        assertThat(report.isPastThresholds()).isEqualTo(past);
    }

    @Test
    void noiseIsExemptButHidesNoStrobeAndAFinePatternMustBeBalanced() {
        Random random = new Random(1);
        assertThat(measure(176, 128, 2, 40, (x, y, frame) -> grey(random.nextInt(256)))
                        .isPastThresholds())
                .isFalse();
        assertThat(measure(
                                176,
                                128,
                                2,
                                60,
                                (x, y, frame) -> grey(
                                        (int) (random.nextInt(160) + 48 + 45 * Math.sin(2 * Math.PI * 5 * frame / 60))))
                        .isPastThresholds())
                .isTrue();
        assertThat(measure(176, 128, 2, 9, (x, y, frame) -> (x + y) % 2 == 0 && frame % 2 == 0 ? WHITE : BLACK)
                        .isPastThresholds())
                .isTrue();
    }

    @Test
    void aStripedThingThatPassesIsNoStrobeButAFieldOfMovingStripesIs() {
        Film stripes = (x, y, frame) -> (x + frame) / 6 % 2 == 0 ? BLACK : WHITE;
        assertThat(measure(80, 64, 4, 120, (x, y, frame) -> y < 32 ? stripes.colour(x, y, frame) : BLACK)
                        .isPastThresholds())
                .isFalse();
        assertThat(measure(96, 64, 4, 120, stripes).isPastThresholds()).isTrue();
    }

    @Test
    void aBlinkCountsOnWhicheverBackgroundShowsIt() {
        for (int colour : List.of(BLACK, WHITE)) {
            assertThat(wholeScreen(30, frame -> frame % 2 == 0 ? colour : 0).isPastThresholds())
                    .isTrue();
        }
    }

    @Test
    void eachBurstIsAStretchAndTheWorstIsFound() {
        FlashReport report = measure(60, 30, 10, 300, (x, y, frame) -> {
            boolean first = frame >= 30 && frame < 60 && frame / 3 % 2 == 0 && x < 12;
            boolean second = frame >= 200 && frame < 240 && frame % 2 == 0 && x >= 40;
            return first || second ? WHITE : BLACK;
        });
        assertThat(report.stretches())
                .containsExactly(
                        new FlashReport.Stretch(30 / 60.0, 57 / 60.0), new FlashReport.Stretch(200 / 60.0, 239 / 60.0));
        Flashing worst = report.worst().orElseThrow();
        assertThat(worst.transitions()).isEqualTo(40);
        assertThat(worst.x()).isCloseTo(50, within(1));
    }

    /** Against the rule itself: the longest run of opposing changes that fits into a second. */
    @Property(tries = 300, seed = "1")
    void anyRunOfGreysGetsTheVerdictOfItsPeaksAndValleys(
            @ForAll @Size(min = 8, max = 14) List<@IntRange(min = 0, max = 255) Integer> levels) {
        int[] endingUp = new int[levels.size()];
        int[] endingDown = new int[levels.size()];
        int most = 0;
        for (int to = 0; to < levels.size(); to++) {
            for (int from = 0; from < to; from++) {
                double one = light(levels.get(from));
                double other = light(levels.get(to));
                if (Math.abs(other - one) >= 0.1 && Math.min(one, other) < 0.8) {
                    int[] ending = other > one ? endingUp : endingDown;
                    for (int earlier = 0; earlier <= from; earlier++) {
                        ending[to] = Math.max(ending[to], 1 + (other > one ? endingDown : endingUp)[earlier]);
                    }
                    most = Math.max(most, ending[to]);
                }
            }
        }
        FlashReport report = wholeScreen(4 * levels.size(), frame -> grey(levels.get(frame / 4)));
        assertThat(report.worst().map(Flashing::transitions).orElse(0)).isEqualTo(most);
        assertThat(report.isPastThresholds()).isEqualTo(most > 6);
    }
}
