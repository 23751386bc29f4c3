package juicebench.shaders.gl.solid;

import java.util.List;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * Everything that one 3D picture shows.
 *
 * @param camera from the world to clip space, with y up
 * @param occlusion the map that every piece's second UV set reads
 * @param still the pieces that are the same from frame to frame
 */
public record SolidFrame(Matrix4fc camera, Light light, Bitmap occlusion, List<Piece> still, List<Piece> moving) {
    /** One draw call. Its pose may stretch it, but not mirror it. */
    public record Piece(Solid solid, Matrix4fc pose, Bitmap picture, Sampling sampling) {}

    /**
     * Colours are 0xRRGGBB, and add up.
     *
     * @param sunView from the world to the clip space of the shadow map
     * @param sky what reaches an upward face in shadow
     * @param bounce what reaches a downward one
     * @param occlusion how strongly the occlusion map darkens, from 0 to 1
     * @param blob the middle of a soft round shadow that falls straight down
     */
    public record Light(
            Vector3fc towardsSun, Matrix4fc sunView, int sun, int sky, int bounce, double occlusion, Vector3fc blob) {}
}
