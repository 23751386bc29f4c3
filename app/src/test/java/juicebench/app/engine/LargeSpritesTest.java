package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.SpriteScene;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sprite is held once, and drawn in parts with the pixels that its whole frame has. */
class LargeSpritesTest {
    private static final int SIDE = 150;

    private final Random random = new Random(1);
    private final Bitmap picture = Bitmap.of(SIDE, SIDE, (x, y) -> random.nextInt() | 0xff000000);

    @ParameterizedTest
    @CsvSource({"#00000000, '0,0'", "#00000000, '171,301'", "#33669980, '41,131'", "#336699, '200,129'"})
    void bandsMakeUpTheWholeFrame(String background, String size) throws BadValueException, BadInputException {
        Document document = with(with(sprite(), "background", background), "size", size);
        Assets assets = assetsOf(Bitmap.of(SIDE, SIDE, (x, y) -> random.nextInt()));
        try (StillRenderer stills = new StillRenderer();
                Canvas canvas = new Canvas();
                Playhead playhead = new Playhead(document, assets)) {
            Bitmap whole = stills.render(document, 0, assets);
            canvas.watchEveryPixel();
            List<Bitmap> bands = new ArrayList<>();
            for (int top = 0; top < whole.height(); top += 64) {
                Box band = new Box(0, top, whole.width(), Math.min(64, whole.height() - top));
                bands.add(playhead.drawPart(canvas, band).toBitmap());
            }

            assertThat(bands).hasSizeGreaterThan(2);
            assertThat(Bitmap.tiled(bands, 1).pixels()).isEqualTo(whole.pixels());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 150", "0, 0, 30", "120, 120, 30", "51, 78, 30", "70, 33, 10", "60, 30, 90"})
    void theWindowGetsWhatIsInViewAndACaptureAllOfIt(int left, int top, int side) {
        Box share = new Box(left, top, side, side).times(1.0 / SIDE);
        ViewRequest request =
                new ViewRequest(30, 30, List.of(share), List.of(0), false, false, false, Optional.of(new Vec(77, 140)));
        GlContext context = GlContext.open();
        try (context;
                Scaler scaler = new Scaler();
                OpenScene scene = new OpenScene(new Lineup(sprite(), 0, List.of()), assetsOf(picture))) {
            LiveFrame.Picture shown =
                    scene.draw(request, scaler, new FrameSlot()).pictures().get(0);

            assertThat(shown.pixels())
                    .isEqualTo(Bitmap.of(
                                    30,
                                    30,
                                    (x, y) -> picture.pixel(
                                            left + (2 * x + 1) * side / 60, top + (2 * y + 1) * side / 60))
                            .pixels());
            assertThat(shown.colour()).hasValue(picture.pixel(77, 140));
            assertThat(scene.stills(List.of(0)).get(0).pixels()).isEqualTo(picture.pixels());
        }
    }

    @Test
    void readersShareAPictureUntilItsBytesOrItsImportChange(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.png"), PictureFiles.encodePng(Bitmap.solid(0x80ff0000)));
        List<Bitmap> held = new ArrayList<>(List.of(SpriteFiles.read(file).first()));
        assertThat(SpriteFiles.read(file).first()).isSameAs(held.get(0));

        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.write(file, PictureFiles.encodePng(Bitmap.solid(0x800000ff))), time);
        held.add(SpriteFiles.read(file).first());
        Files.writeString(folder.resolve("a.png.import"), "[params]\nprocess/premult_alpha=true\n");
        held.add(SpriteFiles.read(file).first());

        assertThat(held).map(each -> each.pixel(0, 0)).containsExactly(0x80ff0000, 0x800000ff, 0x80000080);
    }

    private static Document sprite() {
        return Document.defaults(new SpriteScene(Path.of("large.png")));
    }

    private static Document with(Document document, String setting, String value) throws BadValueException {
        return document.read(document.param("stage." + setting).orElseThrow(), value, Path.of(""));
    }

    private static Assets assetsOf(Bitmap picture) {
        Sprite sprite = Sprite.of(picture);
        return new Assets(file -> Optional.of(sprite));
    }
}
