package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.lwjgl.opengl.GL33C;

/** A real context, and pictures that stand in for a user's files. */
public final class SceneFixture implements AutoCloseable {
    private final GlContext context = GlContext.open();
    private final Canvas canvas = new Canvas();
    private final Map<Path, Sprite> files = new HashMap<>();
    private final Assets assets = new Assets(file -> Optional.ofNullable(files.get(file)));

    public static Scene scene(String id) {
        return Catalogue.find(id).orElseThrow();
    }

    /** The scene's defaults, then each KEY=VALUE. */
    public static Document document(String id, String... assignments) {
        Document document = Document.defaults(scene(id)).withTakeSetup();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            try {
                document = document.read(document.param(parts[0]).orElseThrow(), parts[1], Path.of(""));
            } catch (BadValueException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return Adaptation.honouring(
                Stream.of(assignments).map(each -> each.split("=", 2)[0]).collect(Collectors.toSet()), document);
    }

    /** Returns a path that shows {@code picture}. */
    public String file(Bitmap picture) {
        Art.Own art = new Art.Own(Path.of("picture-" + files.size() + ".png"));
        files.put(art.path(), Sprite.of(picture));
        return art.path().toString();
    }

    public void load(Path file) throws IOException {
        files.put(file, SpriteFiles.read(file));
    }

    public Assets assets() {
        return assets;
    }

    public Playhead at(Document document, int tick) {
        Playhead playhead = new Playhead(document, assets);
        playhead.seek(tick);
        return playhead;
    }

    public Bitmap draw(Playhead playhead) {
        return playhead.draw(canvas).toBitmap();
    }

    public Bitmap draw(Document document, int tick) {
        return draw(at(document, tick));
    }

    /** Without backdrop, shadows and labels. */
    public Bitmap drawSubject(Document document, int tick) {
        try (Canvas subjectOnly = new Canvas(Set.of(Layer.SUBJECT))) {
            return at(document, tick).draw(subjectOnly).toBitmap();
        }
    }

    /** The probes and the pixels, for comparing two runs. */
    public List<Object> state(Playhead playhead) {
        return List.of(playhead.probes(), draw(playhead).pixels());
    }

    public static long count(Bitmap frame, BiPredicate<Integer, Integer> test) {
        return IntStream.range(0, frame.width() * frame.height())
                .filter(i -> test.test(i % frame.width(), i / frame.width()))
                .count();
    }

    public static Set<Integer> colours(Bitmap frame) {
        return IntStream.range(0, frame.width() * frame.height())
                .mapToObj(frame.pixels()::get)
                .collect(Collectors.toSet());
    }

    /** How many pixels differ by more than {@code levels} in some channel. */
    public static long differing(Bitmap one, Bitmap other, int levels) {
        return count(
                one,
                (x, y) -> IntStream.of(0, 8, 16, 24)
                        .anyMatch(shift ->
                                Math.abs(((one.pixel(x, y) >> shift) & 0xff) - ((other.pixel(x, y) >> shift) & 0xff))
                                        > levels));
    }

    /** The box around the pixels of a colour. */
    public static Box boundsOf(Bitmap frame, int colour) {
        int[] found = IntStream.range(0, frame.width() * frame.height())
                .filter(i -> frame.pixel(i % frame.width(), i / frame.width()) == colour)
                .toArray();
        assertThat(found).as("pixels of colour %08x", colour).isNotEmpty();
        IntSummaryStatistics across =
                Arrays.stream(found).map(i -> i % frame.width()).summaryStatistics();
        IntSummaryStatistics down =
                Arrays.stream(found).map(i -> i / frame.width()).summaryStatistics();
        return new Box(
                across.getMin(),
                down.getMin(),
                across.getMax() - across.getMin() + 1,
                down.getMax() - down.getMin() + 1);
    }

    @Override
    public void close() {
        canvas.close();
        context.close();
    }

    public static long liveGlObjects() {
        List<IntPredicate> kinds = List.of(
                GL33C::glIsTexture,
                GL33C::glIsFramebuffer,
                GL33C::glIsRenderbuffer,
                GL33C::glIsBuffer,
                GL33C::glIsProgram,
                GL33C::glIsShader,
                GL33C::glIsVertexArray);
        return kinds.stream()
                .mapToLong(kind -> IntStream.range(1, 2000).filter(kind).count())
                .sum();
    }
}
