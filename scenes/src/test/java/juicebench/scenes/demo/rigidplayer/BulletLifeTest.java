package juicebench.scenes.demo.rigidplayer;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bullet.NativePhysicsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.playback.Playhead;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulletLifeTest {
    @ParameterizedTest
    @ValueSource(strings = {"rigid", "kinematic", "kinematic_heavy", "plain"})
    void replayIsExactAlsoBesideAnotherThread(String controller) {
        Supplier<List<Map<String, Double>>> tour = () -> {
            try (Playhead playhead =
                    new Playhead(YardFixture.document("tour", "controller=" + controller), YardFixture.ASSETS)) {
                return IntStream.of(1500, 400, 1500)
                        .mapToObj(tick -> {
                            playhead.seek(tick);
                            return playhead.probes();
                        })
                        .toList();
            }
        };
        CompletableFuture<List<Map<String, Double>>> elsewhere = CompletableFuture.supplyAsync(tour);
        List<Map<String, Double>> here = tour.get();
        assertThat(here).isEqualTo(elsewhere.join());
        assertThat(here.get(2)).isEqualTo(here.get(0)).isNotEqualTo(here.get(1));
    }

    @Test
    @Timeout(60)
    void restartingTwoHundredTimesLeavesNoNativeObjectBehind() throws InterruptedException {
        // What other tests left open.
        while (NativePhysicsObject.countTrackers() > 0) {
            System.gc();
            Thread.sleep(20);
        }
        // Held, so that the garbage collector cannot do the freeing.
        List<YardWorld> closed = new ArrayList<>();
        for (int run = 0; run < 200; run++) {
            Values values = YardFixture.document(
                            "crane",
                            "controller=" + PlayerParams.CONTROLLER.options().get(run % 4))
                    .main();
            try (YardWorld yard = new YardWorld(run, values)) {
                for (int tick = 0; tick < 50; tick++) {
                    yard.step(Input.NONE, values);
                }
                assertThat(NativePhysicsObject.countTrackers())
                        .isGreaterThan(Model.YARD.blocks().size());
                closed.add(yard);
            }
        }
        while (NativePhysicsObject.countTrackers() > 0) {
            Thread.sleep(20);
        }
        assertThat(closed).hasSize(200);
    }
}
