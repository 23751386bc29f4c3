package juicebench.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every kind of document, a user's sprite and a user's Godot scene among them. */
@ParameterizedClass
@MethodSource("documents")
class DocumentContractTest {
    private static final int TICK = 131;
    private static final int LATER_TICK = 3 * TICK;

    private final SceneFixture fixture = new SceneFixture();
    private final Scene scene;
    private final Document defaults;

    DocumentContractTest(Document defaults) {
        this.defaults = defaults;
        scene = defaults.scene();
    }

    static Stream<Named<Document>> documents() throws IOException, ReflectiveOperationException, BadInputException {
        return Stream.concat(
                SceneContractTest.documents(),
                Stream.of("blink.tres", "every-node.tscn").map(name -> {
                    Scene own = Catalogue.ofFile(Path.of("src/test/resources", name));
                    PresetReading opening =
                            PresetFormat.of(own).factory(own.presets().get(0));
                    assertThat(opening.remarks()).isEmpty();
                    return Named.of(own.id(), opening.document());
                }));
    }

    @BeforeEach
    void loadPictures() throws IOException {
        for (Path file : scene.pictureFiles(defaults).keySet()) {
            fixture.load(file);
        }
    }

    @AfterEach
    void close() {
        assertThat(glGetError()).isZero();
        fixture.close();
    }

    @Test
    void seekingEqualsPlayingStraightThrough() {
        for (Document document : takes()) {
            Playhead played = fixture.at(document, 0);
            for (int i = 0; i < TICK; i++) {
                played.play(Input.NONE);
            }
            Playhead sought = fixture.at(document, LATER_TICK);
            sought.seek(TICK);

            assertThat(fixture.state(sought)).isEqualTo(fixture.state(played));
        }
    }

    @Test
    void aPresetGivesBackTheVerySameDocument() throws BadInputException {
        Random random = new Random(3);
        for (int round = 0; round < 5; round++) {
            Document tuned = AnyValues.of(defaults, random).withSeed(random.nextInt());
            PresetReading read = PresetReader.read(
                    new JsonFile("preset", PresetWriter.valuesText(tuned).getBytes(UTF_8)), Path.of(""), scene);
            assertThat(read.remarks()).isEmpty();
            assertThat(read.document()).isEqualTo(tuned);
        }
    }

    @Test
    void itMovesAndDrawingLeavesNoGlObjectBehind() {
        long before = SceneFixture.liveGlObjects();
        try (Canvas canvas = new Canvas();
                Playhead playhead = fixture.at(defaults, 0)) {
            IntBuffer first = playhead.draw(canvas).toBitmap().pixels();
            playhead.seek(TICK);
            assertThat(playhead.draw(canvas).toBitmap().pixels()).isNotEqualTo(first);
        }
        assertThat(SceneFixture.liveGlObjects()).isEqualTo(before);
    }

    private List<Document> takes() {
        return SceneContractTest.takesOf(defaults);
    }
}
