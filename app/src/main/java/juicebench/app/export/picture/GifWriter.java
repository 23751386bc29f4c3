package juicebench.app.export.picture;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.Extent;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Each frame has its own palette. An opaque GIF stores only what has changed. */
public final class GifWriter implements FrameWriter {
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final Clip clip;
    private final boolean transparent;
    // Of an opaque GIF.
    private @Nullable Bitmap last;

    /** The frames must have been through {@link GifColours#reduce}. */
    public GifWriter(Path file, Clip clip, boolean transparent) throws IOException {
        this.clip = clip;
        this.transparent = transparent;
        out = new FileImageOutputStream(file.toFile());
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void add(int index, Bitmap frame) throws IOException {
        Bitmap before = last;
        Extent part = before == null ? Extent.ofAll(frame) : Extent.ofChange(before, frame);
        BufferedImage image = Optional.ofNullable(before)
                .flatMap(earlier -> IndexedPicture.of(
                        part, (x, y) -> frame.pixel(x, y) == earlier.pixel(x, y) ? 0 : frame.pixel(x, y), false))
                .orElseGet(
                        () -> IndexedPicture.of(part, frame::pixel, transparent).orElseThrow())
                .toImage();
        writer.writeToSequence(new IIOImage(image, null, describe(image, index, part)), null);
        out.flush();
        last = transparent ? null : frame;
    }

    private IIOMetadata describe(BufferedImage image, int index, Extent part) throws IOException {
        int clear = ((IndexColorModel) image.getColorModel()).getTransparentPixel();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        part.left(),
                        "imageTopPosition",
                        part.top(),
                        "imageWidth",
                        part.width(),
                        "imageHeight",
                        part.height(),
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        transparent ? "restoreToBackgroundColor" : "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        clear >= 0,
                        "transparentColorIndex",
                        Math.max(0, clear),
                        "delayTime",
                        clip.durationOf(index, 100))));
        if (index == 0) {
            IIOMetadataNode forEver =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            forEver.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forEver);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    @Override
    public void finish() throws IOException {
        writer.endWriteSequence();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        out.close();
    }
}
