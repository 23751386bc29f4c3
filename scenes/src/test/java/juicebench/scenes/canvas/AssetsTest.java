package juicebench.scenes.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import juicebench.shaders.gl.context.Cancellation;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private record Echo(String text) implements Assets.Recipe<String> {
        @Override
        public String make() {
            return text;
        }
    }

    @Test
    void theLastResultStandsInUntilABusyWorkerCatchesUpWithTheNewestRecipe() {
        Queue<Runnable> waiting = new ArrayDeque<>();
        AtomicInteger announced = new AtomicInteger();
        Assets assets = new Assets(file -> Optional.empty(), waiting::add, announced::incrementAndGet);

        assertThat(Stream.of("first", "second", "third", "fourth").map(text -> assets.get("slot", new Echo(text))))
                .containsOnly("first");
        assertThat(waiting).hasSize(1);

        waiting.remove().run();
        assertThat(assets.get("slot", new Echo("fourth"))).isEqualTo("second");
        waiting.remove().run();
        assertThat(assets.get("slot", new Echo("fourth"))).isEqualTo("fourth");
        assertThat(announced).hasValue(2);
        assertThat(waiting).isEmpty();
    }

    @Test
    void workThatIsUndoneWhileItWaitsIsNeverBegun() {
        Queue<Runnable> waiting = new ArrayDeque<>();
        Assets assets = new Assets(file -> Optional.empty(), waiting::add, () -> {});
        Stream.of("first", "edited", "first").forEach(text -> assets.get("slot", new Echo(text)));
        waiting.remove().run();

        assertThat(assets.get("slot", new Echo("first"))).isEqualTo("first");
        assertThat(waiting).isEmpty();
    }

    @Test
    void workForAnEditThatHasBeenUndoneIsGivenUp() {
        record Slow(String text, Runnable meanwhile) implements Assets.Recipe<String> {
            @Override
            public String make() {
                meanwhile.run();
                Cancellation.check();
                return text;
            }
        }
        Queue<Runnable> waiting = new ArrayDeque<>();
        Assets assets = new Assets(file -> Optional.empty(), waiting::add, () -> {});
        Slow first = new Slow("first", () -> {});
        assets.get("slot", first);
        assets.get("slot", new Slow("edited", () -> assets.get("slot", first)));
        waiting.remove().run();

        assertThat(assets.get("slot", first)).isEqualTo("first");
        assertThat(waiting).isEmpty();
    }
}
