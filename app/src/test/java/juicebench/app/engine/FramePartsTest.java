package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;

/** A part of any scene's frame has what the whole frame has there. */
class FramePartsTest {
    private static final Box PART = new Box(0, 0, 51, 27);
    private static final Bitmap OUTSIZE_DISC = Bitmap.of(
            2300,
            2300,
            (x, y) -> (x - 1150) * (x - 1150) + (y - 1150) * (y - 1150) < 1100 * 1100
                    ? 0xff000000 | ((x / 10) << 16) | (y / 10)
                    : 0);

    @ParameterizedTest
    @CsvSource({
        "noodlebonk, '', 90, 3", "leaf-sway, '', 30, 1", "flying-leaves, amount=3000, 60, 1", "squirmer, '', 90, 3",
        "screen-shake, view=split, 40, 3", "screen-shake, view=path, 40, 1", "stack, '', 38, 1", "particles, '', 40, 1",
        "particles, amount=6000, 40, 3"
    })
    void partsMatchTheWhole(String id, String setting, int tick, int shrink) throws BadValueException {
        GlContext context = GlContext.open();
        try (context;
                Canvas canvas = new Canvas();
                Playhead playhead = new Playhead(documentOf(id, setting), Fixtures.builtInArt())) {
            playhead.seek(tick);
            Bitmap whole = Detail.whole(shrink).draw(playhead, canvas).toBitmap();
            Box middle = PART.moved(
                    Math.floor(whole.width() / 2.0) - PART.width(), Math.floor(whole.height() / 2.0) - PART.height());
            Bitmap part = new Detail(shrink, Optional.of(middle))
                    .draw(playhead, canvas)
                    .toBitmap();

            assertThat(canvas.needsWholeFrame()).isFalse();
            assertThat(unlike(part, whole, middle)).isLessThan(0.01);
            assertThat(unlike(part, whole, middle.moved(9, 9)))
                    .as("a part in the wrong place")
                    .isGreaterThan(0.03);
        }
    }

    @Test
    void aFrameIn3dCannotBeDrawnInParts() throws BadValueException {
        GlContext context = GlContext.open();
        try (context;
                Canvas canvas = new Canvas();
                Playhead playhead = new Playhead(documentOf("rigid-player", ""), Fixtures.builtInArt())) {
            playhead.drawPart(canvas, PART);

            assertThat(canvas.needsWholeFrame()).isTrue();
        }
    }

    @Test
    void theViewOfAnOutsizeStackHasTheGhostsAndTheLoupeOfItsWholeFrame() throws BadValueException {
        Document document = documentOf("stack", "subject=disc.png");
        Sprite disc = Sprite.of(OUTSIZE_DISC);
        GlContext context = GlContext.open();
        try (context;
                Scaler scaler = new Scaler();
                PlayheadRenderer renderer = new PlayheadRenderer();
                Playhead playhead = new Playhead(document, new Assets(file -> Optional.of(disc)))) {
            renderer.showGhosts(true);
            for (; playhead.tick() < 50; playhead.step()) {
                renderer.ghosts().orElseThrow().watch(playhead, 50);
            }
            Vec size = playhead.size();
            // Across the disc's left edge, which the hit has moved.
            Box inView = new Box(size.x() / 2 - 1400, size.y() / 2, 800, 100);
            Box share = Transform.scaling(1 / size.x(), 1 / size.y()).around(inView);
            ViewRequest request = new ViewRequest(
                    800, 100, List.of(share), List.of(0), false, true, false, Optional.of(new Vec(2000, 900)));
            IntBuffer pixels = BufferUtils.createIntBuffer(800 * 100);
            ViewReader.Seen seen = new ViewReader(renderer, playhead, request, share, scaler).readInto(pixels);
            Bitmap shown = Bitmap.of(800, 100, (x, y) -> pixels.get(800 * y + x));

            assertThat(Canvas.isOutsize(size)).isTrue();
            assertThat(renderer.needsWholeFrame()).isFalse();
            assertThat(unlike(shown, seen.wholeFrame().get(), inView)).isLessThan(0.01);
            Bitmap plain = renderer.draw(playhead, Detail.whole(1)).plain().toBitmap();
            assertThat(unlike(shown, plain, inView)).as("the ghosts").isGreaterThan(0.03);
            assertThat(seen.underLoupe()).hasValue(plain.pixel(2000, 900));
        }
    }

    /** The share of its pixels that differ by more than rounding. An edge may fall on either side of a pixel's middle. */
    private static double unlike(Bitmap part, Bitmap whole, Box place) {
        return IntStream.range(0, part.width() * part.height())
                .map(i -> Fixtures.distance(
                        part.pixel(i % part.width(), i / part.width()),
                        whole.pixel((int) place.x() + i % part.width(), (int) place.y() + i / part.width())))
                .map(distance -> distance > 2 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static Document documentOf(String id, String setting) throws BadValueException {
        Document document = Document.defaults(Catalogue.find(id).orElseThrow());
        String[] words = setting.split("=", -1);
        return setting.isEmpty()
                ? document
                : document.read(document.param(words[0]).orElseThrow(), words[1], Path.of(""));
    }
}
