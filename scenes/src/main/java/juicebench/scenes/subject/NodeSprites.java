package juicebench.scenes.subject;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Cuts;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.PlayerAnimation;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.tree.Track;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.PictureException;

/** Reads a scene's Sprite2D and AnimatedSprite2D nodes, each as a sprite with the animations that the game has. */
final class NodeSprites {
    private static final String AT_REST = "default";
    private static final Set<Param<?>> OF_PICTURE = Set.of(
            NodeProperties.TEXTURE,
            NodeProperties.COLUMNS,
            NodeProperties.ROWS,
            NodeProperties.FRAME,
            NodeProperties.HAS_REGION,
            NodeProperties.REGION);

    /** Reads the pictures that nodes name. */
    interface Pictures {
        Sprite.Frame frame(Art art) throws PictureException;

        /** The animation of that name comes first. */
        Sprite animated(SpriteFrames stored, String first) throws PictureException;
    }

    private record Cell(Art art, Box box) {}

    private record Play(SpriteFrames frames, String first) {}

    private final Pictures pictures;
    private final Map<SceneNode, Map<PlayerAnimation, List<Track>>> tracks = new HashMap<>();
    // A level has many instances of one scene.
    private final Map<Play, Sprite> animated = new HashMap<>();
    private final Map<Art, Sprite.Frame> sheets = new HashMap<>();

    private NodeSprites(NodeTree tree, Pictures pictures) {
        this.pictures = pictures;
        tree.animations().stream()
                .filter(animation -> !animation.name().equals("RESET"))
                .forEach(animation -> animation.tracks().stream()
                        .filter(track -> OF_PICTURE.contains(track.param()))
                        .forEach(track -> tracks.computeIfAbsent(track.node(), unused -> new LinkedHashMap<>())
                                .computeIfAbsent(animation, unused -> new ArrayList<>())
                                .add(track)));
    }

    /** The likeliest hero comes first: one that is visible, no shadow, animated and near the root. */
    static Sprite of(NodeTree tree, Pictures pictures) throws PictureException {
        NodeSprites reader = new NodeSprites(tree, pictures);
        List<Sprite.Node> nodes = tree.nodes().values().stream()
                .filter(node -> node.kind().isSprite())
                .sorted(Comparator.comparing((SceneNode node) -> !node.values().get(NodeProperties.VISIBLE))
                        .thenComparing(node -> node.name().matches("(?i).*shadow.*"))
                        .thenComparing(node -> !reader.isAnimated(node))
                        .thenComparingInt(SceneNode::depth))
                .map(reader::read)
                .toList();
        if (nodes.stream().allMatch(node -> node.sprite().isEmpty())) {
            throw new PictureException(
                    nodes.isEmpty()
                            ? "has no Sprite2D and no AnimatedSprite2D"
                            : nodes.get(0).problem());
        }
        return Sprite.ofNodes(nodes);
    }

    private boolean isAnimated(SceneNode node) {
        return node.kind() == NodeKind.ANIMATED_SPRITE || tracks.containsKey(node) || cellCount(node.values()) > 1;
    }

    private Sprite.Node read(SceneNode node) {
        try {
            return node.kind() == NodeKind.SPRITE ? readSheet(node) : readAnimated(node);
        } catch (PictureException e) {
            String why = node.problems().stream().findFirst().map(": "::concat).orElse(", which " + e.getMessage());
            return new Sprite.Node(
                    node.path(), Optional.empty(), "has the node " + Wording.quoted(node.title()) + why, false);
        }
    }

    private Sprite.Node readAnimated(SceneNode node) throws PictureException {
        Play play = new Play(
                node.frames(),
                restingIn(node.frames().names(), Variant.textOf(node.get("autoplay")))
                        .orElse(node.values().get(NodeProperties.ANIMATION)));
        if (!animated.containsKey(play)) {
            animated.put(play, pictures.animated(play.frames(), play.first()));
        }
        return new Sprite.Node(node.path(), Optional.ofNullable(animated.get(play)), "", false);
    }

