package juicebench.scenes.subject.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Selection;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.StringUtils;

/** All that a picture file holds. A plain picture is one frame. */
public final class Sprite {
    private static final int MOST_REMEMBERED = 64;
    private static final Flipbook NOTHING = Flipbook.still(Bitmap.EMPTY);

    /** {@code draw} is given the layers to show, by their place in {@link #layers}. It may be slow. */
    public record Frame(int width, int height, Function<Set<Integer>, Bitmap> draw) {
        public static Frame of(Bitmap picture) {
            return new Frame(picture.width(), picture.height(), layers -> picture);
        }
    }

    /** A frame by its place, and how long it shows. */
    public record Step(int frame, double seconds) {}

    /**
     * Frames in a row.
     *
     * @param steps of one round
     * @param length how many steps it takes in all before it holds still. With 0 it never ends.
     */
    public record Animation(String name, List<Step> steps, long length) {}

    /** One that has pixels. Its {@code path} starts with its groups, as in "Body/Arm". */
    public record Layer(String path, boolean visible) {
        boolean isNamed(String name) {
            return ("/" + path + "/").toLowerCase(Locale.ROOT).contains("/" + name.toLowerCase(Locale.ROOT) + "/");
        }
    }

    /**
     * One of a scene's sprites.
     *
     * @param problem why it has no {@code sprite}, as the rest of a sentence that starts with the file's name
     * @param changesSheet whether it is a Sprite2D whose animations show more than the frames of its own sheet
     */
    public record Node(String path, Optional<Sprite> sprite, String problem, boolean changesSheet) {}

    private final List<Frame> frames;
    private final List<Animation> animations;
    private final List<Layer> layers;
    private final List<Node> nodes;
    private final Map<Selection, Flipbook> selected = new ConcurrentHashMap<>();

    /** It needs at least one frame. */
    public Sprite(List<Frame> frames, List<Animation> animations, List<Layer> layers) {
        this(frames, animations, layers, List.of());
    }

    private Sprite(List<Frame> frames, List<Animation> animations, List<Layer> layers, List<Node> nodes) {
        this.frames = List.copyOf(frames);
        this.animations = List.copyOf(animations);
        this.layers = List.copyOf(layers);
        this.nodes = List.copyOf(nodes);
    }

    public static Sprite of(Bitmap picture) {
        return new Sprite(List.of(Frame.of(picture)), List.of(), List.of());
    }

    /** A scene, with the node first that a selection takes unless it names another. */
    public static Sprite ofNodes(List<Node> nodes) {
        return new Sprite(List.of(), List.of(), List.of(), nodes);
    }

    public List<Node> nodes() {
        return nodes;
    }

    public Optional<Node> node(Selection selection) {
        return nodes.stream()
                .filter(node -> selection.node().isEmpty() || node.path().equals(selection.node()))
                .findFirst();
    }

    public List<Layer> layers() {
        return layers;
    }

    /** Whether it is one picture, which a grid can cut. */
    public boolean isOnePicture() {
        return frames.size() == 1;
    }

    /** The first frame, as the file shows it. */
    public Bitmap first() {
        return orWhole(Selection.WHOLE).at(0);
    }

    /** The user's ranges, and then the file's own animations. */
    public List<String> animationNames(Selection selection) {
        Sprite own = node(selection).flatMap(Node::sprite).orElse(this);
        return Stream.of(
                        selection.ranges().keySet().stream(),
                        selection.isCut()
                                ? Stream.of(Selection.ALL_FRAMES)
                                : own.animations.stream().map(Animation::name))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** As the window first shows it: cut by a likely grid, perhaps with a range for each row, and playing, idle if it can. */
    public Selection proposal() {
        Selection chosen = (isOnePicture() ? GridGuess.CUT.of(first()) : Selection.WHOLE)
                .ofNode(nodes.isEmpty() ? "" : nodes.get(0).path());
        return animationNames(chosen).stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains("idle"))
                .findFirst()
                .map(chosen::playing)
                .orElseGet(() -> atRest(chosen));
    }

    /** At rest, unless it has chosen an animation or a frame. */
    public Selection playing(Selection chosen) {
        return chosen.animation().isEmpty() && chosen.frame() == 0 ? atRest(chosen) : chosen;
    }

    /** With its first animation, if it has any. */
    public Selection atRest(Selection selection) {
        return selection
                .at(0)
                .playing(animationNames(selection).stream().findFirst().orElse(""));
    }

