package juicebench.scenes.subject.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.particles.play.StagedEmitter;
import juicebench.scenes.subject.tree.PlayerAnimation;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.tree.Track;
import juicebench.shaders.gl.Transform;

/** Plays the emitters among a scene's nodes. Unlike the rest of the scene, they have a past. */
final class NodeEmitters {
    private final Assets assets;
    private final Map<String, StagedEmitter> byPath = new LinkedHashMap<>();
    private final Map<String, Emitter> played = new HashMap<>();

    NodeEmitters(Assets assets) {
        this.assets = assets;
    }

    /** The emitters that are in view, and the nodes above them. */
    static Set<SceneNode> concerned(Staging staging) {
        return staging.emitters()
                .flatMap(node -> Stream.concat(Stream.of(node), node.ancestors()))
                .collect(toSet());
    }

    /** Takes the values and the places of this moment. One that is hidden waits, as in Godot. */
    void follow(NodeStates states, Placements placements, Document document, Vec drag) {
        Staging staging = states.staging;
        List<PlacedNode> items = placements.planes.stream()
                .flatMap(plane -> placements.inOrder(plane).stream())
                .filter(item -> item.node().emitter().isPresent())
                .toList();
        played.clear();
        items.forEach(
                item -> played.put(item.node().path(), EmitterStage.played(states.emitter(item.node()), document)));
        int period = staging.start() == Staging.Start.SAVED
                ? 0
                : StagedEmitter.periodOf(items.stream()
                        .map(PlacedNode::node)
                        .filter(staging::starts)
                        .map(states::emitter));
        for (PlacedNode item : items) {
            SceneNode node = item.node();
            Emitter emitter = requireNonNull(played.get(node.path()));
            long seed = staging.seedOf(node, document.seed());
            StagedEmitter.Cue cue =
                    EmitterStage.cue(document, seed, staging.starts(node), staging.starts(node) ? period : 0);
            Transform world = placeOf(item, staging, drag);
            byPath.computeIfAbsent(node.path(), path -> new StagedEmitter(emitter, world, cue, assets))
                    .use(emitter, world, cue);
        }
    }

    static Transform placeOf(PlacedNode item, Staging staging, Vec drag) {
        return item.node().equals(staging.picked())
                ? Transform.moving(drag.x(), drag.y()).after(item.world())
                : item.world();
    }

    /** What the animations do to emitters in the step that ends at this tick. Setting "emitting" again fires a one-shot. */
    void obey(Staging staging, int tick) {
        for (PlayerAnimation animation : staging.playing()) {
            for (Track track : animation.tracks()) {
                boolean restarts = track.param().equals(Track.RESTART);
                StagedEmitter emitter = byPath.get(track.node().path());
                if (emitter != null
                        && (restarts || track.param().equals(EmitterParams.EMITTING))
                        && animation
                                .keyReached(track, tick)
                                .filter(key -> key.value().equals(true))
                                .isPresent()) {
                    if (restarts) {
                        emitter.restart();
                    } else {
                        emitter.setEmitting(true);
                    }
                }
            }
        }
    }

    void restart() {
        shown().forEach(StagedEmitter::restart);
    }

    void step() {
        shown().forEach(StagedEmitter::step);
    }

    int count() {
        return shown().mapToInt(StagedEmitter::count).sum();
    }

    Emitter emitterOf(SceneNode node) {
        return requireNonNull(played.get(node.path()));
    }

    StagedEmitter stagedOf(SceneNode node) {
        return requireNonNull(byPath.get(node.path()));
    }

    private Stream<StagedEmitter> shown() {
        return byPath.entrySet().stream()
                .filter(each -> played.containsKey(each.getKey()))
                .map(Map.Entry::getValue);
    }
}
