package juicebench.scenes.demo.rigidplayer;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;

/** A run of the scene with no drawing, and every row of its probes. */
final class YardFixture {
    static final Assets ASSETS = new Assets(file -> Optional.empty());

    final Playhead playhead;
    private final List<Map<String, Double>> rows = new ArrayList<>();

    YardFixture(String take, String... assignments) {
        playhead = new Playhead(document(take, assignments), ASSETS);
    }

    static Document document(String take, String... assignments) {
        Document document = SceneFixture.document("rigid-player", assignments);
        Take chosen = document.scene().take(take).orElseThrow();
        return document.withTake(chosen).withTakeSetup();
    }

    /** Plays the take. */
    YardFixture watch(double seconds) {
        return repeat(seconds, playhead::step);
    }

    /** Takes the controls, and holds these keys. */
    YardFixture hold(double seconds, Input.Key... keys) {
        return repeat(seconds, () -> playhead.play(new Input(Set.of(keys), Set.of(Input.Key.POINTER), Vec.ZERO)));
    }

    YardFixture jump(Input.Key... held) {
        return repeat(TICK, () -> playhead.play(new Input(Set.of(held), Set.of(Input.Key.ACTION), Vec.ZERO)));
    }

    YardFixture forget() {
        rows.clear();
        return this;
    }

    private YardFixture repeat(double seconds, Runnable step) {
        for (int tick = 0; tick < Math.round(seconds / TICK); tick++) {
            step.run();
            rows.add(playhead.probes());
        }
        return this;
    }

    double now(String probe) {
        return playhead.probes().get(probe);
    }

    List<Double> all(String probe) {
        return rows.stream().map(row -> row.get(probe)).toList();
    }

    double most(String probe) {
        return Collections.max(all(probe));
    }

    double least(String probe) {
        return Collections.min(all(probe));
    }

    /** The seconds until a probe first passes a value. */
    double secondsUntil(String probe, double value) {
        return TICK * all(probe).stream().takeWhile(reading -> reading <= value).count();
    }
}
