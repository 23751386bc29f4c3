package juicebench.shaders.sound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import juicebench.shaders.NativeLibraries;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/** A short sound: its file as Godot can import it, and its samples as one channel. Two are equal if their files are. */
public final class SoundClip {
    public static final int MOST_SECONDS = 60;

    private static final double FULL_SCALE = 32_768;

    private final byte[] file;
    private final short[] samples;
    private final double rate;

    private SoundClip(byte[] file, short[] samples, double rate) {
        this.file = file;
        this.samples = samples;
        this.rate = rate;
    }

    /** As a WAV file. Each sample is from -1 to 1. */
    public static SoundClip of(double[] samples, int rate) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(samples).forEach(sample -> bytes.putShort((short) Math.round(sample * Short.MAX_VALUE)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(bytes.array()), format(rate, 1), samples.length),
                    AudioFileFormat.Type.WAVE,
                    out);
            return read(out.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes ownership of the bytes. An exception's message completes a sentence that starts with the file's name. */
    public static SoundClip read(byte[] file) throws IOException {
        if (startsWith(file, "OggS")) {
            return ogg(file);
        } else if (!startsWith(file, "RIFF")) {
            throw new IOException("is not a WAV or an Ogg Vorbis file");
        }
        try (AudioInputStream stored = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            float rate = stored.getFormat().getSampleRate();
            int channels = stored.getFormat().getChannels();
            byte[] plain = AudioSystem.getAudioInputStream(format(rate, channels), stored)
                    .readAllBytes();
            return mixed(
                    file, ByteBuffer.wrap(plain).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer(), channels, rate);
        } catch (UnsupportedAudioFileException | IllegalArgumentException | EOFException e) {
            throw new IOException("is a WAV file that is damaged or compressed; save it again as plain PCM", e);
        }
    }

    public byte[] file() {
        return file.clone();
    }

    public String extension() {
        return startsWith(file, "OggS") ? ".ogg" : ".wav";
    }

    /** In samples. */
    public int length() {
        return samples.length;
    }

    /** Samples a second. */
    public double rate() {
        return rate;
    }

    public double seconds() {
        return samples.length / rate;
    }

    /** From -1 to 1, also between two samples. */
    public double at(double place) {
        int before = (int) place;
        double share = place - before;
        return (samples[before] * (1 - share) + samples[Math.min(before + 1, samples.length - 1)] * share) / FULL_SCALE;
    }

    private static SoundClip ogg(byte[] file) throws IOException {
        if (!OggPages.areWhole(file)) {
            throw new IOException("is an Ogg file that is damaged or cut short");
        }
        NativeLibraries.loadFor(STBVorbis.class);
        ByteBuffer packed = MemoryUtil.memAlloc(file.length).put(file).flip();
        long decoder = STBVorbis.stb_vorbis_open_memory(packed, new int[1], null);
        try (STBVorbisInfo info = STBVorbisInfo.calloc()) {
            if (decoder == 0) {
                throw new IOException("is an Ogg file that holds something other than Vorbis");
            }
            STBVorbis.stb_vorbis_get_info(decoder, info);
            requireShort(STBVorbis.stb_vorbis_stream_length_in_samples(decoder), info.sample_rate());
            // Asked to mix the channels itself, stb writes past the end of the array.
            int channels = info.channels();
            short[] all = new short[channels * STBVorbis.stb_vorbis_stream_length_in_samples(decoder)];
            int count = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, channels, all);
            return mixed(file, ShortBuffer.wrap(all, 0, channels * count), channels, info.sample_rate());
        } finally {
            if (decoder != 0) {
                STBVorbis.stb_vorbis_close(decoder);
            }
            MemoryUtil.memFree(packed);
        }
    }

    private static SoundClip mixed(byte[] file, ShortBuffer all, int channels, double rate) throws IOException {
        short[] samples = new short[all.remaining() / channels];
        requireShort(samples.length, rate);
        for (int i = 0; i < samples.length; i++) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += all.get();
            }
            samples[i] = (short) (sum / channels);
        }
        return new SoundClip(file, samples, rate);
    }

    private static void requireShort(int samples, double rate) throws IOException {
        if (samples <= 0) {
            throw new IOException("holds no sound");
        } else if (!(samples <= MOST_SECONDS * Math.min(rate, 384_000))) {
            throw new IOException("lasts longer than " + MOST_SECONDS + " s, the limit for a sound");
        }
    }

    private static AudioFormat format(float rate, int channels) {
        return new AudioFormat(rate, Short.SIZE, channels, true, false);
    }

    private static boolean startsWith(byte[] file, String mark) {
        return new String(file, 0, Math.min(file.length, mark.length()), UTF_8).equals(mark);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SoundClip clip && Arrays.equals(file, clip.file);
    }

    @Override
    public int hashCode() {
        return file.length;
    }
}
