package juicebench.app.workspace.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WatchedTest {
    @Test
    void aListenerWakesOnlyWhenItsOwnPartChanges() {
        Settable<String> text = new Settable<>("a");
        List<Integer> lengths = new ArrayList<>();
        text.map(String::length).follow(lengths::add);
        Stream.of("b", "cd", "ef", "").forEach(text::set);
        assertThat(lengths).containsExactly(1, 2, 0);
    }

    @Test
    void onlyTheLastOfABurstRunsAndACancelledOneNever() throws InterruptedException {
        BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();
        Debounce debounce = new Debounce(due::add, 1);
        List<String> ran = new ArrayList<>();
        debounce.schedule(() -> ran.add("first"));
        debounce.schedule(() -> ran.add("second"));
        due.take().run();
        due.take().run();
        debounce.schedule(() -> ran.add("third"));
        debounce.cancel();
        due.take().run();
        assertThat(ran).containsExactly("second");
    }
}
