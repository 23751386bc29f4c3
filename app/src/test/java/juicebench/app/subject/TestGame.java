package juicebench.app.subject;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.FileUtils;

/** A small Godot project of our own, with a sheet of eight frames that all differ. */
public final class TestGame {
    public static final int CELL = 16;

    private TestGame() {}

    public static Path copyTo(Path folder) throws IOException {
        FileUtils.copyDirectory(new File("src/test/resources/subjects"), folder.toFile());
        Files.write(folder.resolve("sheet.png"), PictureFiles.encodePng(sheet()));
        Files.write(
                folder.resolve("odd.png"),
                PictureFiles.encodePng(sheet().enlarged(3).cropped(0, 0, 183, 75)));
        Files.write(folder.resolve("large.png"), PictureFiles.encodePng(sheet().enlarged(2)));
        return folder;
    }

    /** Each frame is a block in its own colour, with a white corner and a clear edge. */
    public static Bitmap sheet() {
        return Bitmap.of(4 * CELL, 2 * CELL, (x, y) -> {
            int across = x % CELL;
            int down = y % CELL;
            return Math.min(across, down) < 2 || Math.max(across, down) > 13
                    ? 0
                    : across < 6 && down < 8 ? 0xffffffff : colourOf(x / CELL + 4 * (y / CELL));
        });
    }

    public static int colourOf(int frame) {
        return 0xff303030 | ((frame & 1) * 0xc00000) | ((frame & 2) * 0x6000) | ((frame & 4) * 0x30);
    }
}
