package juicebench.shaders.gl.solid;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

/** A {@link Solid} on the GL side. */
final class SolidBuffers implements AutoCloseable {
    private static final int[] ATTRIBUTE_SIZES = {3, 3, 2, 2};

    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final int indices;

    SolidBuffers(Solid solid) {
        indices = solid.indices.length;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, solid.vertices, GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, solid.indices, GL_STATIC_DRAW);
        long offset = 0;
        for (int attribute = 0; attribute < ATTRIBUTE_SIZES.length; attribute++) {
            int size = ATTRIBUTE_SIZES[attribute];
            glVertexAttribPointer(attribute, size, GL_FLOAT, false, Solid.FLOATS_PER_VERTEX * Float.BYTES, offset);
            glEnableVertexAttribArray(attribute);
            offset += (long) size * Float.BYTES;
        }
    }

    void draw() {
        glBindVertexArray(vertexArray);
        glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_INT, 0);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
    }
}
