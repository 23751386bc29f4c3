package juicebench.shaders.picture;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** A temporary file that goes once nothing refers to it, or the process ends in any way. Any thread may use it. */
final class SwapFile {
    private static final Cleaner CLEANER = Cleaner.create();

    // A plain channel would close for good if a thread that uses it were interrupted.
    private final AsynchronousFileChannel channel;
    private final Cleaner.Cleanable closing;

    SwapFile() throws IOException {
        AsynchronousFileChannel opened = AsynchronousFileChannel.open(
                Files.createTempFile(Path.of(System.getProperty("java.io.tmpdir")), "juicebench-", ".tmp"),
                READ,
                WRITE,
                DELETE_ON_CLOSE);
        channel = opened;
        closing = CLEANER.register(this, () -> close(opened));
    }

    /** {@code bytes} must start at position 0. */
    void write(ByteBuffer bytes, long start) throws IOException {
        while (bytes.hasRemaining()) {
            await(channel.write(bytes, start + bytes.position()));
        }
    }

    ByteBuffer read(long start, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(count);
        try {
            while (bytes.hasRemaining()) {
                await(channel.read(bytes, start + bytes.position()));
            }
            return bytes.flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void await(Future<Integer> transfer) throws IOException {
        try {
            if (transfer.get() < 0) {
                throw new IOException("A temporary file was cut short");
            }
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    void close() {
        closing.clean();
    }

    private static void close(AsynchronousFileChannel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            // Nothing in it is wanted any more.
        }
    }
}
