package juicebench.app.ui.sidebar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;

/** Run with -Dgolden.update=true to draw the thumbnails anew. */
class SceneThumbnailsTest {
    private static final Path FOLDER = Path.of("src/main/resources/juicebench/app/ui/sidebar");

    @Test
    void eachShowsItsSceneAsItNowOpens() throws IOException {
        for (Scene scene : Catalogue.SCENES) {
            Bitmap drawn = SceneThumbnails.draw(scene);
            Path file = FOLDER.resolve(SceneThumbnails.fileName(scene));
            if (Boolean.getBoolean("golden.update")) {
                Files.write(file, PictureFiles.encodePng(drawn));
            }
            Bitmap stored = PictureFiles.read(file);
            int pixels = drawn.width() * drawn.height();

            assertThat(stored.pixels().remaining()).as(scene.id()).isEqualTo(pixels);
            // Drivers differ a little at edges.
            assertThat(IntStream.range(0, pixels)
                            .filter(i -> Fixtures.distance(
                                            drawn.pixels().get(i),
                                            stored.pixels().get(i))
                                    > 16)
                            .count())
                    .as(scene.id())
                    .isLessThan(pixels / 100);
        }
    }
}
