package juicebench.app.workspace.flash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.app.engine.LiveFrame;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.shaders.picture.Bitmap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PictureHoldTest {
    private static final List<Integer> COLOURS = List.of(0xff000000, 0xffffffff, 0xffff0000, 0xff7f7f7f);

    /** What reaches the screen, of so many colours at 60 a second. */
    private static List<Integer> shown(List<Integer> colours) {
        ScreenWatch watch = new ScreenWatch();
        PictureHold hold = new PictureHold();
        List<Integer> shown = new ArrayList<>();
        for (int colour : colours) {
            double time = shown.size() / 60.0;
            IntBuffer pixels = Bitmap.solid(colour).enlarged(4).pixels();
            watch.add(List.of(new LiveFrame.Picture(0, pixels, 4, 4, OptionalInt.empty(), Optional.empty())), time);
            shown.add(hold.letsThrough(watch, time) ? colour : shown.get(shown.size() - 1));
        }
        return shown;
    }

    private static boolean isPastThresholds(List<Integer> colours) {
        FlashMeter meter = new FlashMeter(OptionalDouble.empty());
        for (int i = 0; i < colours.size(); i++) {
            meter.add(Bitmap.solid(colours.get(i)).enlarged(4), i / 60.0);
        }
        return meter.isPastThresholds();
    }

    @Property(tries = 60, seed = "1")
    void noBurstsOfFlashesGetThrough(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> colours = new ArrayList<>();
        while (colours.size() < 600) {
            int colour = COLOURS.get(random.nextInt(COLOURS.size()));
            for (int left = 1 + random.nextInt(random.nextInt(8) == 0 ? 80 : 5); left > 0; left--) {
                colours.add(colour);
            }
        }
        IntStream.range(0, 8).forEach(i -> colours.add(COLOURS.get(i % 2)));
        assertThat(isPastThresholds(colours)).isTrue();
        assertThat(isPastThresholds(shown(colours))).isFalse();
    }

    @Test
    void aFlashASecondIsLeftAlone() {
        List<Integer> colours = new ArrayList<>();
        while (colours.size() < 300) {
            colours.add(COLOURS.get(colours.size() % 60 < 5 ? 1 : 0));
        }
        assertThat(shown(colours)).isEqualTo(colours);
    }
}
