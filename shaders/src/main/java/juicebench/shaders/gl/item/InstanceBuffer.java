package juicebench.shaders.gl.item;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryUtil;

/** Hands {@link Instances} to the program that is in use, as canvas_item.vert takes them. */
final class InstanceBuffer implements AutoCloseable {
    private static final int ATTRIBUTES = Instances.STRIDE / 4;

    private final int id = glGenBuffers();
    private FloatBuffer staging = MemoryUtil.memAllocFloat(Instances.STRIDE);

    /** Until {@link #detach}. */
    void attach(Instances instances) {
        int length = Instances.STRIDE * instances.count();
        if (length > staging.capacity()) {
            staging = MemoryUtil.memRealloc(staging, length);
        }
        glBindBuffer(GL_ARRAY_BUFFER, id);
        glBufferData(
                GL_ARRAY_BUFFER,
                staging.clear().put(instances.numbers(), 0, length).flip(),
                GL_STREAM_DRAW);
        startAt(0);
    }

    /** Later draws begin with this one of those that are attached. */
    void startAt(int first) {
        for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
            glVertexAttribPointer(
                    attribute,
                    4,
                    GL_FLOAT,
                    false,
                    Float.BYTES * Instances.STRIDE,
                    Float.BYTES * ((long) Instances.STRIDE * first + 4L * attribute));
            glVertexAttribDivisor(attribute, 1);
            glEnableVertexAttribArray(attribute);
        }
    }

    void detach() {
        for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
            glDisableVertexAttribArray(attribute);
        }
    }

    @Override
    public void close() {
        glDeleteBuffers(id);
        MemoryUtil.memFree(staging);
    }
}
