package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.preset.Spelling;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.Trace;
import org.junit.jupiter.api.Test;

class TakesTest extends WindowTest {
    @Override
    String sceneId() {
        return "noodlebonk";
    }

    @Test
    void aPlayedTakeGivesTheSameProbesRewoundAndAfterASaveAndARestart() {
        Map<Integer, Map<String, Double>> live = new ConcurrentHashMap<>();
        onFx(() -> app.window.workspace().playback.onFrame(frame -> {
            if (frame.userHasControls()) {
                live.put(frame.tick(), frame.probes().get(0));
            }
        }));
        app.click("#viewport");
        app.robot
                .push(KeyCode.SPACE)
                .push(KeyCode.RIGHT)
                .drag(app.along("#viewport", 0.3))
                .dropBy(170, -90);
        eventually(() -> assertThat(live).hasSizeGreaterThan(50));
        assertThat(app.text("#take")).isEqualTo("Recording");
        app.click("#play");
        app.click("#restart");
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Your take"));
        assertThat(app.draft().isEdited()).isFalse();
        int end = Collections.max(live.keySet());
        assertProbesAt(end, live.get(end));

        app.click("#save");
        app.enter("#preset-name", "Throw");
        app.focus();
        app.restart();
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Saved take"));
        assertProbesAt(end, live.get(end));
        Document saved = app.draft().saved();
        Trace trace = Trace.of(saved, Fixtures.builtInArt(), end, () -> false).orElseThrow();
        live.forEach((tick, probes) ->
                probes.forEach((name, value) -> assertThat(trace.at(name, tick)).isEqualTo(value)));
        assertThat(Trace.of(Document.defaults(saved.scene()).withTakeSetup(), Fixtures.builtInArt(), end, () -> false)
                        .orElseThrow()
                        .at("x", end))
                .as("the demonstration alone")
                .isNotEqualTo(live.get(end).get("x"));

        app.click("#viewport");
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Recording"));
        app.shortcut(KeyCode.S);
        assertThat(app.text("#news")).contains("without your new take");
        assertThat(app.draft().saved().take()).isEqualTo(saved.take());
    }

    @Test
    void anUnsavedTakeLoopsWhileItIsTunedAndOutlastsADemonstrationAndARestart() {
        app.click("Screen shake");
        app.click(".scene-controls .button");
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Recording"));
        app.click("#loop");
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Your take"));
        Take played = app.lastFrame.document().take();
        int hit = Recording.in(played).orElseThrow().from();
        assertThat(onFx(app.window.workspace().timeline.loop()::get)
                        .orElseThrow()
                        .holds(hit))
                .isTrue();
        app.enter("#row-decay .value-field", "30");
        app.awaitSheet();
        assertThat(app.lastFrame.document().take()).isEqualTo(played);

        app.click("#take");
        app.click("Barrage");
        eventually(() -> assertThat(app.text("#take")).isEqualTo("Demo: Barrage"));
        assertThat(onFx(app.window.workspace().timeline.loop()::get)).isEmpty();
        app.restart();
        app.click("#take");
        app.click("Your last take (" + Spelling.seconds(played.length()) + ")");
        eventually(() -> assertThat(app.lastFrame.document().take()).isEqualTo(played));
        onFx(() -> app.window.workspace().timeline.scrubTo(hit + 1));
        app.awaitPlayhead();
        assertThat(app.lastFrame.probes().get(0)).containsEntry("strength", 30.0);
    }

    private void assertProbesAt(int tick, Map<String, Double> expected) {
        onFx(() -> app.window.workspace().timeline.scrubTo(tick));
        assertThat(app.awaitPlayhead()).isEqualTo(tick);
        assertThat(app.lastFrame.probes().get(0)).isEqualTo(expected);
    }
}
