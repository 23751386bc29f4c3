package juicebench.scenes.demo.flyingleaves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Document;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FlyingLeavesSceneTest {
    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void leavesAreBornEvenlyUntilAllAreAlive() {
        Document document = SceneFixture.document("flying-leaves", "lifetime=1");
        assertThat(IntStream.of(0, 1, 15, 16, 45, 46, 600)
                        .mapToDouble(tick -> fixture.at(document, tick).probes().get("alive"))
                        .toArray())
                .containsExactly(0, 1, 1, 2, 3, 4, 4);
    }

    // Godot draws #50a028 on a white texture as just that, and a bar at 30 degrees with its right end up.
    @Test
    void aLeafIsTintedAndTurnedAsInGodot() {
        Bitmap frame = fixture.drawSubject(
                SceneFixture.document(
                        "flying-leaves",
                        "view=leaves",
                        "amount=1",
                        "speed=0",
                        "spin=0",
                        "angle=30",
                        "angle_random=0",
                        "emitter.extents=0,0",
                        "color=#50a028",
                        "fit=false",
                        "leaf=" + fixture.file(Bitmap.of(120, 2, (x, y) -> -1))),
                1);
        Box bar = SceneFixture.boundsOf(frame, 0xff50a028);

        assertThat(Math.toDegrees(Math.atan2(bar.height(), bar.width()))).isCloseTo(30, within(1.0));
        assertThat(SceneFixture.count(
                        frame,
                        (x, y) -> x > bar.x() + bar.width() / 2 + 2
                                && y > bar.y() + bar.height() / 2
                                && frame.pixel(x, y) != 0))
                .isZero();
    }

    @Test
    void aHundredThousandLeavesAreAllDrawn() {
        Document document = SceneFixture.document(
                "flying-leaves",
                "view=leaves",
                "amount=100000",
                "preprocess=4",
                "speed=0",
                "spin=0",
                "angle=0",
                "step.shrink=false",
                "emitter.extents=100,100",
                "emitter.position=100,0",
                "leaf=" + fixture.file(Bitmap.solid(-1)));
        Bitmap frame = fixture.drawSubject(document, 1);

        // n points thrown at m pixels cover m (1 - e^(-n / m)) of them.
        assertThat((double) SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) != 0))
                .isCloseTo(40_000 * (1 - Math.exp(-2.5)), withinPercentage(1));
    }
}
