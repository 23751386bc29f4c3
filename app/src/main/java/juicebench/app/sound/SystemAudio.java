package juicebench.app.sound;

import java.io.IOException;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import juicebench.scenes.document.Sound;

/** The default audio device. */
public final class SystemAudio implements Speaker.Channel {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
    // About 46 ms: soon enough after the picture, yet it outlasts a busy frame.
    private static final int BUFFER_BYTES = 4096;

    private final SourceDataLine line;

    public SystemAudio() throws IOException {
        try {
            line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, BUFFER_BYTES);
        } catch (IllegalArgumentException none) {
            throw new IOException("no audio device was found", none);
        } catch (LineUnavailableException busy) {
            throw new IOException("the audio device is busy or unavailable", busy);
        }
        line.start();
    }

    @Override
    public void write(byte[] samples) throws IOException {
        if (line.write(samples, 0, samples.length) < samples.length) {
            throw new IOException("the audio device stopped taking sound");
        }
    }

    @Override
    public void close() {
        line.close();
    }
}