    /** The message completes a sentence that starts with the file's name. */
    public Flipbook select(Selection selection) throws BadValueException {
        Flipbook known = selected.get(selection);
        if (known != null) {
            return known;
        }
        Flipbook made = flipbook(selection);
        if (selected.size() >= MOST_REMEMBERED) {
            selected.clear();
        }
        return requireNonNullElse(selected.putIfAbsent(selection, made), made);
    }

    /** The first frame stands in for what the file does not have. */
    public Flipbook orWhole(Selection selection) {
        try {
            return select(selection);
        } catch (BadValueException unfit) {
            return selection.equals(Selection.WHOLE) ? NOTHING : orWhole(Selection.WHOLE);
        }
    }

    /** The layers that a selection shows, by their place. A group stands for what is visible in it, or else all of it. */
    private Set<Integer> shown(Selection selection) throws BadValueException {
        if (selection.layers().isEmpty()) {
            return placesOf(Layer::visible);
        }
        Set<Integer> shown = new HashSet<>();
        for (String name : selection.layers().get()) {
            shown.addAll(Stream.<Predicate<Layer>>of(
                            layer -> layer.path().equals(name),
                            layer -> layer.isNamed(name) && layer.visible(),
                            layer -> layer.isNamed(name))
                    .map(this::placesOf)
                    .filter(places -> !places.isEmpty())
                    .findFirst()
                    .orElseThrow(() -> lacks(
                            "layer", name, layers.stream().map(Layer::path).toList())));
        }
        return shown;
    }

    private Set<Integer> placesOf(Predicate<Layer> wanted) {
        return IntStream.range(0, layers.size())
                .filter(place -> wanted.test(layers.get(place)))
                .boxed()
                .collect(Collectors.toSet());
    }

    private Flipbook flipbook(Selection selection) throws BadValueException {
        if (!nodes.isEmpty() || !selection.node().isEmpty()) {
            Node node = node(selection)
                    .orElseThrow(() -> lacks(
                            "sprite node",
                            selection.node(),
                            nodes.stream().map(Node::path).toList()));
            return node.sprite()
                    .orElseThrow(() -> new BadValueException(node.problem()))
                    .select(selection.ofNode(""));
        }
        Set<Integer> shown = shown(selection);
        if (selection.isCut() && !isOnePicture()) {
            throw new BadValueException("has " + frames.size() + " frames of its own, so no grid can cut it");
        }
        List<Frame> all = selection
                .atlas()
                .map(atlas ->
                        frames.stream().map(frame -> Cuts.region(frame, atlas)).toList())
                .orElse(frames);
        all = selection.isCut() ? Cuts.cells(all.get(0).draw().apply(shown), selection.grid()) : all;
        Animation animation =
                selection.animation().isEmpty() ? played("", 0, all.size() - 1, selection) : animation(selection, all);
        int count = animation.steps().size();
        if (selection.frame() >= count) {
            throw new BadValueException("has no frame " + selection.frame()
                    + (animation.name().isEmpty() ? "" : " in " + Wording.quoted(animation.name()))
                    + (count == 1 ? "; it has just frame 0" : "; they count from 0 to " + (count - 1)));
        }
        return selection.animation().isEmpty()
                ? new Flipbook(all, shown, played("", selection.frame(), selection.frame(), selection), 0)
                : new Flipbook(all, shown, animation, selection.frame());
    }

    private Animation animation(Selection selection, List<Frame> all) throws BadValueException {
        List<String> names = animationNames(selection);
        String typed = selection.animation();
        String name = names.contains(typed)
                ? typed
                : names.stream()
                        .filter(typed.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> lacks("animation", typed, names));
        List<Integer> range = selection.ranges().get(name);
        if (range == null) {
            return selection.isCut()
                    ? played(name, 0, Cuts.lastUsed(all), selection)
                    : animations.stream()
                            .filter(own -> own.name().equals(name))
                            .findFirst()
                            .orElseThrow();
        } else if (Collections.max(range) >= all.size()) {
            throw new BadValueException("has no frame " + Collections.max(range) + " for " + Wording.quoted(name)
                    + "; they count from 0 to " + (all.size() - 1));
        }
        return played(name, range.get(0), range.get(1), selection);
    }

    private static Animation played(String name, int first, int last, Selection selection) {
        return new Animation(
                name,
                IntStream.rangeClosed(0, Math.abs(last - first))
                        .mapToObj(count -> new Step(first + count * Integer.signum(last - first), 1 / selection.fps()))
                        .toList(),
                0);
    }

    private static BadValueException lacks(String kind, String name, List<String> known) {
        return new BadValueException("has no " + kind + " " + Wording.quoted(name)
                + (known.isEmpty()
                        ? ", or any other"
                        : "; it has " + StringUtils.abbreviate(String.join(", ", known), 400)));
    }
}
