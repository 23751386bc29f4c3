package juicebench.scenes.subject.view;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Transform;

/**
 * A canvas item with all that it inherits.
 *
 * @param world from its own pixels to those of its canvas layer
 * @param modulate which its children inherit
 * @param clip in its layer's pixels
 */
record PlacedNode(
        SceneNode node,
        Transform world,
        Vec size,
        List<Double> modulate,
        int depth,
        Sampling sampling,
        Optional<NodeMaterial> material,
        Optional<Box> clip,
        Optional<Quad> quad,
        List<PlacedNode> children) {
    Vec origin() {
        return new Vec(world.right(), world.down());
    }
}
