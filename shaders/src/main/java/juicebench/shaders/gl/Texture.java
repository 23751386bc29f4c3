package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import java.nio.IntBuffer;
import java.util.function.IntUnaryOperator;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A picture on the GL side. */
public final class Texture implements AutoCloseable {
    final int id = glGenTextures();

    private final int width;
    private final int height;
    private @Nullable Sampling sampling;
    private boolean hasMipmaps;

    Texture(int width, int height, @Nullable IntBuffer pixels) {
        this.width = width;
        this.height = height;
        glBindTexture(GL_TEXTURE_2D, id);
        // Unlike GL_RGBA8, this lets Mesa store BGRA, for which its software renderer has a path three times as fast.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    }

    /** With straight alpha, as a Godot shader expects. */
    public static Texture straight(Bitmap bitmap) {
        return upload(bitmap, IntUnaryOperator.identity());
    }

    /** With premultiplied alpha, as a sprite expects. */
    public static Texture premultiplied(Bitmap bitmap) {
        return upload(bitmap, colour -> {
            int alpha = colour >>> 24;
            int scaled = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                scaled |= ((((colour >> shift) & 0xff) * alpha + 127) / 255) << shift;
            }
            return scaled;
        });
    }

    private static Texture upload(Bitmap bitmap, IntUnaryOperator convert) {
        IntBuffer source = bitmap.pixels();
        IntBuffer pixels = MemoryUtil.memAllocInt(source.capacity());
        try {
            while (source.hasRemaining()) {
                pixels.put(convert.applyAsInt(source.get()));
            }
            return new Texture(bitmap.width(), bitmap.height(), pixels.flip());
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    void bind(int unit, Sampling wanted) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, id);
        if (wanted.mipmaps() && !hasMipmaps) {
            glGenerateMipmap(GL_TEXTURE_2D);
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
        };
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, wanted.mipmaps() ? mipmapped : filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
