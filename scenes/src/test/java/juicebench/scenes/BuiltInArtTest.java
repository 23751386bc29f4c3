package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Map;
import juicebench.art.DrawArt;
import juicebench.shaders.Resources;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;

class BuiltInArtTest {
    @Test
    void theShippedArtIsWhatItsGeneratorDraws() throws IOException {
        Map<String, BufferedImage> drawn = DrawArt.all();
        assertThat(drawn).isNotEmpty();
        for (Map.Entry<String, BufferedImage> entry : drawn.entrySet()) {
            BufferedImage image = entry.getValue();
            Bitmap shipped = PictureFiles.decode(Resources.bytes(Catalogue.class, entry.getKey()));
            assertThat(shipped.pixels())
                    .as(entry.getKey())
                    .isEqualTo(Bitmap.of(image.getWidth(), image.getHeight(), image::getRGB)
                            .pixels());
        }
    }
}
