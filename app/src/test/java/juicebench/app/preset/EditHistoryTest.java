package juicebench.app.preset;

import static juicebench.app.Fixtures.DISTORTION;
import static juicebench.app.Fixtures.LEAF_SWAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.app.Fixtures;
import juicebench.app.store.Home;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.param.BadValueException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditHistoryTest {
    private final List<String> warnings = new ArrayList<>();
    private Home home;
    private Path file;
    private EditHistory history;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        home = new Home(Fixtures.awkwardFolder(temporary));
        file = home.presets("leaf-sway").resolve("Mine.json");
        history = new EditHistory(Draft.opening(LEAF_SWAY), home, () -> {});
    }

    @Test
    void eachGestureIsOneStep() throws IOException {
        for (double start : List.of(0.2, 0.3)) {
            history.setGesture(true);
            edit(start);
            edit(start + 0.01);
            history.setGesture(false);
        }
        history.undo();
        assertThat(distortion()).isCloseTo(0.21, within(1e-9));
        history.undo();
        assertThat(history.canUndo()).isFalse();
        history.redo();
        edit(0.4);
        assertThat(history.canRedo()).isFalse();
    }

    @Test
    void stepsOutliveASaveOfTheSceneWithoutKeepingItsOldReading() throws Exception {
        Path game = Files.createDirectories(home.folder()).resolve("hero.tscn");
        String text = "[gd_scene format=3]\n[node name=\"Hero\" type=\"Sprite2D\"]\nz_index = %d\n";
        HasContents scene = (HasContents) Catalogue.open(Files.writeString(game, text.formatted(1)));
        history = new EditHistory(Draft.opening(scene), home, () -> {});
        WeakReference<Contents> old =
                new WeakReference<>(history.current().contents().orElseThrow());
        set("rotation", 20);
        set("rotation", 30);
        history.revert();

        Files.writeString(game, text.formatted(2));
        history.useContents(scene.read(history.current(), unused -> {}));
        history.revert();
        // A few recent documents are remembered elsewhere.
        for (int other = 0; other < 10; other++) {
            assertThat(history.current().withSeed(other).param("rotation")).isPresent();
        }
        Fixtures.eventually(() -> {
            System.gc();
            assertThat(old.get()).isNull();
        });

        List<List<Double>> undone = new ArrayList<>();
        while (history.canUndo()) {
            history.undo();
            undone.add(List.of(number("rotation"), number("z_index")));
        }
        assertThat(undone).endsWith(List.of(30.0, 2.0), List.of(20.0, 2.0), List.of(0.0, 2.0));
    }

    private void set(String key, double value) throws BadValueException {
        Document now = history.current();
        history.edit(key, now.read(now.param(key).orElseThrow(), value, Path.of("")));
    }

    private double number(String key) {
        return ((Number) history.current().get(history.current().param(key).orElseThrow())).doubleValue();
    }

    @Test
    void undoingAnEditAfterASaveStaysOnTheSavedPreset() throws IOException {
        edit(0.2);
        history.saveTo(file);
        assertThat(history.draft().isEdited()).isFalse();

        history.undo();
        assertThat(history.draft().source().name()).isEqualTo("Mine");
        assertThat(history.draft().isEdited()).isTrue();
    }

    @Test
    void revertingAndDeletingCanBeUndone() throws IOException {
        history.saveTo(file);
        byte[] saved = Files.readAllBytes(file);
        edit(0.2);
        history.revert();
        history.undo();
        history.delete(Draft.opening(LEAF_SWAY));
        assertThat(file).doesNotExist();

        history.undo();
        assertThat(file).hasBinaryContent(saved);
        assertThat(distortion()).isEqualTo(0.2);
        history.redo();
        assertThat(file).doesNotExist();
    }

    @Test
    void undoingADeleteNeverOverwritesANewPresetOfThatName() throws IOException {
        history.saveTo(file);
        history.delete(Draft.opening(LEAF_SWAY));
        Files.writeString(file, "new");

        assertThatThrownBy(history::undo).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("new");
    }

    @Test
    void aFailedSaveKeepsTheEditsUnsaved() throws IOException {
        edit(0.2);
        Path blocked = Files.writeString(home.folder().resolve("a file"), "").resolve("Mine.json");

        assertThatThrownBy(() -> history.saveTo(blocked)).hasMessageContaining("could not be written");
        assertThat(history.draft().isEdited()).isTrue();
    }

    @Test
    void editsReachTheDiskWithoutACleanExit() throws IOException {
        history.saveTo(file);
        edit(0.2);
        new DraftStore(home, warnings::add).keep(history.draft());

        Fixtures.eventually(() ->
                assertThat(new DraftStore(home, warnings::add).load(LEAF_SWAY)).isEqualTo(history.draft()));
        assertThat(warnings).isEmpty();
    }

    @Test
    void anUneditedDraftFollowsAPresetThatChangedOutside() throws IOException {
        history.saveTo(file);
        try (DraftStore store = new DraftStore(home, warnings::add)) {
            store.keep(history.draft());
        }
        PresetFiles.write(history.current().with(DISTORTION, 0.33), file);

        assertThat(history.draft().isChangedOutside()).isTrue();
        assertThat(new DraftStore(home, warnings::add).load(LEAF_SWAY).current().get(DISTORTION))
                .isEqualTo(0.33);
    }

    @Test
    void aBrokenDraftIsSetAsideAndReported() throws IOException {
        SafeFiles.write(home.draft("leaf-sway"), out -> out.write('{'));

        assertThat(new DraftStore(home, warnings::add).load(LEAF_SWAY)).isEqualTo(Draft.opening(LEAF_SWAY));
        assertThat(warnings).singleElement().asString().contains("could not be restored");
        assertThat(home.draft("leaf-sway").resolveSibling("leaf-sway.json.broken"))
                .hasContent("{");
    }

    private void edit(double distortion) {
        history.edit("distortion", history.current().with(DISTORTION, distortion));
    }

    private double distortion() {
        return history.current().get(DISTORTION);
    }
}
