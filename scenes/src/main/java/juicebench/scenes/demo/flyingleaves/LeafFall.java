package juicebench.scenes.demo.flyingleaves;

import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.Leaf;
import juicebench.effects.leaves.LeafEmitter;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** An emitter's leaves as they are drawn, with the emitter at {@code origin}. */
public record LeafFall(LeafEmitter emitter, EmitterSettings settings, int repeatAfter, Vec origin) {
    /** {@code zoom} is not part of the scale, which chance pulls towards 1. */
    public void draw(Canvas canvas, Bitmap picture, double zoom) {
        canvas.copies(picture, emitter.alive(settings), (copies, index) -> {
            Leaf leaf = emitter.leaf(settings, index, repeatAfter);
            copies.place(
                    index,
                    origin.x() + leaf.x(),
                    origin.y() + leaf.y(),
                    -leaf.angle(),
                    zoom * leaf.scale(),
                    leaf.colour());
        });
    }
}
