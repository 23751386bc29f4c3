package juicebench.app.export;

import java.util.List;
import juicebench.shaders.picture.Bitmap;

/** Small frames that play for {@code seconds}, and what the real export would say. */
public record Preview(List<Bitmap> frames, double seconds, String summary, List<String> remarks) {
    static final double MOST_SECONDS = 8;
    static final int MOST_FRAMES = 60;
}
