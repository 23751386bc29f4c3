package juicebench.app.export.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetPictureWriterTest {
    private static final int SIDE = 200;
    private static final int CELL = SIDE + 2 * SpriteSheetLayout.PADDING;

    @Test
    void eachRowOfFramesIsWrittenOnceItIsWholeWithItsEdgesInThePadding(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<Bitmap> frames = Stream.generate(() -> Bitmap.of(SIDE, SIDE, (x, y) -> random.nextInt()))
                .limit(3)
                .toList();
        Path file = folder.resolve("sheet.png");
        try (SheetPictureWriter writer = new SheetPictureWriter(file, new SpriteSheetLayout(3, 2, SIDE, SIDE))) {
            writer.add(0, frames.get(0));
            writer.add(1, frames.get(1));
            assertThat(Files.size(file)).isGreaterThan(4L * SIDE * SIDE);
            writer.add(2, frames.get(2));
            writer.finish();
        }

        Bitmap expected = Bitmap.of(
                2 * CELL,
                2 * CELL,
                (x, y) -> x >= CELL && y >= CELL
                        ? 0
                        : frames.get(x / CELL + 2 * (y / CELL)).pixel(inFrame(x), inFrame(y)));
        assertThat(PictureFiles.read(file).hasPixelsOf(expected)).isTrue();
    }

    private static int inFrame(int onSheet) {
        return Math.max(0, Math.min(SIDE - 1, onSheet % CELL - SpriteSheetLayout.PADDING));
    }
}
