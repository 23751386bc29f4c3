package juicebench.app.export.picture;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

/** Each frame has its own palette. An opaque GIF stores only what has changed. */
public final class GifWriter implements FrameWriter {
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final Clip clip;
    private final boolean transparent;
    private Bitmap last = Bitmap.EMPTY;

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
        boolean whole = index == 0 || transparent;
        Extent part = whole ? Extent.ofAll(frame) : Extent.ofChange(last, frame);
        BufferedImage image = indexed(
                whole
                        ? frame
                        : Optional.of(changesOf(frame, part))
                                .filter(changes ->
                                        GifColours.distinct(changes.pixels()).size() <= GifColours.MOST)
                                .orElseGet(() -> part.of(frame)));
        writer.writeToSequence(new IIOImage(image, null, describe(image, index, part)), null);
        out.flush();
        last = frame;
    }

    /** Clear where the last frame has the same. */
    private Bitmap changesOf(Bitmap frame, Extent part) {
        return Bitmap.of(part.width(), part.height(), (x, y) -> {
            int now = frame.pixel(part.left() + x, part.top() + y);
            return now == last.pixel(part.left() + x, part.top() + y) ? 0 : now;
        });
    }

    private BufferedImage indexed(Bitmap picture) {
        Set<Integer> colours = new LinkedHashSet<>(transparent ? List.of(0) : List.of());
        colours.addAll(GifColours.distinct(picture.pixels()));
        int[] table = Arrays.copyOf(colours.stream().mapToInt(Integer::intValue).toArray(), GifColours.MOST);
        Map<Integer, Byte> places = new HashMap<>();
        colours.forEach(colour -> places.put(colour, (byte) places.size()));
        IndexColorModel model = new IndexColorModel(
                8, table.length, table, 0, false, List.copyOf(colours).indexOf(0), DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        IntBuffer pixels = picture.pixels();
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i > 0 && pixels.get(i) == pixels.get(i - 1)
                    ? indices[i - 1]
                    : requireNonNull(places.get(pixels.get(i)));
        }
        return image;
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
