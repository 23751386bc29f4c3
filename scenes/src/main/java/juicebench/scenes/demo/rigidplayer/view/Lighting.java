package juicebench.scenes.demo.rigidplayer.view;

import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.solid.SolidFrame;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The light of each view. */
public final class Lighting {
    private static final int WHITE = 0xffffff;
    // All that casts a shadow worth having lies within this box.
    private static final Vector3fc LEAST = new Vector3f(-13, -1, -6.5f);
    private static final Vector3fc MOST = new Vector3f(18, 9.5f, 5.5f);
    private static final float DEPTH = 40;

    private Lighting() {}

    public static SolidFrame.Light sunny(Values values, Vector3 blob, double occlusion) {
        Vector3f towardsSun = Coordinates.floats(
                Coordinates.direction(values.get(YardParams.SUN_DIRECTION), values.get(YardParams.SUN_HEIGHT)));
        int shade = values.get(YardParams.SHADE_COLOUR);
        return new SolidFrame.Light(
                towardsSun,
                sunView(towardsSun),
                values.get(YardParams.SUN_COLOUR),
                shade,
                bounced(shade),
                occlusion,
                Coordinates.floats(blob));
    }

    /** Shows a picture's own colours, darkened by nothing but the occlusion map. */
    public static SolidFrame.Light flat(double occlusion) {
        Vector3f anyWay = new Vector3f(0, 0, 1);
        return new SolidFrame.Light(anyWay, sunView(anyWay), 0, WHITE, WHITE, occlusion, new Vector3f(0, -1000, 0));
    }

    /** Light from the ground is dimmer and warmer than the sky's. */
    private static int bounced(int sky) {
        return ((((sky >> 16) & 0xff) * 9 / 10) << 16) | ((((sky >> 8) & 0xff) * 3 / 4) << 8) | ((sky & 0xff) * 2 / 3);
    }

    /** With the yard's long side along the map's, and fitted closely, so that few texels are wasted. */
    private static Matrix4f sunView(Vector3fc towardsSun) {
        Vector3f up = new Vector3f(towardsSun).cross(1, 0, 0);
        Matrix4f view = new Matrix4f().lookAlong(new Vector3f(towardsSun).negate(), up);
        Vector3f least = new Vector3f();
        Vector3f most = new Vector3f();
        view.transformAab(LEAST, MOST, least, most);
        return new Matrix4f()
                .ortho(least.x, most.x, least.y, most.y, -DEPTH, DEPTH)
                .mul(view);
    }
}
