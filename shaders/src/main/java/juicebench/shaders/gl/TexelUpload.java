package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_BGRA_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import juicebench.shaders.picture.Bitmap;
import org.lwjgl.system.MemoryUtil;

/** Hands a picture to the driver, with each colour converted. */
record TexelUpload(Bitmap picture, IntUnaryOperator convert) {
    static final int STRIP_PIXELS = 1 << 20;

    TexelUpload(Bitmap picture) {
        this(picture, IntUnaryOperator.identity());
    }

    /** As a level of the bound 2D texture. It goes in strips, so that a large picture is not held once more. */
    void toLevel(int level) {
        int width = picture.width();
        allocate(level, width, picture.height());
        inStrips(
                STRIP_PIXELS / width,
                (pixels, top) -> glTexSubImage2D(
                        GL_TEXTURE_2D,
                        level,
                        0,
                        top,
                        width,
                        pixels.remaining() / width,
                        GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV,
                        pixels));
    }

    /** As all levels after the first, made as Godot makes them. */
    void toMipmaps() {
        Bitmap level = picture;
        for (int number = 1; level.width() * level.height() > 1; number++) {
            level = level.halved();
            new TexelUpload(level).toLevel(number);
        }
    }

    /** As floats, of a picture that has them. */
    void toExactChannels() {
        FloatBuffer exact = picture.exactChannels().orElseThrow();
        float[] channels = new float[exact.capacity()];
        exact.get(channels);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, picture.width(), picture.height(), 0, GL_RGBA, GL_FLOAT, channels);
    }

    /** As the only layer or every face of the texture that is bound as {@code shape}, for any but a plain sampler2D. */
    void toOtherKind(int shape, int stored) {
        int given = stored == GL_RGBA ? GL_BGRA : GL_BGRA_INTEGER;
        int width = picture.width();
        int height = picture.height();
        inStrips(height, (pixels, top) -> {
            IntConsumer toFace =
                    face -> glTexImage2D(face, 0, stored, width, height, 0, given, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            switch (shape) {
                case GL_TEXTURE_2D -> toFace.accept(shape);
                case GL_TEXTURE_CUBE_MAP ->
                    IntStream.range(0, 6).forEach(face -> toFace.accept(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face));
                default ->
                    glTexImage3D(shape, 0, stored, width, height, 1, 0, given, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            }
        });
    }

    /** Unlike GL_RGBA8, GL_RGBA lets Mesa store BGRA, for which its software renderer has a path three times as fast. */
    static void allocate(int level, int width, int height) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, (IntBuffer)
                null);
    }

    /** Lends {@code taker} so many rows at a time, with the number of the first. */
    private void inStrips(int rows, ObjIntConsumer<IntBuffer> taker) {
        int[] row = new int[picture.width()];
        IntBuffer pixels = MemoryUtil.memAllocInt(Math.min(rows, picture.height()) * row.length);
        try {
            for (int top = 0; top < picture.height(); top += rows) {
                pixels.clear();
                for (int y = top; y < picture.height() && pixels.hasRemaining(); y++) {
                    picture.readRow(y, row, 0);
                    for (int x = 0; x < row.length; x++) {
                        row[x] = convert.applyAsInt(row[x]);
                    }
                    pixels.put(row);
                }
                taker.accept(pixels.flip(), top);
            }
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
