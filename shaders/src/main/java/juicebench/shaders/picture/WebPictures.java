package juicebench.shaders.picture;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.luciad.imageio.webp.WebPImageReaderSpi;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes WebP and draws SVG, with libraries that work on Java's own pictures. */
final class WebPictures {
    // Godot draws no text in an SVG.
    private static final LoaderContext SELF_CONTAINED = LoaderContext.builder()
            .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
            .preProcessor(WebPictures::hideText)
            .build();
    // It would print what the exception says as well. A logger that nothing holds forgets its level.
    private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        // Otherwise AWT asks for the display, and on macOS for the thread that JavaFX holds.
        System.setProperty("java.awt.headless", "true");
        SVG_LOG.setLevel(Level.OFF);
    }

    private WebPictures() {}

    static Bitmap webp(byte[] file) throws PictureException {
        ImageReader reader = new WebPImageReaderSpi().createReaderInstance("webp");
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            if (file.length - 8
                    < ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(4)) {
                throw PictureStructure.cutShort();
            }
            reader.setInput(in);
            PictureStructure.checkSize(reader.getWidth(0), reader.getHeight(0));
            return bitmap(reader.read(0));
        } catch (PictureException named) {
            throw named;
        } catch (IOException | RuntimeException e) {
            throw new PictureException("is a damaged WebP picture; save it again");
        } finally {
            reader.dispose();
        }
    }

    static Bitmap svg(byte[] file, double scale) throws PictureException {
        try {
            SVGDocument drawing = new SVGLoader().load(new ByteArrayInputStream(file), null, SELF_CONTAINED);
            if (drawing == null) {
                throw new PictureException("is not a well-formed SVG picture; save it again");
            }
            long width = Math.max(1, Math.round(drawing.size().width * scale));
            long height = Math.max(1, Math.round(drawing.size().height * scale));
            PictureStructure.checkSize(width, height);
            BufferedImage image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_ARGB);
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            pen.scale((double) width / drawing.size().width, (double) height / drawing.size().height);
            drawing.render(null, pen);
            pen.dispose();
            return bitmap(image);
        } catch (RuntimeException | StackOverflowError e) {
            throw new PictureException("is an SVG picture that cannot be drawn; export it as a PNG");
        }
    }

    private static void hideText(DomElement element) {
        if (element.tagName().equals("text")) {
            element.setAttribute("display", "none");
            element.setAttribute("style", "display:none");
        }
        element.children().forEach(WebPictures::hideText);
    }

    /** From the stored numbers, since Godot applies no colour profile. */
    private static Bitmap bitmap(BufferedImage image) {
        Raster samples = image.getRaster();
        int[] rgba = {0, 0, 0, 255};
        return Bitmap.decoded(image.getWidth(), image.getHeight(), (x, y) -> {
            samples.getPixel(x, y, rgba);
            return (rgba[3] << 24) | (rgba[0] << 16) | (rgba[1] << 8) | rgba[2];
        });
    }
}
