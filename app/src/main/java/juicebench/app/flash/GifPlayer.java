package juicebench.app.flash;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import juicebench.app.export.clip.Progress;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.NodeList;

/** Plays a GIF as a browser does, for a flash meter. It keeps no frame but the last. */
public final class GifPlayer implements AutoCloseable {
    // Browsers show a frame of under 2 hundredths for 10.
    private static final int SHORTEST_DELAY = 2;
    private static final int USUAL_DELAY = 10;
    private static final int TRAILER = 0x3b;

    /** @param delay in hundredths of a second */
    private record Patch(int left, int top, int width, int height, int delay, String disposal) {}

    private final ImageReader reader =
            ImageIO.getImageReadersByFormatName("gif").next();
    private final ImageInputStream in;
    private final Path file;
    private final List<Patch> patches = new ArrayList<>();
    private int width;
    private int height;
    private boolean loops;

    private GifPlayer(Path file) throws IOException {
        this.file = file;
        in = new FileImageInputStream(file.toFile());
        reader.setInput(in);
    }

    public static GifPlayer open(Path file) throws BadInputException, IOException {
        GifPlayer player = new GifPlayer(file);
        try {
            player.readPatches();
            return player;
        } catch (BadInputException e) {
            player.close();
            throw e;
        }
    }

    /** One round, and if it loops a second more, which holds any flashes across the seam. */
    public double usualSeconds() {
        return patches.stream().mapToLong(Patch::delay).sum() / 100.0 + (loops ? 1 : 0);
    }

    /** Which frame shows at this time, counted from 0. */
    public int frameAt(double seconds) {
        int index = 0;
        for (long left = Math.round(100 * seconds);
                left >= patches.get(index).delay();
                index = (index + 1) % patches.size()) {
            left -= patches.get(index).delay();
        }
        return index;
    }

    public void play(FlashMeter meter, double seconds, Progress progress) throws BadInputException {
        int[] screen = new int[width * height];
        long hundredths = 0;
        for (int shown = 0; hundredths / 100.0 <= seconds && (loops || shown < patches.size()); shown++) {
            progress.reached(seconds == 0 ? 0 : hundredths / 100.0 / seconds);
            int index = shown % patches.size();
            Patch patch = patches.get(index);
            int[] before = index == 0 ? new int[screen.length] : screen;
            int[] frame = before.clone();
            draw(index, frame);
            meter.add(new Bitmap(width, height, frame), hundredths / 100.0);
            screen = switch (patch.disposal()) {
                case "restoreToPrevious" -> before;
                case "restoreToBackgroundColor" -> cleared(frame, patch);
                default -> frame;
            };
            hundredths += patch.delay();
        }
    }

    private void readPatches() throws BadInputException {
        try {
            IIOMetadataNode screen = part(reader.getStreamMetadata(), "LogicalScreenDescriptor");
            width = number(screen, "logicalScreenWidth");
            height = number(screen, "logicalScreenHeight");
            int count = reader.getNumImages(true);
            // The reader counts up to wherever the file stops, and half a strobe might pass.
            in.seek(in.getStreamPosition() - 2);
            if (count == 0 || in.read() != 0 || in.read() != TRAILER) {
                throw damaged();
            }
            for (int index = 0; index < count; index++) {
                IIOMetadata metadata = reader.getImageMetadata(index);
                IIOMetadataNode place = part(metadata, "ImageDescriptor");
                IIOMetadataNode control = part(metadata, "GraphicControlExtension");
                int delay = number(control, "delayTime");
                Patch patch = new Patch(
                        number(place, "imageLeftPosition"),
                        number(place, "imageTopPosition"),
                        number(place, "imageWidth"),
                        number(place, "imageHeight"),
                        delay < SHORTEST_DELAY ? USUAL_DELAY : delay,
                        control.getAttribute("disposalMethod"));
                patches.add(patch);
                width = Math.max(width, patch.left() + patch.width());
                height = Math.max(height, patch.top() + patch.height());
                loops |= namesALoop(metadata);
            }
        } catch (IOException | IndexOutOfBoundsException e) {
            throw damaged();
        }
        FlashMeter.requireCheckable(width, height);
    }

    private static boolean namesALoop(IIOMetadata metadata) {
        NodeList extensions = whole(metadata).getElementsByTagName("ApplicationExtension");
        return IntStream.range(0, extensions.getLength())
                .anyMatch(i -> ((IIOMetadataNode) extensions.item(i))
                        .getAttribute("applicationID")
                        .equals("NETSCAPE"));
    }

    private void draw(int index, int[] frame) throws BadInputException {
        Patch patch = patches.get(index);
        try {
            BufferedImage image = reader.read(index);
            int[] row = new int[patch.width()];
            for (int y = 0; y < patch.height(); y++) {
                image.getRGB(0, y, row.length, 1, row, 0, row.length);
                for (int x = 0, at = (patch.top() + y) * width + patch.left(); x < row.length; x++, at++) {
                    frame[at] = row[x] >>> 24 == 0 ? frame[at] : row[x];
                }
            }
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw damaged();
        }
    }

    private int[] cleared(int[] frame, Patch patch) {
        int[] rest = frame.clone();
        for (int y = patch.top(); y < patch.top() + patch.height(); y++) {
            Arrays.fill(rest, y * width + patch.left(), y * width + patch.left() + patch.width(), 0);
        }
        return rest;
    }

    private BadInputException damaged() {
        return new BadInputException(file + ": is a GIF that is damaged or cut short");
    }

    private static IIOMetadataNode whole(IIOMetadata metadata) {
        return (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    }

    private static IIOMetadataNode part(IIOMetadata metadata, String name) {
        return (IIOMetadataNode) whole(metadata).getElementsByTagName(name).item(0);
    }

    private static int number(IIOMetadataNode node, String name) {
        return NumberUtils.toInt(node.getAttribute(name));
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
    }
}
