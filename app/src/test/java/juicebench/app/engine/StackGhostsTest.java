package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import juicebench.app.Fixtures;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StackGhostsTest {
    // Death has sparks, and at tick 40 a shader over the screen.
    @ParameterizedTest
    @ValueSource(ints = {20, 40})
    void theyLeaveTheBackdropAsItIs(int tick) {
        Document death = new PresetRef.Factory(Catalogue.find("stack").orElseThrow(), "Death")
                .read()
                .document();
        GlContext context = GlContext.open();
        try (context;
                PlayheadRenderer renderer = new PlayheadRenderer();
                Playhead playhead = new Playhead(death, Fixtures.builtInArt())) {
            renderer.showGhosts(true);
            for (; playhead.tick() < tick; playhead.step()) {
                renderer.ghosts().orElseThrow().watch(playhead, tick);
            }
            PlayheadRenderer.Drawing drawing = renderer.draw(playhead, Detail.whole(1));

            assertThat(renderer.needsWholeFrame()).isEqualTo(tick == 40);
            assertThat(drawing.shown().pixel(2, 2))
                    .isEqualTo(drawing.plain().pixel(2, 2))
                    .isNotEqualTo(0xff000000);
        }
    }
}
