package juicebench.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.Test;

class MovesTest {
    private final AtomicInteger tries = new AtomicInteger();

    @Test
    void aFileThatIsHeldForAMomentIsMovedOnceItIsFree() throws IOException {
        Moves.retrying(
                8,
                failing(new AccessDeniedException("a"), new FileSystemException("a", "b", "used by another process")));

        assertThat(tries).hasValue(3);
    }

    @Test
    void itGivesUpAfterItsTries() {
        IOException held = new AccessDeniedException("a");

        assertThatThrownBy(() -> Moves.retrying(2, failing(held, held, held))).isSameAs(held);
        assertThat(tries).hasValue(2);
    }

    @Test
    void whatWaitingCannotCureFailsAtOnce() {
        IOException missing = new NoSuchFileException("a");

        assertThatThrownBy(() -> Moves.retrying(8, failing(missing))).isSameAs(missing);
        assertThat(tries).hasValue(1);
    }

    private IORunnable failing(IOException... failures) {
        return () -> {
            if (tries.incrementAndGet() <= failures.length) {
                throw failures[tries.get() - 1];
            }
        };
    }
}
