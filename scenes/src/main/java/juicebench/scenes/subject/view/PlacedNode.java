package juicebench.scenes.subject.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    static final List<Double> WHITE = List.of(1.0, 1.0, 1.0, 1.0);

    static List<Double> times(List<Double> one, List<Double> other) {
        return other.equals(WHITE)
                ? one
                : IntStream.range(0, 4).mapToObj(i -> one.get(i) * other.get(i)).toList();
    }

    Vec origin() {
        return new Vec(world.right(), world.down());
    }
}
