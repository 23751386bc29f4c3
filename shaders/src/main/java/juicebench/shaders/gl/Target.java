package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.IntBuffer;
import java.util.Optional;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A texture that can be drawn into. It holds premultiplied colour. */
public final class Target implements AutoCloseable {
    /** What the stored alpha means, which decides how pixels are read out. */
    public enum Alpha {
        /** The colour is premultiplied by it. */
        COVERAGE,
        /** The colour is as it is stored. */
        STRAIGHT,
        /** The colour may be brighter than its coverage, where it adds light. It gets the alpha that shows it. */
        COVERAGE_AND_LIGHT,
        /** All colour is added light, so it gets the least alpha that shows it, and black is clear. */
        LIGHT
    }

    // Drivers shade pixels in small blocks, which a tile should not cut.
    private static final int TILE_GRAIN = 8;

    private final Framebuffer framebuffer = new Framebuffer();
    private final Texture texture;
    private Optional<Box> clipped = Optional.empty();
    private Alpha meaning = Alpha.COVERAGE;

    public Target(int width, int height) {
        texture = Texture.ofTarget(width, height);
        framebuffer.bind();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalStateException("The driver cannot draw into " + width + " x " + height + " pixels");
        }
    }

    /** The same target if it has this size; otherwise a new one, with the old one closed. */
    public static Target sized(@Nullable Target old, int width, int height) {
        if (old != null && old.width() == width && old.height() == height) {
            return old;
        }
        if (old != null) {
            old.close();
        }
        return new Target(width, height);
    }

    public Texture texture() {
        return texture;
    }

    public int width() {
        return texture.width();
    }

    public int height() {
        return texture.height();
    }

    public double pixelCount() {
        return (double) width() * height();
    }

    public Box whole() {
        return new Box(0, 0, width(), height());
    }

    /** Sends drawing to all of this target. */
    public void bind() {
        clipped = Optional.empty();
        framebuffer.bind();
        glViewport(0, 0, width(), height());
        glDisable(GL_SCISSOR_TEST);
    }

    /** Sends drawing to a part of this target. */
    public void bind(Box clip) {
        bind();
        clipped = Optional.of(clip);
        glEnable(GL_SCISSOR_TEST);
        glScissor((int) clip.x(), (int) clip.y(), (int) clip.width(), (int) clip.height());
    }

    /** Drawing still goes where it went. */
    void bindToRead() {
        framebuffer.bindToRead();
    }

    /** Binds it again as it last was, after a detour. */
    public void resume() {
        clipped.ifPresentOrElse(this::bind, this::bind);
    }

    /** Runs {@code draw} on each tile of where drawing goes now. A tile has about so many pixels. */
    public void inTiles(double pixels, Runnable draw) {
        Optional<Box> before = clipped;
        Box all = before.orElse(whole());
        int right = Math.min(width(), (int) all.x() + (int) all.width());
        int bottom = Math.min(height(), (int) all.y() + (int) all.height());
        int tall = TILE_GRAIN * (int) Math.max(1, Math.sqrt(pixels) / TILE_GRAIN);
        int wide = TILE_GRAIN * (int) Math.max(1, pixels / tall / TILE_GRAIN);
        try {
            for (int top = Math.max(0, (int) all.y()); top < bottom; top += tall) {
                for (int left = Math.max(0, (int) all.x()); left < right; left += wide) {
                    bind(new Box(left, top, Math.min(wide, right - left), Math.min(tall, bottom - top)));
                    draw.run();
                }
            }
        } finally {
            clipped = before;
            resume();
        }
    }

    /** Over all of the other target, which it leaves bound. */
    public void copyTo(Target other, boolean upsideDown) {
        other.bind();
        framebuffer.copy(
                upsideDown ? new Box(0, height(), width(), -height()) : whole(),
                other.width(),
                other.height(),
                GL_COLOR_BUFFER_BIT);
    }

    /** Until the next clearing. */
    public void readAlphaAs(Alpha other) {
        meaning = other;
    }

    /** Makes every pixel opaque and leaves its colour, as a game's window does. */
    public void dropAlpha() {
        meaning = Alpha.COVERAGE;
        bind();
        glColorMask(false, false, false, true);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glColorMask(true, true, true, true);
    }

    /** Binds this target and makes it transparent. */
    public void clear() {
        clear(0, 0);
    }

    /** Binds this target and fills it with a premultiplied grey. */
    public void clear(float grey, float alpha) {
        meaning = Alpha.COVERAGE;
        bind();
        glClearColor(grey, grey, grey, alpha);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Fills a direct buffer with premultiplied 0xAARRGGBB pixels, top row first. */
    public void read(IntBuffer pixels) {
        reading(() -> glReadPixels(0, 0, width(), height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels));
        GlContext.requireAlive();
    }

    /** One pixel, as 0xAARRGGBB with straight alpha. */
    public int pixel(int x, int y) {
        int[] one = new int[1];
        reading(() -> glReadPixels(x, y, 1, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, one));
        return straight(one[0]);
    }

    public Bitmap toBitmap() {
        return Bitmap.ofBands(width(), height(), this::rows);
    }

    private Bitmap rows(int firstRow, int rowCount) {
        int[] pixels = new int[width() * rowCount];
        // In strips, so that a large frame is not held a third time.
        int rows = Math.max(1, Math.min(rowCount, TexelUpload.STRIP_PIXELS / width()));
        IntBuffer strip = MemoryUtil.memAllocInt(rows * width());
        try {
            for (int top = 0; top < rowCount; top += rows) {
                int first = firstRow + top;
                int count = Math.min(rows, rowCount - top);
                reading(() -> glReadPixels(0, first, width(), count, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, strip));
                for (int i = 0, at = top * width(), end = count * width(); i < end; i++) {
                    pixels[at + i] = straight(strip.get(i));
                }
            }
        } finally {
            MemoryUtil.memFree(strip);
        }
        GlContext.requireAlive();
        return new Bitmap(width(), rowCount, pixels);
    }

    private void reading(Runnable read) {
        DrawLock.take(() -> {
            framebuffer.bindFinished();
            read.run();
        });
    }

    private int straight(int premultiplied) {
        int alpha = switch (meaning) {
            case COVERAGE, STRAIGHT -> premultiplied >>> 24;
            case COVERAGE_AND_LIGHT -> Math.max(premultiplied >>> 24, brightest(premultiplied));
            case LIGHT -> brightest(premultiplied);
        };
        if (meaning == Alpha.STRAIGHT || alpha == 0xff) {
            return (alpha << 24) | (premultiplied & 0xffffff);
        }
        int colour = alpha << 24;
        for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
            colour |= Math.min(255, (((premultiplied >> shift) & 0xff) * 255 + alpha / 2) / alpha) << shift;
        }
        return colour;
    }

    private static int brightest(int colour) {
        return Math.max((colour >> 16) & 0xff, Math.max((colour >> 8) & 0xff, colour & 0xff));
    }

    @Override
    public void close() {
        framebuffer.close();
        texture.close();
    }
}
