package juicebench.shaders.gl.solid;

import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws in 3D: from the sun for the shadows, and then from the camera. */
public final class SolidRenderer implements AutoCloseable {

    private final Program caster = Program.builtIn("caster", "caster");
    private final Program lit = Program.builtIn("solid", "solid");

    private final ShadowMap stillShadows = new ShadowMap();
    private final ShadowMap shadows = new ShadowMap();
    private final DepthTarget canvas = new DepthTarget();
    private final IdentityHashMap<Solid, SolidBuffers> buffers = new IdentityHashMap<>();
    private List<Object> stillShadowsOf = List.of();
    private int drawCalls;

    /** Draws over {@code target}, leaves it bound, and returns how many draw calls that took. */
    public int draw(Target target, SolidFrame solids, Function<Bitmap, Texture> textures) {
        drawCalls = 0;
        Blend.DISABLED.apply();
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        castShadows(solids);
        canvas.draw(target, () -> drawLit(solids, textures));
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        return drawCalls + DepthTarget.DRAW_CALLS;
    }

    /** What stands still is drawn again only when the sun moves, which saves a third of a frame in software. */
    private void castShadows(SolidFrame solids) {
        caster.use();
        set(caster, "sunView", solids.light().sunView());
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5f, 2);
        List<Object> causes = List.of(solids.light().sunView(), solids.still());
        if (!causes.equals(stillShadowsOf)) {
            stillShadowsOf = causes;
            stillShadows.beginEmpty();
            solids.still().forEach(piece -> draw(caster, piece));
        }
        shadows.beginFrom(stillShadows);
        solids.moving().forEach(piece -> draw(caster, piece));
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    private void drawLit(SolidFrame solids, Function<Bitmap, Texture> textures) {
        List<SolidFrame.Piece> pieces =
                Stream.concat(solids.moving().stream(), solids.still().stream()).toList();
        // Asked for first, since making a texture disturbs those that are bound.
        List<Texture> pictures =
                pieces.stream().map(SolidFrame.Piece::picture).map(textures).toList();
        textures.apply(solids.occlusion()).bind(1, Sampling.LINEAR);
        shadows.bind(2);
        lit.use();
        glUniform1i(lit.location("occlusionMap"), 1);
        glUniform1i(lit.location("shadowMap"), 2);
        setLight(solids.light());
        // A target stores its top row first, so the picture is flipped, and with it the winding.
        set(lit, "camera", new Matrix4f().scale(1, -1, 1).mul(solids.camera()));
        glFrontFace(GL_CW);
        for (int i = 0; i < pieces.size(); i++) {
            pictures.get(i).bind(0, pieces.get(i).sampling());
            draw(lit, pieces.get(i));
        }
        glFrontFace(GL_CCW);
    }

    private void setLight(SolidFrame.Light light) {
        set(lit, "sunView", light.sunView());
        set("towardsSun", light.towardsSun());
        set("blob", light.blob());
        set("sun", colour(light.sun()));
        set("sky", colour(light.sky()));
        set("bounce", colour(light.bounce()));
        glUniform1f(lit.location("occlusion"), (float) light.occlusion());
    }

    private void draw(Program program, SolidFrame.Piece piece) {
        set(program, "pose", piece.pose());
        buffers.computeIfAbsent(piece.solid(), SolidBuffers::new).draw();
        drawCalls++;
    }

    private static Vector3fc colour(int rgb) {
        return new Vector3f((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff).div(255);
    }

    private void set(String uniform, Vector3fc value) {
        glUniform3f(lit.location(uniform), value.x(), value.y(), value.z());
    }

    private static void set(Program program, String uniform, Matrix4fc value) {
        glUniformMatrix4fv(program.location(uniform), false, value.get(new float[16]));
    }

    @Override
    public void close() {
        buffers.values().forEach(SolidBuffers::close);
        canvas.close();
        List.of(shadows, stillShadows).forEach(ShadowMap::close);
        List.of(caster, lit).forEach(Program::close);
    }
}
