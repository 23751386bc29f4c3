package juicebench.app.sound;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import juicebench.app.engine.Threads;
import juicebench.scenes.document.Sound;

/** Plays sounds on a thread of its own, which sleeps while there are none. It holds the device until it is closed. */
public final class Speaker implements AutoCloseable {
    /** Opens a device that takes 16-bit samples, high byte first, at 44,100 a second. */
    @FunctionalInterface
    public interface Device {
        Channel open() throws IOException;
    }

    public interface Channel extends AutoCloseable {
        /** Waits while the device catches up. */
        void write(byte[] samples) throws IOException;

        @Override
        void close();
    }

    // Sounds that a stalled device has no time for are dropped.
    private static final int BACKLOG = 32;

    private final BlockingQueue<Sound> waiting = new ArrayBlockingQueue<>(BACKLOG);
    private final Thread thread;

    /** If the device cannot be opened, or fails later, {@code onFailure} gets the reason and all is silent. */
    public Speaker(Device device, List<Sound> expected, Consumer<String> onFailure) {
        thread = Threads.named("sound").newThread(() -> {
            try (Channel channel = device.open()) {
                playOn(channel, new Mixer(expected));
            } catch (IOException e) {
                onFailure.accept(String.valueOf(e.getMessage()));
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
        thread.start();
    }

    /** It never waits, and any thread may call it. */
    public void play(Set<Sound> sounds) {
        sounds.forEach(waiting::offer);
    }

    private void playOn(Channel channel, Mixer mixer) throws IOException, InterruptedException {

        while (!Thread.currentThread().isInterrupted()) {
            for (Sound sound = mixer.isSilent() ? waiting.take() : waiting.poll();
                    sound != null;
                    sound = waiting.poll()) {
                mixer.start(sound);
            }
            channel.write(mixer.nextBlock());
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
