package juicebench.app.ui.widget;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import juicebench.shaders.picture.Bitmap;

/** Our pictures and colours as JavaFX's. */
public final class Images {
    private Images() {}

    public static Image of(Bitmap bitmap) {
        WritableImage image = new WritableImage(bitmap.width(), bitmap.height());
        fill(image, bitmap);
        return image;
    }

    /** Both have the same size. */
    public static void fill(WritableImage image, Bitmap bitmap) {
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        bitmap.width(),
                        bitmap.height(),
                        PixelFormat.getIntArgbInstance(),
                        bitmap.pixels(),
                        bitmap.width());
    }

    public static Color colour(int argb) {
        return Color.rgb((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff, (argb >>> 24) / 255.0);
    }

    public static int argb(Color colour) {
        int argb = 0;
        for (double channel :
                new double[] {colour.getOpacity(), colour.getRed(), colour.getGreen(), colour.getBlue()}) {
            argb = (argb << 8) | (int) Math.round(255 * channel);
        }
        return argb;
    }
}
