package juicebench.jlink;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import juicebench.scenes.canvas.Pen;
import juicebench.shaders.Resources;

/** The app's icon in each platform's format. All three hold the same PNG. */
final class Icons {
    static final int SIDE = 256;

    private Icons() {}

    /** By ImageIO, since the packager runs inside Maven, without the native libraries that PictureFiles needs. */
    static byte[] png() throws IOException {
        BufferedImage small = ImageIO.read(new ByteArrayInputStream(Resources.bytes(Pen.class, "icon.png")));
        int zoom = SIDE / small.getWidth();
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, SIDE * SIDE)
                .forEach(i -> image.setRGB(i % SIDE, i / SIDE, small.getRGB(i % SIDE / zoom, i / SIDE / zoom)));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    static byte[] ico() throws IOException {
        byte[] png = png();
        int header = 22;
        ByteBuffer ico = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        // An icon file of one picture; its sides, where 0 means 256; one plane of 32 bits; and where it lies.
        ico.putShort((short) 0).putShort((short) 1).putShort((short) 1);
        ico.putInt(0).putShort((short) 1).putShort((short) 32);
        return ico.putInt(png.length).putInt(header).put(png).array();
    }

    static byte[] icns() throws IOException {
        byte[] png = png();
        ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
        icns.put("icns".getBytes(UTF_8)).putInt(icns.capacity());
        return icns.put("ic08".getBytes(UTF_8)).putInt(8 + png.length).put(png).array();
    }
}
