package juicebench.shaders.picture;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import juicebench.shaders.NativeLibraries;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG and JPEG, and writes PNG. Like Godot, it applies no colour profile and no EXIF rotation. */
public final class PictureFiles {
    public static final int LARGEST_SIDE = 8192;

    private PictureFiles() {}

    /** Throws {@link PictureException} if the file can be read but not used. */
    public static Bitmap read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            PictureStructure.checkHeader(in);
        }
        try {
            return decode(Files.readAllBytes(file));
        } catch (OutOfMemoryError e) {
            throw new PictureException("does not fit in the memory that is left; use a smaller copy");
        }
    }

    public static Bitmap decode(byte[] file) throws IOException {
        PictureStructure.checkWhole(new ByteArrayInputStream(file));
        NativeLibraries.loadFor(STBImage.class);
        ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(0, file);
        int[] width = new int[1];
        int[] height = new int[1];
        ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, new int[1], 4);
        MemoryUtil.memFree(encoded);
        if (rgba == null) {
            throw new PictureException("is damaged (" + STBImage.stbi_failure_reason() + "); save it again");
        }
        try {
            IntBuffer decoded = rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
            int[] pixels = new int[width[0] * height[0]];
            Arrays.setAll(pixels, i -> Integer.rotateRight(decoded.get(i), 8));
            return new Bitmap(width[0], height[0], pixels);
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }

    public static byte[] encodePng(Bitmap bitmap) {
        NativeLibraries.loadFor(STBImageWrite.class);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        IntBuffer pixels = bitmap.pixels();
        ByteBuffer rgba = MemoryUtil.memAlloc(4 * pixels.capacity()).order(ByteOrder.BIG_ENDIAN);
        try (STBIWriteCallback collect = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            png.writeBytes(part);
        })) {
            for (int i = 0; i < pixels.capacity(); i++) {
                rgba.putInt(4 * i, Integer.rotateLeft(pixels.get(i), 8));
            }
            if (!STBImageWrite.stbi_write_png_to_func(collect, 0, bitmap.width(), bitmap.height(), 4, rgba, 0)) {
                throw new OutOfMemoryError("while encoding a PNG");
            }
            return png.toByteArray();
        } finally {
            MemoryUtil.memFree(rgba);
        }
    }
}
