package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import juicebench.app.Fixtures;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LivePicturesTest {
    @Test
    void aLargePictureLeavesMemoryAndASmallOneStays(@TempDir Path folder) throws Exception {
        Path small = Fixtures.picture(folder.resolve("small.png"), 0xff102030);
        Path large = Files.write(
                folder.resolve("large.png"),
                PictureFiles.encodePng(Bitmap.solid(0xff102030).enlarged(4097)));
        try (LivePictures pictures = new LivePictures((file, reloaded) -> {})) {
            pictures.watch(Set.of(small, large));
            Bitmap sheet = pictures.current(large).first();

            Fixtures.eventually(() -> assertThat(sheet.isPacked()).isTrue());
            assertThat(sheet.pixel(4096, 4096)).isEqualTo(0xff102030);
            assertThat(pictures.current(small).first().isPacked()).isFalse();
        }
    }
}
