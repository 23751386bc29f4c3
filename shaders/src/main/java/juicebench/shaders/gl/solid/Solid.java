package juicebench.shaders.gl.solid;

/** Triangles in space, anticlockwise from outside. It never changes, so it is uploaded once. */
public final class Solid {
    /** The position, the normal, the UV in the picture, and the UV in the occlusion map. */
    public static final int FLOATS_PER_VERTEX = 10;

    final float[] vertices;
    final int[] indices;

    /** Takes ownership of both arrays. */
    public Solid(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
    }

    public int triangles() {
        return indices.length / 3;
    }
}
