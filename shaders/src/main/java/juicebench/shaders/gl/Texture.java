package juicebench.shaders.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16I;
import static org.lwjgl.opengl.GL33C.GL_RGBA8UI;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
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
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.context.Fences;
import juicebench.shaders.gl.context.SharedTexels;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** A picture on the GL side. */
public final class Texture implements AutoCloseable {
    public final int id = glGenTextures();

    private final int shape;
    private final int format;
    private final int width;
    private final int height;
    private @Nullable Sampling sampling;
    private boolean hasMipmaps;
    private boolean needsOwnMipmaps;
    private boolean drawnInto;
    // Stays set if the frame is given up while they are fetched.
    private boolean lacksTexels;
    // Of one with straight alpha.
    private @Nullable Bitmap source;
    private Optional<SharedTexels> shared = Optional.empty();

    /** With nothing in it yet. */
    public Texture(int width, int height) {
        this(width, height, Type.SAMPLER_2D);
        TexelUpload.allocate(0, width, height);
    }

    /** It is bound, and has no texels. */
    private Texture(int width, int height, Type sampler) {
        this.width = width;
        this.height = height;
        String kind = sampler.keyword();
        shape = kind.endsWith("Array")
                ? GL_TEXTURE_2D_ARRAY
                : kind.endsWith("3D") ? GL_TEXTURE_3D : kind.endsWith("Cube") ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
        format = kind.startsWith("sampler") ? GL_RGBA : kind.startsWith("i") ? GL_RGBA16I : GL_RGBA8UI;
        glBindTexture(shape, id);
    }

    static Texture ofTarget(int width, int height) {
        Texture texture = new Texture(width, height);
        texture.drawnInto = true;
        return texture;
    }

    /** With straight alpha, as a Godot shader expects. */
    public static Texture straight(Bitmap bitmap) {
        return straight(bitmap, Type.SAMPLER_2D);
    }

    /** For any kind of sampler: the picture is its only layer, or its every face. */
    public static Texture straight(Bitmap bitmap, Type sampler) {
        int side = Math.min(bitmap.width(), bitmap.height());
        Bitmap picture = sampler == Type.SAMPLER_CUBE ? bitmap.resized(side, side) : bitmap;
        return made(picture, sampler, texture -> texture.fillStraight(picture, sampler));
    }

    /** With premultiplied alpha, as a sprite expects. */
    public static Texture premultiplied(Bitmap bitmap) {
        return made(bitmap, Type.SAMPLER_2D, texture -> new TexelUpload(bitmap, Bitmap::premultiplied).toLevel(0));
    }

    private static Texture made(Bitmap picture, Type sampler, Consumer<Texture> filling) {
        if (picture.isLarge()) {
            // The driver keeps a copy of its own.
            DrawLock.without(picture::pack);
        }
        Texture texture = new Texture(picture.width(), picture.height(), sampler);
        try {
            filling.accept(texture);
            return texture;
        } catch (RuntimeException unfinished) {
            texture.close();
            throw unfinished;
        }
    }

    private void fillStraight(Bitmap picture, Type sampler) {
        source = picture;
        TexelUpload upload = new TexelUpload(picture);
        if (sampler != Type.SAMPLER_2D) {
            upload.toOtherKind(shape, format);
        } else if (picture.exactChannels().isPresent()) {
            upload.toExactChannels();
        } else {
            // Godot's differ from the driver's only at an odd side.
            needsOwnMipmaps = Integer.bitCount(width * height) > 1;
            shared = SharedTexels.take(picture);
            if (shared.isEmpty()) {
                upload.toLevel(0);
                shared = picture.isLarge() ? SharedTexels.offer(picture, id) : Optional.empty();
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isStraight() {
        return source != null;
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
            TexelUpload.allocate(level, drawn.width(), drawn.height());
            glCopyTexSubImage2D(shape, level, 0, 0, 0, 0, drawn.width(), drawn.height());
        }
        hasMipmaps = true;
    }

    public void bind(int unit, Sampling asked) {
        if (drawnInto) {
            Fences.hold();
        }
        // Whole numbers cannot be blended.
        Sampling wanted = format == GL_RGBA ? asked : Sampling.NEAREST.with(asked.edge());
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(shape, id);
        // Shared texels have no room for more levels.
        lacksTexels |= wanted.mipmaps() && shared.isPresent();
        if (lacksTexels) {
            letGoOfShared();
            new TexelUpload(requireNonNull(source)).toLevel(0);
            lacksTexels = false;
        }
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
        if (needsOwnMipmaps) {
            new TexelUpload(requireNonNull(source)).toMipmaps();
        } else {
            Fences.hold();
            glGenerateMipmap(shape);
            Fences.hold();
        }
    }

    private void letGoOfShared() {
        shared.ifPresent(SharedTexels::close);
        shared = Optional.empty();
    }

    @Override
    public void close() {
        letGoOfShared();
        glDeleteTextures(id);
    }
}
