package juicebench.shaders.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each file is a quarter of a second of 441 Hz, at half the full level. */
class SoundClipTest {
    private static final int RATE = 22_050;

    @ParameterizedTest
    @CsvSource({"8, 1", "16, 1", "16, 2", "24, 2", "32, 1"})
    void aWavOfAnyDepthGivesOneChannel(int bits, int channels) throws IOException {
        assertIsTheTone(SoundClip.read(wav(bits, channels, RATE / 4)), ".wav");
    }

    @Test
    void soDoesAnOgg() throws IOException {
        assertIsTheTone(SoundClip.read(ogg()), ".ogg");
    }

    @Test
    void whatIsNoSoundOrTooLongSaysSo() throws IOException {
        assertThatThrownBy(() -> SoundClip.read("ID3".getBytes(UTF_8)))
                .hasMessage("is not a WAV or an Ogg Vorbis file");
        assertThatThrownBy(() -> SoundClip.read(wav(16, 1, 0))).hasMessage("holds no sound");
        assertThatThrownBy(() -> SoundClip.read(wav(8, 1, 61 * RATE))).hasMessageStartingWith("lasts longer than 60 s");
    }

    @Property(tries = 150, seed = "1")
    void aFileThatWasCutShortOrDamagedIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] whole = random.nextBoolean() ? ogg() : wav(16, 2, 100);
        byte[] file = random.nextBoolean() ? Arrays.copyOf(whole, 1 + random.nextInt(whole.length)) : whole;
        file[random.nextInt(file.length / (1 + random.nextInt(4)) + 1) % file.length] ^= (byte) random.nextInt(256);

        try {
            assertThat(SoundClip.read(file).seconds()).isPositive().isLessThanOrEqualTo(SoundClip.MOST_SECONDS);
        } catch (IOException e) {
            assertThat(e).hasMessageMatching("(is|holds|lasts) .*");
        }
    }

    private static void assertIsTheTone(SoundClip clip, String extension) {
        assertThat(clip.extension()).isEqualTo(extension);
        assertThat(clip.seconds()).isCloseTo(0.25, within(1e-3));
        assertThat(IntStream.range(1000, 1100))
                .allSatisfy(i -> assertThat(clip.at(i)).isCloseTo(tone(i), within(0.03)));
    }

    private static double tone(int sample) {
        return 0.5 * Math.sin(2 * Math.PI * 441 * sample / RATE);
    }

    private static byte[] ogg() throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/tone.ogg"));
    }

    private static byte[] wav(int bits, int channels, int samples) {
        int stride = bits / 8 * channels;
        ByteBuffer out = ByteBuffer.allocate(44 + stride * samples).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF".getBytes(UTF_8))
                .putInt(out.capacity() - 8)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        out.putShort((short) 1)
                .putShort((short) channels)
                .putInt(RATE)
                .putInt(RATE * stride)
                .putShort((short) stride)
                .putShort((short) bits);
        out.put("data".getBytes(UTF_8)).putInt(stride * samples);
        for (int i = 0; i < samples * channels; i++) {
            // Only 8 bits have no sign.
            long value = Math.round(tone(i / channels) * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
            for (int shift = 0; shift < bits; shift += 8) {
                out.put((byte) (value >> shift));
            }
        }
        return out.array();
    }
}
