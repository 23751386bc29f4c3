package juicebench.app.sound;

import static java.util.Objects.requireNonNullElseGet;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import juicebench.scenes.document.Sound;

/** Adds up the sounds that are playing, a block at a time. */
final class Mixer {
    /** About 6 ms. */
    private static final int BLOCK = 256;

    private static final double CEILING = 0.95 * Short.MAX_VALUE;

    private final Map<Sound, double[]> sounds = new HashMap<>();
    private final List<DoubleBuffer> voices = new ArrayList<>();

    /** They are made now, so that none is late when it is first heard. */
    Mixer(List<Sound> expected) {
        expected.forEach(sound -> sounds.put(sound, sound.samples()));
    }

    void start(Sound sound) {
        voices.add(DoubleBuffer.wrap(requireNonNullElseGet(sounds.get(sound), sound::samples)));
    }

    boolean isSilent() {
        return voices.isEmpty();
    }

    /** Signed 16-bit samples, high byte first. */
    byte[] nextBlock() {
        ByteBuffer block = ByteBuffer.allocate(Short.BYTES * BLOCK);
        while (block.hasRemaining()) {
            double sum = 0;
            for (DoubleBuffer voice : voices) {
                sum += voice.hasRemaining() ? voice.get() : 0;
            }
            // Rounds a pile-up off, where a plain sum would clip.
            block.putShort((short) (CEILING * Math.tanh(sum)));
        }
        voices.removeIf(voice -> !voice.hasRemaining());
        return block.array();
    }
}
