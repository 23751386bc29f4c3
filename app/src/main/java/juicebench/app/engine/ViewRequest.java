package juicebench.app.engine;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/**
 * How the window looks at a lineup. Each picture is scaled alike.
 *
 * @param width of a picture, in the screen's own pixels
 * @param parts what each of {@code places} shows of the frame, which is 1 by 1
 * @param places who to draw, by their place in the lineup
 * @param preview whether speed matters more than exact pixels
 * @param findsSubject whether each picture should say where its subject is
 * @param loupe the scene's pixel whose colour is wanted
 */
public record ViewRequest(
        int width,
        int height,
        List<Box> parts,
        List<Integer> places,
        boolean preview,
        boolean ghosts,
        boolean findsSubject,
        Optional<Vec> loupe) {

    /** How many whole pixels of a frame of this size fit into one of the picture's each way, where that shows this share of it. */
    int coarseness(Vec size, Box share) {
        return (int) Math.max(1, Math.min(share.width() * size.x() / width, share.height() * size.y() / height));
    }
}
