package juicebench.shaders.gl.item;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.DrawBudget;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Collects sprites that share a texture into one draw call. Flush it before drawing any other way. */
final class SpriteBatch implements AutoCloseable {
    private static final int CAPACITY = 4096;
    private static final int VERTEX_BYTES = 40;

    // In software the plain program is three times as fast. Do not add a third that only multiplies by the tint:
    // Mesa 22.3 gives such a shader its fast path too, and there draws it wrongly.
    private final Program plain = Program.builtIn("sprite", "plain");
    private final Program styled = Program.builtIn("sprite", "styled");
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final ByteBuffer vertices = MemoryUtil.memAlloc(CAPACITY * 4 * VERTEX_BYTES);
    private final DrawBudget budget;
    private Program program = plain;
    private double pixelsPerArea = 1;
    private @Nullable Texture texture;
    private Sampling sampling = Sampling.NEAREST;
    private Box held = new Box(0, 0, 1, 1);
    private long drawCalls;
    private @Nullable Vector4f covered;

    SpriteBatch(DrawBudget budget) {
        this.budget = budget;
        int[] corners = {0, 1, 2, 2, 1, 3};
        int[] indices = new int[6 * CAPACITY];
        Arrays.setAll(indices, i -> i / 6 * 4 + corners[i % 6]);
        List.of(plain, styled).forEach(this::connect);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }

    private void connect(Program reader) {
        reader.use();
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 4, GL_FLOAT, false, VERTEX_BYTES, 16);
        glVertexAttribPointer(2, GL_BGRA, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 32);
        glVertexAttribPointer(3, GL_BGRA, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 36);
        for (int attribute = 0; attribute < 4; attribute++) {
            glEnableVertexAttribArray(attribute);
        }
    }

    /** Says what the target of later sprites shows, and how much of that one of its pixels covers. The caller binds it. */
    void aim(Box shown, double pixelSize) {
        pixelsPerArea = 1 / (pixelSize * pixelSize);
        held = shown;
    }

    /** How many draw calls this batch has ever made. */
    long drawCalls() {
        return drawCalls;
    }

    /** Returns a box of whole pixels round the sprites that {@code drawing} adds. */
    Box covering(Runnable drawing) {
        flush();
        // The least x and y, and the least -x and -y.
        Vector4f least = new Vector4f((float) held.width(), (float) held.height(), 0, 0);
        covered = least;
        try {
            drawing.run();
            flush();
        } finally {
            covered = null;
        }
        least.floor();
        return new Box(least.x, least.y, Math.max(0, -least.z - least.x), Math.max(0, -least.w - least.y));
    }

    private void noteCovered(Vector4f least) {
        Vector4f corner = new Vector4f();
        for (int at = 0; at < vertices.position(); at += VERTEX_BYTES) {
            float x = vertices.getFloat(at);
            float y = vertices.getFloat(at + 4);
            // However it is turned.
            float reach = Math.abs(vertices.getFloat(at + 16)) + Math.abs(vertices.getFloat(at + 20));
            least.min(corner.set(x - reach, y - reach, -x - reach, -y - reach));
        }
    }

    void add(CanvasItem sprite, Texture picture, Transform parent) {
        makeRoomFor(sprite, picture);
        // The usual item is turned by the vertex shader, which spares the processor a sine for each.
        boolean usual = parent.onlyMoves();
        Transform whole = usual ? parent : parent.after(sprite.transform());
        float radians = usual ? (float) Math.toRadians(sprite.degrees % 360) : 0;
        for (int corner = 0; corner < 4; corner++) {
            double across = (corner & 1) * sprite.region.width();
            double down = (corner >> 1) * sprite.region.height();
            double right = across - sprite.pivotX;
            double below = down - sprite.pivotY;
            if (usual) {
                startVertex(sprite, parent, sprite.x, sprite.y, radians);
                vertices.putFloat((float) (right * sprite.scaleX + below * sprite.shear))
                        .putFloat((float) (below * sprite.scaleY));
            } else {
                startVertex(sprite, whole, right, below, 0);
                vertices.putFloat(0).putFloat(0);
            }
            endVertex(sprite, picture, across, down);
        }
        spend(sprite.region.width()
                * sprite.region.height()
                * Math.abs(sprite.scaleX * sprite.scaleY)
                * parent.areaScale());
    }

    void add(CanvasItem sprite, Texture picture, Mesh mesh, Transform parent) {
        for (int cell = 0; cell < mesh.columns * mesh.rows; cell++) {
            makeRoomFor(sprite, picture);
            for (int corner = 0; corner < 4; corner++) {
                int column = cell % mesh.columns + (corner & 1);
                int row = cell / mesh.columns + (corner >> 1);
                startVertex(sprite, parent, mesh.x(column, row), mesh.y(column, row), 0);
                vertices.putFloat(0).putFloat(0);
                endVertex(
                        sprite,
                        picture,
                        sprite.region.width() * column / mesh.columns,
                        sprite.region.height() * row / mesh.rows);
            }
            spend(mesh.areaOf(cell % mesh.columns, cell / mesh.columns) * parent.areaScale());
        }
    }

    private void spend(double area) {
        if (budget.spend(DrawBudget.QUAD + Math.min(area, held.width() * held.height()) * pixelsPerArea)) {
            flush();
            budget.pause();
        }
    }

    private void makeRoomFor(CanvasItem sprite, Texture picture) {
        Program needed = picture.isStraight() || sprite.wash != 0 || sprite.tint != 0xffffffff || sprite.brightness != 1
                ? styled
                : plain;
        if (needed != program || picture != texture || !sprite.sampling.equals(sampling) || !vertices.hasRemaining()) {
            flush();
            program = needed;
            texture = picture;
            sampling = sprite.sampling;
        }
    }

    private void startVertex(CanvasItem sprite, Transform placing, double x, double y, float radians) {
        vertices.putFloat((float) (placing.x(x, y) - held.x()))
                .putFloat((float) (placing.y(x, y) - held.y()))
                .putFloat(radians)
                .putFloat((float) sprite.brightness);
    }

    private void endVertex(CanvasItem sprite, Texture picture, double across, double down) {
        vertices.putFloat((float) ((sprite.region.x() + across) / picture.width()));
        vertices.putFloat((float) ((sprite.region.y() + down) / picture.height()));
        vertices.putInt(sprite.tint).putInt(sprite.wash);
    }

    void flush() {
        if (texture == null || vertices.position() == 0) {
            return;
        }
        if (covered != null) {
            noteCovered(covered);
        }
        program.use();
        texture.bind(0, sampling);
        glUniform2f(program.location("targetSize"), (float) held.width(), (float) held.height());
        glUniform1i(program.location("isStraight"), texture.isStraight() ? 1 : 0);

        Blend.PREMUL_ALPHA.apply();
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, vertices.limit() / (4 * VERTEX_BYTES) * 6, GL_UNSIGNED_INT, 0);
        vertices.clear();
        drawCalls++;
    }

    @Override
    public void close() {
        List.of(plain, styled).forEach(Program::close);
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
        MemoryUtil.memFree(vertices);
    }
}