    /** Its own sheet's frames keep the numbers that Godot gives them. Those of other sheets follow. */
    private Sprite.Node readSheet(SceneNode node) throws PictureException {
        Values own = node.values();
        requireWithinLimit(cellCount(own));
        Map<Cell, Integer> places = new LinkedHashMap<>();
        for (int frame = 0; frame < cellCount(own); frame++) {
            placeOf(own.with(NodeProperties.FRAME, frame), places);
        }
        Map<PlayerAnimation, List<Track>> played = tracks.getOrDefault(node, Map.of());
        List<Sprite.Animation> animations = new ArrayList<>();
        for (Map.Entry<PlayerAnimation, List<Track>> each : played.entrySet()) {
            animations.add(animation(each.getKey(), each.getValue(), own, places));
        }
        String auto = played.keySet().stream()
                .filter(PlayerAnimation::autoplays)
                .map(PlayerAnimation::name)
                .findFirst()
                .orElse("");
        List<String> names = animations.stream().map(Sprite.Animation::name).toList();
        String first = restingIn(names, auto).orElse(AT_REST);
        if (!names.contains(first)) {
            animations.add(new Sprite.Animation(first, List.of(new Sprite.Step(placeOf(own, places), 1)), 0));
        }
        animations.sort(Comparator.comparing(each -> !each.name().equals(first)));
        if (places.keySet().stream().allMatch(cell -> cell.art().equals(Art.NONE))) {
            throw new PictureException("has no texture");
        }
        List<Sprite.Frame> frames = places.keySet().stream()
                .map(cell -> Cuts.region(requireNonNull(sheets.get(cell.art())), cell.box()))
                .toList();
        return new Sprite.Node(
                node.path(),
                Optional.of(new Sprite(frames, animations, List.of())),
                "",
                frames.size() > cellCount(own));
    }

    private Sprite.Animation animation(PlayerAnimation stored, List<Track> own, Values start, Map<Cell, Integer> places)
            throws PictureException {
        double[] times = changeTimes(stored, own);
        double speed = new Range(1e-6, 1e6).clamp(Math.abs(stored.speed()));
        List<Sprite.Step> steps = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            PlayerAnimation.Moment moment = new PlayerAnimation.Moment(stored, times[i], false);
            Values now = start;
            for (Track track : own) {
                now = moment.apply(track, now);
            }
            int frame = placeOf(now, places);
            double seconds = ((i + 1 < times.length ? times[i + 1] : stored.length()) - times[i]) / speed;
            if (i > 0 && steps.get(steps.size() - 1).frame() == frame) {
                seconds += steps.remove(steps.size() - 1).seconds();
            }
            steps.add(new Sprite.Step(frame, seconds));
        }
        for (int back = stored.loopMode() == 2 ? steps.size() : 0; back > 0; back--) {
            steps.add(steps.get(back - 1));
        }
        return new Sprite.Animation(stored.name(), steps, stored.loopMode() == 0 ? steps.size() : 0);
    }

    /** At each key, and at each tick where a track blends between its keys. */
    private static double[] changeTimes(PlayerAnimation stored, List<Track> own) throws PictureException {
        boolean blends = own.stream().anyMatch(track -> !track.discrete() && track.order() > 0);
        DoubleStream ticks = LongStream.rangeClosed(0, blends ? Selection.MOST_FRAMES : 0)
                .mapToDouble(tick -> tick * Simulation.TICK)
                .takeWhile(time -> time < stored.length());
        double[] times = DoubleStream.concat(
                        ticks,
                        own.stream().flatMap(track -> track.keys().stream()).mapToDouble(Track.Key::time))
                .filter(time -> time >= 0 && time < stored.length())
                .sorted()
                .distinct()
                .toArray();
        requireWithinLimit(times.length);
        return times;
    }

    private int placeOf(Values values, Map<Cell, Integer> places) throws PictureException {
        Art art = values.get(NodeProperties.TEXTURE);
        Sprite.Frame sheet = sheets.containsKey(art) ? sheets.get(art) : pictures.frame(art);
        sheets.put(art, sheet);
        Cell cell = new Cell(art, NodeProperties.frameIn(new Vec(sheet.width(), sheet.height()), values));
        return places.computeIfAbsent(cell, unused -> places.size());
    }

    /** The animation that a scene is saved in is just the one that was last looked at. */
    private static Optional<String> restingIn(List<String> names, String autoplay) {
        return Stream.of(Pattern.quote(autoplay), "(?i)(.*/)?idle", "(?i).*idle.*")
                .flatMap(pattern -> names.stream().filter(name -> name.matches(pattern)))
                .findFirst();
    }

    private static long cellCount(Values values) {
        return (long) values.get(NodeProperties.COLUMNS) * values.get(NodeProperties.ROWS);
    }

    private static void requireWithinLimit(long frames) throws PictureException {
        if (frames > Selection.MOST_FRAMES) {
            throw new PictureException("has more than the limit of " + Selection.MOST_FRAMES + " frames");
        }
    }
}
