package juicebench.scenes.subject.view;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
 */
public record Staging(NodeTree tree, SceneNode picked, boolean alone, String animation, View view, Vec size) {
    public static final String AUTOPLAY = "autoplay";
    /** Each AnimatedSprite2D plays the one that it shows. */
    public static final String EACH = "current";

    /** Without a camera, the scene's origin is in the frame's centre or at its corner. Content ignores the camera, and frames what is drawn. */
    public enum View {
        CENTRE,
        CORNER,
        CONTENT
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
