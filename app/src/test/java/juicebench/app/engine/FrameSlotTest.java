package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Lineup;
import org.junit.jupiter.api.Test;

class FrameSlotTest {
    private final FrameSlot slot = new FrameSlot();

    @Test
    void afterAGridOnlyAFewBuffersGoRound() {
        for (int frame = 0; frame < 5; frame++) {
            show(9, 10);
        }
        Set<IntBuffer> used = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int frame = 0; frame < 50; frame++) {
            used.addAll(show(1, 30));
        }

        assertThat(used.size()).isLessThanOrEqualTo(4);
    }

    private List<IntBuffer> show(int count, int side) {
        List<LiveFrame.Picture> pictures = IntStream.range(0, count)
                .mapToObj(place -> new LiveFrame.Picture(
                        place, slot.buffer(side * side), side, side, OptionalInt.empty(), Optional.empty()))
                .toList();
        Document document = Document.defaults(Fixtures.LEAF_SWAY);
        slot.offer(new LiveFrame(
                pictures,
                new Lineup(document, 0, List.of()),
                document,
                0,
                false,
                0,
                0,
                List.of(),
                Vec.ZERO,
                false,
                0,
                new Guides(List.of(), Map.of())));
        slot.take(frame -> {});
        return pictures.stream().map(LiveFrame.Picture::pixels).toList();
    }
}
