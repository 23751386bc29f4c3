package juicebench.scenes.subject.view;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.play.EmitterReach;
import juicebench.scenes.particles.play.ParticleView;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.PlayerAnimation;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.tree.Track;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.picture.Bitmap;

/** Each node's values at one tick: the files', then what is tuned, then what an AnimationPlayer sets. */
final class NodeStates {
    /** A picture, and the part of it that a node sees as its texture. */
    record Picture(Art art, Bitmap whole, Box region, Box margin) {
        Vec size() {
            return new Vec(region.width() + margin.width(), region.height() + margin.height());
        }
    }

    final Staging staging;

    private final Function<String, Values> tuned;
    private final Assets assets;
    private final int tick;
    private final Map<SpriteClock.Start, SpriteClock> clocks;
    private final Map<String, Values> known = new HashMap<>();
    private final Map<Art, Optional<Picture>> pictures = new HashMap<>();
    private final Set<SceneNode> framesAreSet = new HashSet<>();

    /** {@code tuned} gives the values of a part. {@code clocks} only saves time from one frame to the next. */
    NodeStates(
            Staging staging,
            Function<String, Values> tuned,
            Assets assets,
            int tick,
            Map<SpriteClock.Start, SpriteClock> clocks) {
        this.staging = staging;
        this.tuned = tuned;
        this.assets = assets;
        this.tick = tick;
        this.clocks = clocks;
        for (PlayerAnimation animation : staging.playing()) {
            PlayerAnimation.Moment moment = animation.at(tick);
            for (Track track : animation.tracks()) {
                Values before = track.part().equals(track.node().part())
                        ? of(track.node())
                        : of(track.node().material().orElseThrow());
                known.put(track.part(), moment.apply(track, before));
                if (track.param().equals(NodeProperties.FRAME)) {
                    framesAreSet.add(track.node());
                }
            }
        }
    }

    Values of(SceneNode node) {
        return known.computeIfAbsent(node.part(), part -> node.values().with(tuned.apply(part)));
    }

    Emitter emitter(SceneNode node) {
        return node.emitter().orElseThrow().with(tuned, of(node));
    }

    /** Where its particles go, in the pixels of its layer. */
    Box reach(PlacedNode item) {
        Emitter emitter = emitter(item.node());
        Vec size = ParticleView.of(
                        emitter,
                        Sampling.LINEAR,
                        Optional.empty(),
                        assets.within("untuned " + item.node().part()))
                .size();
        return EmitterReach.of(emitter, item.world(), size, assets);
    }

    private Values of(NodeMaterial material) {
        return known.computeIfAbsent(material.part(), part -> material.values().with(tuned.apply(part)));
    }

    /** With the node's own instance uniforms. */
    Material material(SceneNode node, Optional<NodeMaterial> material) {
        Optional<NodeMaterial> usable = material.filter(
                own -> !staging.tree().refused().contains(own.params().shader()));
        return Material.of(
                usable.map(NodeMaterial::params).orElse(NodeMaterial.PLAIN),
                usable.map(own -> node.material().equals(material)
                                ? of(own).with(node.uniforms()).with(tuned.apply(node.uniformPart()))
                                : of(own))
                        .orElse(Values.NONE),
                usable.map(own -> assets.within(own.part())).orElse(assets),
                Generation.GODOT_4,
                Sampling.LINEAR);
    }

    /** Empty if it has none, or if its file cannot be read. */
    Optional<Picture> picture(SceneNode node) {
        Art art = node.kind() == NodeKind.ANIMATED_SPRITE
                ? sequence(node)
                        .map(sequence ->
                                sequence.frames().get(frame(node, sequence)).art())
                        .orElse(Art.NONE)
                : of(node).get(NodeProperties.TEXTURE);
        // Nodes share a texture that is as their files have it, and one that is being tuned keeps its slot.
        return pictures.computeIfAbsent(
                art,
                unused ->
                        load(art, tuned.apply(node.part()).holds(NodeProperties.TEXTURE) ? node.part() : slotOf(art)));
    }

