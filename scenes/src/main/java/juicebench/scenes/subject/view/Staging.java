package juicebench.scenes.subject.view;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.PlayerAnimation;
import juicebench.scenes.subject.tree.SceneNode;

/**
 * How a tree is shown.
 *
 * @param alone whether only the picked node is, visible and untransformed
 * @param animation {@link #AUTOPLAY}, {@link #EACH} or a name
 * @param size of the game's viewport
 * @param fixedSeeds whether an emitter with a seed of its own keeps that
 */
public record Staging(
        NodeTree tree,
        SceneNode picked,
        boolean alone,
        String animation,
        View view,
        Vec size,
        Start start,
        boolean fixedSeeds) {
    public static final String AUTOPLAY = "autoplay";
    /** Each AnimatedSprite2D plays the one that it shows. */
    public static final String EACH = "current";

    /** Without a camera, the scene's origin is in the frame's centre or at its corner. Content ignores the camera, and frames what is drawn. */
    public enum View {
        CENTRE,
        CORNER,
        CONTENT
    }

    /** Which emitters are started, and fired over and over, besides those that are saved as emitting. */
    public enum Start {
        SAVED,
        PICKED,
        ALL
    }

    /** Those that are in view, unless they are hidden. */
    public Stream<SceneNode> emitters() {
        return (alone ? Stream.of(picked) : tree.nodes().values().stream())
                .filter(node -> node.emitter().isPresent());
    }

    /** Whether the stage starts this emitter. */
    public boolean starts(SceneNode node) {
        return alone || start == Start.ALL || (start == Start.PICKED && node.equals(picked));
    }

    public long seedOf(SceneNode emitter, long usual) {
        return fixedSeeds && emitter.flag("use_fixed_seed", false) ? (long) emitter.number("seed", 0) : usual;
    }

    /** The animations of AnimationPlayers that are playing. A node that is alone has lost its player, unless one is asked for. */
    public List<PlayerAnimation> playing() {
        Set<SceneNode> asked = tree.animations().stream()
                .filter(each -> each.name().equals(animation))
                .map(PlayerAnimation::player)
                .collect(Collectors.toSet());
        return tree.animations().stream()
                .filter(each ->
                        asked.contains(each.player()) ? each.name().equals(animation) : each.autoplays() && !alone)
                .toList();
    }
}
