package juicebench.app;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import juicebench.app.sound.Speaker;

/** An audio device that keeps what it is given. */
public final class RecordedAudio implements Speaker.Channel {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private volatile boolean closed;

    @Override
    public void write(byte[] samples) {
        bytes.writeBytes(samples);
    }

    /** From -1 to 1. */
    public double[] samples() {
        ShortBuffer shorts = ByteBuffer.wrap(bytes.toByteArray()).asShortBuffer();
        return IntStream.range(0, shorts.limit())
                .mapToDouble(i -> shorts.get(i) / 32768.0)
                .toArray();
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
    }
}
