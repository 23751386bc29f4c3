package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.util.Random;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.playback.Playhead;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ExtremeValuesTest {
    // Many leaves at the largest scale would fill the frame a hundred thousand times over.
    private static final int MOST_DRAWN = 200;

    @Property(tries = 25, seed = "1")
    void anyValuesWithinTheLimitsStayFinite(@ForAll long seed) {
        Random random = new Random(seed);
        try (SceneFixture fixture = new SceneFixture()) {
            for (Scene scene : Catalogue.SCENES) {
                Take take = scene.takes().get(random.nextInt(scene.takes().size()));
                Document document = AnyValues.of(Document.defaults(scene), random)
                        .withSeed(seed)
                        .withTake(take);
                Playhead playhead = fixture.at(document, random.nextInt(200));
                playhead.edit(AnyValues.of(document, random));
                playhead.step();
                assertThat(playhead.probes().values()).isNotEmpty().allMatch(Double::isFinite);

                for (Param<?> param : scene.params()) {
                    if (param instanceof CountParam count && playhead.document().get(count) > MOST_DRAWN) {
                        playhead.edit(playhead.document().with(count, MOST_DRAWN));
                    }
                }
                assertThat(fixture.draw(playhead).width())
                        .isEqualTo(
                                scene instanceof HasStage
                                        ? (int) playhead.size().x()
                                        : scene.about().width());
                assertThat(playhead.guides().notes().values())
                        .noneMatch(note -> note.contains("NaN") || note.contains("Infinity"));
                assertThat(glGetError()).isZero();
            }
        }
    }
}
