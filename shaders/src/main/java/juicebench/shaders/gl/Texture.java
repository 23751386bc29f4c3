package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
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
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A picture on the GL side. One made from a bitmap has straight alpha; a target's is premultiplied. */
public final class Texture implements AutoCloseable {
    final int id = glGenTextures();
    final boolean premultiplied;
    private final int width;
    private final int height;
    private @Nullable Sampling sampling;
    private boolean hasMipmaps;

    public Texture(Bitmap bitmap) {
        width = bitmap.width();
        height = bitmap.height();
        premultiplied = false;
        IntBuffer pixels = MemoryUtil.memAllocInt(width * height);
        allocate(pixels.put(bitmap.pixels()).flip());
        MemoryUtil.memFree(pixels);
    }

    Texture(int width, int height) {
        this.width = width;
        this.height = height;
        premultiplied = true;
        allocate(null);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    private void allocate(@Nullable IntBuffer pixels) {
        glBindTexture(GL_TEXTURE_2D, id);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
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
            case MIRROR -> GL_MIRRORED_REPEAT;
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