    /** Whether no picture that it has given has been loaded or saved since. Only for one with nothing tuned. */
    boolean hasCurrentPictures() {
        return pictures.entrySet().stream()
                .allMatch(given -> given.getValue().equals(load(given.getKey(), slotOf(given.getKey()))));
    }

    private static String slotOf(Art art) {
        return art instanceof Generated ? "texture " + art.hashCode() : "";
    }

    private Optional<Picture> load(Art art, String slot) {
        Bitmap whole = assets.whole(slot, art);
        Optional<Selection.Atlas> atlas =
                art instanceof Art.Own own ? own.selection().atlas() : Optional.empty();
        Box region = box(atlas.map(Selection.Atlas::region).orElse(Selection.REGION.initial()));
        return Optional.of(new Picture(
                        art,
                        whole,
                        new Box(
                                region.x(),
                                region.y(),
                                region.width() == 0 ? whole.width() : region.width(),
                                region.height() == 0 ? whole.height() : region.height()),
                        box(atlas.map(Selection.Atlas::margin).orElse(Selection.MARGIN.initial()))))
                .filter(unused -> whole != Bitmap.EMPTY);
    }

    int frame(SceneNode node) {
        return sequence(node).map(sequence -> frame(node, sequence)).orElse(of(node).get(NodeProperties.FRAME));
    }

    static Box box(List<Double> numbers) {
        return new Box(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
    }

    private Optional<SpriteFrames.Sequence> sequence(SceneNode node) {
        return node.frames()
                .named(played(node).orElse(of(node).get(NodeProperties.ANIMATION)))
                .filter(sequence -> !sequence.frames().isEmpty());
    }

    /** An AnimationPlayer that chooses the animation wins over autoplay, since it acts later. */
    private Optional<String> played(SceneNode node) {
        String shown = of(node).get(NodeProperties.ANIMATION);
        boolean chosen = !shown.equals(node.values().get(NodeProperties.ANIMATION));
        boolean isSet =
                !shown.equals(node.values().with(tuned.apply(node.part())).get(NodeProperties.ANIMATION));
        Optional<String> auto = node.frames()
                .named(Variant.textOf(node.get("autoplay")))
                .map(sequence -> isSet ? shown : sequence.name());
        if (staging.animation().equals(Staging.EACH)) {
            return chosen ? Optional.of(shown) : auto.or(() -> Optional.of(shown));
        }
        return isSet
                ? auto
                : node.frames()
                        .named(staging.animation())
                        .map(SpriteFrames.Sequence::name)
                        .or(() -> auto);
    }

    private int frame(SceneNode node, SpriteFrames.Sequence sequence) {
        Values values = of(node);
        int last = sequence.frames().size() - 1;
        int frame = Math.max(0, Math.min(last, values.get(NodeProperties.FRAME)));
        double progress = values.get(NodeProperties.PROGRESS);
        if (played(node).isEmpty() || framesAreSet.contains(node)) {
            return frame;
        }
        // Another animation starts from its beginning, and so does one that was saved at its end.
        boolean afresh = !sequence.name().equals(node.values().get(NodeProperties.ANIMATION))
                || (frame == last && progress >= 1);
        int first = afresh ? 0 : frame;
        // Godot reads a frame's length when the frame or the animation is set, which a new node's are not.
        boolean neverSet = !afresh && frame == 0 && sequence.name().equals(NodeProperties.ANIMATION.initial());
        return clocks.computeIfAbsent(
                        new SpriteClock.Start(
                                sequence.fps(),
                                sequence.loops(),
                                sequence.frames().stream()
                                        .map(SpriteFrames.Picture::length)
                                        .toList(),
                                first,
                                neverSet ? 1 : sequence.frames().get(first).length(),
                                afresh ? 0 : progress,
                                values.get(NodeProperties.SPEED)),
                        SpriteClock::new)
                .frameAt(tick);
    }
}
