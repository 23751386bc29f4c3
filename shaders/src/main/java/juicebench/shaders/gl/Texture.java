package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_BGRA_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16I;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8UI;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.IntUnaryOperator;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.context.Fences;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A picture on the GL side. */
public final class Texture implements AutoCloseable {
    static final int STRIP_PIXELS = 1 << 20;

    public final int id = glGenTextures();

    private final int shape;
    private final boolean whole;
    private final int width;
    private final int height;
    private @Nullable Sampling sampling;
    private boolean hasMipmaps;
    private boolean straight;
    private boolean drawnInto;
    // Kept where Godot's mipmaps differ from the driver's.
    private @Nullable Bitmap unevenSource;

    /** With nothing in it yet. */
    public Texture(int width, int height) {
        this(width, height, null, Type.SAMPLER_2D);
    }

    static Texture ofTarget(int width, int height) {
        Texture texture = new Texture(width, height);
        texture.drawnInto = true;
        return texture;
    }

    private Texture(int width, int height, @Nullable IntBuffer pixels, Type sampler) {
        this.width = width;
        this.height = height;
        String kind = sampler.keyword();
        shape = kind.endsWith("Array")
                ? GL_TEXTURE_2D_ARRAY
                : kind.endsWith("3D") ? GL_TEXTURE_3D : kind.endsWith("Cube") ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
        whole = !kind.startsWith("sampler");
        // Unlike GL_RGBA8, GL_RGBA lets Mesa store BGRA, for which its software renderer has a path three times as
        // fast.
        int stored = !whole ? GL_RGBA : kind.startsWith("i") ? GL_RGBA16I : GL_RGBA8UI;
        int given = whole ? GL_BGRA_INTEGER : GL_BGRA;
        glBindTexture(shape, id);
        if (shape == GL_TEXTURE_2D) {
            glTexImage2D(shape, 0, stored, width, height, 0, given, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        } else if (shape == GL_TEXTURE_CUBE_MAP) {
            for (int face = 0; face < 6; face++) {
                glTexImage2D(
                        GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                        0,
                        stored,
                        width,
                        height,
                        0,
                        given,
                        GL_UNSIGNED_INT_8_8_8_8_REV,
                        pixels);
            }
        } else {
            glTexImage3D(shape, 0, stored, width, height, 1, 0, given, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        }
    }

    /** With straight alpha, as a Godot shader expects. */
    public static Texture straight(Bitmap bitmap) {
        return straight(bitmap, Type.SAMPLER_2D);
    }

    /** For any kind of sampler: the picture is its only layer, or its every face. */
    public static Texture straight(Bitmap bitmap, Type sampler) {
        if (sampler == Type.SAMPLER_2D && bitmap.exactChannels().isPresent()) {
            FloatBuffer exact = bitmap.exactChannels().get();
            float[] channels = new float[exact.capacity()];
            exact.get(channels);
            Texture texture = new Texture(bitmap.width(), bitmap.height());
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, bitmap.width(), bitmap.height(), 0, GL_RGBA, GL_FLOAT, channels);
            texture.straight = true;
            return texture;
        }
        int side = Math.min(bitmap.width(), bitmap.height());
        Texture texture = upload(
                sampler == Type.SAMPLER_CUBE ? bitmap.resized(side, side) : bitmap,
                sampler,
                IntUnaryOperator.identity());
        texture.unevenSource =
                sampler == Type.SAMPLER_2D && Integer.bitCount(bitmap.width() * bitmap.height()) > 1 ? bitmap : null;
        texture.straight = true;
        return texture;
    }

    /** With premultiplied alpha, as a sprite expects. */
    public static Texture premultiplied(Bitmap bitmap) {
        return upload(bitmap, Type.SAMPLER_2D, Bitmap::premultiplied);
    }

    private static Texture upload(Bitmap bitmap, Type sampler, IntUnaryOperator convert) {
        if (bitmap.isLarge()) {
            // The driver keeps a copy of its own.
            DrawLock.without(bitmap::pack);
        }
        int width = bitmap.width();
        // In strips, so that a large picture is not held once more.
        int rows = sampler == Type.SAMPLER_2D ? Math.min(bitmap.height(), STRIP_PIXELS / width) : bitmap.height();
        IntBuffer pixels = MemoryUtil.memAllocInt(rows * width);
        try {
            if (rows == bitmap.height()) {
                return new Texture(width, rows, fill(pixels, bitmap, 0, convert), sampler);
            }
            Texture texture = new Texture(width, bitmap.height());
            try {
                for (int top = 0; top < bitmap.height(); top += rows) {
                    glTexSubImage2D(
                            GL_TEXTURE_2D,
                            0,
                            0,
                            top,
                            width,
                            Math.min(rows, bitmap.height() - top),
                            GL_BGRA,
                            GL_UNSIGNED_INT_8_8_8_8_REV,
                            fill(pixels, bitmap, top, convert));
                }
            } catch (RuntimeException unfinished) {
                texture.close();
                throw unfinished;
            }
            return texture;
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    private static IntBuffer fill(IntBuffer pixels, Bitmap source, int top, IntUnaryOperator convert) {
        pixels.clear();
        int[] row = new int[source.width()];
        for (int y = top; y < source.height() && pixels.hasRemaining(); y++) {
            source.readRow(y, row, 0);
            for (int x = 0; x < row.length; x++) {
                row[x] = convert.applyAsInt(row[x]);
            }
            pixels.put(row);
        }
        return pixels.flip();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isStraight() {
        return straight;
    }

    public void replace(int[] pixels) {
        Fences.hold();
        glBindTexture(shape, id);
        glTexSubImage2D(shape, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    }

    /** Copies the targets into the levels after the first. It then has no others. */
    public void takeMipmaps(List<Target> levels) {
        Fences.hold();
        glBindTexture(shape, id);
        glTexParameteri(shape, GL_TEXTURE_MAX_LEVEL, levels.size());
        for (int level = 1; level <= levels.size(); level++) {
            Target drawn = levels.get(level - 1);
            drawn.bindToRead();
            glTexImage2D(
                    shape,
                    level,
                    GL_RGBA,
                    drawn.width(),
                    drawn.height(),
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    (IntBuffer) null);
            glCopyTexSubImage2D(shape, level, 0, 0, 0, 0, drawn.width(), drawn.height());
        }
        hasMipmaps = true;
    }

    public void bind(int unit, Sampling asked) {
        if (drawnInto) {
            Fences.hold();
        }
        // Whole numbers cannot be blended.
        Sampling wanted = whole ? Sampling.NEAREST.with(asked.edge()) : asked;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(shape, id);
        if (wanted.mipmaps() && !hasMipmaps) {
            makeMipmaps();
            hasMipmaps = true;
        }
        if (wanted.equals(sampling)) {
            return;
        }
        sampling = wanted;
        int filter = wanted.linear() ? GL_LINEAR : GL_NEAREST;
        int mipmapped = wanted.linear() ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
        int wrap = switch (wanted.edge()) {
            case CLAMP -> GL_CLAMP_TO_EDGE;
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
        };
        glTexParameteri(shape, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(shape, GL_TEXTURE_MIN_FILTER, wanted.mipmaps() ? mipmapped : filter);
        glTexParameteri(shape, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(shape, GL_TEXTURE_WRAP_T, wrap);
    }

    private void makeMipmaps() {
        Bitmap level = unevenSource;
        if (level == null) {
            Fences.hold();
            glGenerateMipmap(shape);
            Fences.hold();
            return;
        }
        for (int number = 1; level.width() * level.height() > 1; number++) {
            level = level.halved();
            int[] pixels = new int[level.width() * level.height()];
            level.pixels().get(pixels);
            glTexImage2D(
                    shape,
                    number,
                    GL_RGBA,
                    level.width(),
                    level.height(),
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels);
        }
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
