package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.app.preset.PresetRef;
import juicebench.app.subject.TestEmitters;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.particles.play.TurbulenceCache;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Trace;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.egl.EGL10;

/** The engine on its own thread and real OpenGL, with no window. */
class LiveEngineTest implements Engine.Listener {
    private final Engine engine = new Engine(file -> Optional.empty(), this);
    private final List<Double> progress = new CopyOnWriteArrayList<>();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private final AtomicBoolean dropContext = new AtomicBoolean();
    private final AtomicInteger contexts = new AtomicInteger();
    private volatile LiveFrame newest;
    private volatile boolean late;

    @BeforeEach
    void start() {
        engine.start();
        engine.setPlaying(false);
    }

    @AfterEach
    void stop() {
        engine.close();
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("juicebench.scenes.Catalogue#ids")
    void aScrubbedFrameEqualsThePlayedOneAndEachSideItsOwnRender(String id) {
        Scene scene = Catalogue.find(id).orElseThrow();
        Document b = Document.defaults(scene).withTakeSetup();
        Document a = b.withPartsOf(new PresetRef.Factory(
                        scene,
                        scene.presets().stream()
                                .filter(name -> !name.equals("Original"))
                                .reduce((earlier, later) -> later)
                                .orElseThrow())
                .read()
                .document());
        engine.show(new Lineup(b, 0, List.of(a)));
        look(false, false, 1, 0);
        engine.setSpeed(4);
        playWith(Input.Key.ACTION, 40);
        List<IntBuffer> played = stills();
        LiveFrame then = newest;

        engine.seek(then.tick() + 100);
        assertThat(stills()).isNotEqualTo(played);
        engine.seek(then.tick());
        assertThat(stills()).isEqualTo(played);
        assertThat(newest.probes()).isEqualTo(then.probes());
        assertThat(played)
                .doesNotHaveDuplicates()
                .containsExactly(
                        Fixtures.exactly(then.document().withPartsOf(a), then.tick())
                                .pixels(),
                        Fixtures.exactly(then.document(), then.tick()).pixels());
    }

    @Test
    void aHeavySeekReportsProgressAndTheNextOneCancelsIt() {
        Scene scene = Catalogue.find("squirmer").orElseThrow();
        Document heavy = Document.defaults(scene)
                .withTakeSetup()
                .with((CountParam) Document.defaults(scene).param("segments").orElseThrow(), 10_000);
        engine.show(new Lineup(heavy, 0, Collections.nCopies(8, heavy)));
        look(false, false, 0);
        engine.seek(Recording.LIMIT);
        Fixtures.eventually(() -> assertThat(progress).hasSizeGreaterThan(2));
        // The start takes no steps, so all the progress that is reported is the first seek's.
        engine.seek(0);
        stills();

        assertThat(progress).isSorted().endsWith(1.0);
        assertThat(progress.get(progress.size() - 2))
                .as("how far the first seek got")
                .isLessThan(0.9);
        engine.seek(3);
        assertThat(stills()).containsExactly(Fixtures.exactly(heavy, 3).pixels());
    }

    /** Left alone, each would take the engine far longer than a test waits. */
    @ParameterizedTest
    @CsvSource({
        "flying-leaves, amount=100000 scale=1000",
        "particles, amount=100000 scale_amount_min=1000 scale_amount_max=1000",
        "particles, amount=50000 fixed_fps=1000 lifetime=60"
    })
    void aSlowFrameIsReportedAndGivenUpForAnUndoWhoseFrameIsExact(String id, String values) throws Exception {
        Document light = Document.defaults(Catalogue.find(id).orElseThrow());
        Document heavy = light;
        for (String value : values.split(" ", -1)) {
            String[] halves = value.split("=", -1);
            heavy = heavy.read(light.param(halves[0]).orElseThrow(), halves[1], Path.of(""));
        }
        look(false, false, 0);
        engine.show(new Lineup(light, 0, List.of()));
        engine.seek(1200);
        stills();
        engine.show(new Lineup(heavy, 0, List.of()));
        Fixtures.eventually(() -> assertThat(late).isTrue());

        engine.show(new Lineup(light, 0, List.of()));

        assertThat(engine.answersWithin(5000)).isTrue();
        assertThat(stills()).containsExactly(Fixtures.exactly(light, 1200).pixels());
        Fixtures.eventually(() -> assertThat(late).isFalse());
    }

    @Test
    void aFirstSeekFindsItsTurbulenceWorkedOut(@TempDir Path game) throws Exception {
        TestEmitters.addFeatures(TestEmitters.copyTo(game));
        Scene scene = Catalogue.open(game.resolve("turbulence_gpu.tscn"));
        Document document =
                new PresetRef.Factory(scene, "Original").read().document().withSeed(8128);
        // Another seed takes as many steps, on other paths.
        long before = TurbulenceCache.misses();
        Trace.of(document.withSeed(496), Fixtures.builtInArt(), 600, () -> false);
        long steps = TurbulenceCache.misses() - before;
        assertThat(steps).isGreaterThan(5000);

        engine.show(new Lineup(document, 0, List.of()));
        look(false, false, 0);
        Fixtures.eventually(() -> assertThat(TurbulenceCache.misses()).isEqualTo(before + 2 * steps));
        engine.seek(600);
        stills();

        assertThat(newest.probes().get(0).get("particles")).isGreaterThan(20);
        assertThat(TurbulenceCache.misses()).isEqualTo(before + 2 * steps);
    }

    @Test
    void ghostsLieWhereTheSubjectWasHoweverTheTickWasReached() {
        Document document =
                Document.defaults(Catalogue.find("squirmer").orElseThrow()).withTakeSetup();
        engine.show(new Lineup(document, 0, List.of()));
        look(false, true, 0);
        for (int i = 0; i < 100; i++) {
            engine.stepOn();
        }
        IntBuffer stepped = stills().get(0);
        look(false, false, 0);
        engine.seek(200);
        stills();
        engine.seek(100);
        IntBuffer plain = stills().get(0);
        look(false, true, 0);
        assertThat(stills()).containsExactly(stepped);

        Set<Integer> ghosted = where(i -> stepped.get(i) != plain.get(i), plain);
        assertThat(ghosted).allMatch(subjectAt(document, 78, 84, 90, 96, 100)::contains);
        assertThat(ghosted)
                .as("the oldest ghost")
                .anyMatch(Predicate.not(subjectAt(document, 84, 90, 96, 100)::contains));
    }

    @Test
    void ghostsIn3dShowWhatMovedAndLeaveTheYardAloneThoughTheCameraMoves() {
        Document document =
                Document.defaults(Catalogue.find("rigid-player").orElseThrow()).withTakeSetup();
        engine.show(new Lineup(document, 0, List.of()));
        look(false, false, 0);
        engine.seek(126);
        IntBuffer earlier = stills().get(0);
        engine.seek(150);
        IntBuffer plain = stills().get(0);
        look(false, true, 0);
        IntBuffer ghosted = stills().get(0);

        assertThat(shareThatDiffers(earlier, plain)).as("the camera has moved").isGreaterThan(0.1);
        assertThat(shareThatDiffers(ghosted, plain)).isBetween(0.002, 0.04);
    }

    /** By more than mixing a colour with itself can round. */
    private static double shareThatDiffers(IntBuffer one, IntBuffer other) {
        return (double) where(i -> Math.abs(((one.get(i) >> 8) & 0xff) - ((other.get(i) >> 8) & 0xff)) > 4, one)
                        .size()
                / one.capacity();
    }

    @ParameterizedTest
    @CsvSource({"screen-shake, split", "rigid-player, lit", "leaf-sway, noise", "noodlebonk, passes"})
    void aPreviewIsTheFrameWithFewerPixels(String id, String view) {
        Scene scene = Catalogue.find(id).orElseThrow();
        Document document = Document.defaults(scene)
                .withTakeSetup()
                .with((ChoiceParam) Document.defaults(scene).param("view").orElseThrow(), view);
        engine.show(new Lineup(document, 0, List.of()));
        look(true, false, 0);
        Bitmap preview = engine.stills().join().get(0);
        IntBuffer rough = preview.resized(16, 9).pixels();
        IntBuffer exact = Fixtures.exactly(document, 0).resized(16, 9).pixels();

        assertThat(preview.width()).isEqualTo(160);
        assertThat(where(i -> Math.abs(((rough.get(i) >> 8) & 0xff) - ((exact.get(i) >> 8) & 0xff)) > 24, exact))
                .isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLostContextIsOpenedAgainAndShowsTheSameFrame() {
        Document document = Document.defaults(Fixtures.LEAF_SWAY).withTakeSetup();
        engine.show(new Lineup(document, 0, List.of()));
        look(false, false, 0);
        stills();

        dropContext.set(true);
        engine.seek(5);
        Fixtures.eventually(() -> {
            engine.pulse();
            assertThat(dropContext).isFalse();
        });
        engine.seek(9);

        assertThat(stills()).containsExactly(Fixtures.exactly(document, 9).pixels());
        assertThat(contexts).hasValue(2);
    }

    private static Set<Integer> subjectAt(Document document, int... ticks) {
        Set<Integer> covered = new HashSet<>();
        try (GlContext context = GlContext.open();
                Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Playhead playhead = new Playhead(document, Fixtures.builtInArt())) {
            for (int tick : ticks) {
                playhead.seek(tick);
                IntBuffer pixels = playhead.draw(canvas).toBitmap().pixels();
                covered.addAll(where(i -> pixels.get(i) != 0, pixels));
            }
            assertThat(covered).as(context.renderer()).isNotEmpty();
        }
        return covered;
    }

    private static Set<Integer> where(IntPredicate test, IntBuffer pixels) {
        return IntStream.range(0, pixels.capacity()).filter(test).boxed().collect(Collectors.toSet());
    }

    private void playWith(Input.Key key, int leastTicks) {
        engine.setPlaying(true);
        Fixtures.eventually(() -> {
            engine.input().release(key);
            engine.input().press(key);
            engine.pulse();
            assertThat(newest).isNotNull();
            assertThat(newest.tick()).isGreaterThan(leastTicks);
        });
        engine.setPlaying(false);
    }

    private void look(boolean preview, boolean ghosts, Integer... places) {
        engine.look(new ViewRequest(
                160,
                90,
                Collections.nCopies(places.length, new Box(0, 0, 1, 1)),
                List.of(places),
                preview,
                ghosts,
                false,
                Optional.empty()));
    }

    private List<IntBuffer> stills() {
        return engine.stills().join().stream().map(Bitmap::pixels).toList();
    }

    @Override
    public void started(String renderer) {
        contexts.incrementAndGet();
    }

    @Override
    public void frameReady() {
        engine.frames().take(frame -> newest = frame);
        if (newest.tick() == 5 && dropContext.getAndSet(false)) {
            // As after a reset, OpenGL now ignores every call from the engine's thread.
            EGL10.eglMakeCurrent(EGL10.eglGetCurrentDisplay(), 0, 0, 0);
        }
    }

    @Override
    public void seeking(double share) {
        progress.add(share);
    }

    @Override
    public void late(boolean now) {
        late = now;
    }

    @Override
    public void failed(Throwable fault) {
        faults.add(fault);
    }
}
