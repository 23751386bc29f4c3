package juicebench.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.TakeStore;
import juicebench.app.shader.MyFiles;
import juicebench.app.shader.UnsavedCode;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.usershader.ShaderScene;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two copies of the app in one home, and a home that cannot be written for a while. */
class SharedHomeTest {
    private static final Scene SCENE = Fixtures.LEAF_SWAY;
    private static final Draft OPENING = Draft.opening(SCENE);

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Home home;

    @BeforeEach
    void makeHome(@TempDir Path temporary) throws IOException {
        home = new Home(Fixtures.awkwardFolder(temporary).resolve("home"));
    }

    @Test
    void eachCopysSettingsAndShadersJoinTheOthers() throws IOException {
        Settings one = new Settings(home, warnings::add);
        Settings other = new Settings(home, warnings::add);
        List<ShaderScene> shaders = Stream.of("a", "b", "c")
                .map(name -> new ShaderScene(home.shaders().resolve(name + ".gdshader")))
                .toList();

        one.set("theme", "light");
        new MyFiles(home, one).opened(shaders.get(0), true);
        new MyFiles(home, one).opened(shaders.get(1), true);
        one.save();
        other.set("sound", true);
        new MyFiles(home, other).opened(shaders.get(2), true);
        other.save();
        new MyFiles(home, one).remove(shaders.get(0));
        one.save();

        Settings next = new Settings(home, warnings::add);
        assertThat(List.<Object>of(next.text("theme", ""), next.flag("sound", false)))
                .containsExactly("light", true);
        assertThat(new MyFiles(home, next).all()).isEqualTo(shaders.subList(1, 3));
        assertThat(warnings).isEmpty();
    }

    @Property(tries = 15, seed = "1")
    void howeverTwoCopiesTakeTurnsTheLastEditOfEachIsKept(@ForAll long seed) throws Exception {
        Path folder = Files.createTempDirectory("two-copies");
        home = new Home(folder);
        List<DraftStore> copies = List.of(new DraftStore(home, warnings::add), new DraftStore(home, warnings::add));
        awaitTheDisksClock();
        Random random = new Random(seed);
        Map<Integer, Document> last = new HashMap<>();
        for (int turn = 0; turn < 6; turn++) {
            int copy = random.nextInt(2);
            Draft draft = random.nextInt(4) == 0 ? OPENING : withSeed(100 + turn);
            copies.get(copy).keep(draft);
            copies.get(copy).flush();
            last.put(copy, draft.current());
        }

        assertThat(allThatIsKept()).containsAll(last.values());
        FileUtils.deleteDirectory(folder.toFile());
    }

    @Test
    void editsThatOneCopyHasPutByOutliveTheOthersLookAtThatPreset() throws Exception {
        DraftStore one = new DraftStore(home, warnings::add);
        DraftStore other = new DraftStore(home, warnings::add);
        awaitTheDisksClock();

        one.park(withSeed(7));
        other.park(OPENING);

        assertThat(allThatIsKept()).contains(withSeed(7).current());
        assertThat(warnings).singleElement().asString().contains("Another window", "Breeze, from the window of");
    }

    @Test
    void aLaterStartReplacesAnEarlierOnesEditsWithNoFuss() throws Exception {
        for (int seed : new int[] {7, 8}) {
            try (DraftStore drafts = new DraftStore(home, warnings::add)) {
                awaitTheDisksClock();
                drafts.keep(withSeed(seed));
            }
        }

        assertThat(new PresetLibrary(home).list(SCENE)).hasSameSizeAs(SCENE.presets());
        assertThat(warnings).isEmpty();
    }

    @Test
    void codeTypedInTwoCopiesIsKeptFromBoth() throws Exception {
        UnsavedCode one = new UnsavedCode(home, warnings::add);
        UnsavedCode other = new UnsavedCode(home, warnings::add);
        awaitTheDisksClock();

        one.keep("file", new UnsavedCode.Edit("old", "mine"));
        one.flush();
        other.keep("file", new UnsavedCode.Edit("old", "theirs"));
        other.flush();

        assertThat(one.load("file")).map(UnsavedCode.Edit::text).contains("theirs");
        assertThat(FileUtils.listFiles(home.trash().toFile(), null, true))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("mine"));
    }

    @Test
    void whatCouldNotBeWrittenIsWrittenOnceItCan() throws IOException {
        DraftStore drafts = new DraftStore(home, warnings::add);
        UnsavedCode code = new UnsavedCode(home, warnings::add);
        Settings settings = new Settings(home, warnings::add);
        // A file in its place stops even root.
        Files.createFile(home.folder());
        drafts.keep(withSeed(7));
        code.keep("file", new UnsavedCode.Edit("old", "new"));
        settings.set("theme", "light");

        assertThat(List.of(drafts.flush(), drafts.flush(), code.flush())).containsOnly(false);
        assertThatThrownBy(settings::save).hasMessageContaining(home.folder() + " could not be written");
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("will not survive a restart"));

        Files.delete(home.folder());
        assertThat(List.of(drafts.flush(), code.flush())).containsOnly(true);
        settings.save();
        assertThat(new DraftStore(home, warnings::add).load(SCENE)).isEqualTo(withSeed(7));
        assertThat(new UnsavedCode(home, warnings::add).load("file"))
                .map(UnsavedCode.Edit::text)
                .contains("new");
        assertThat(new Settings(home, warnings::add).text("theme", "")).isEqualTo("light");
    }

    @Test
    void aFileWithATypoIsSetAsideAndNeverWrittenOver() throws IOException {
        List<Path> files = List.of(home.settings(), home.unsavedCode("file"), home.lastTake(SCENE.key()));
        for (Path file : files) {
            SafeFiles.write(file, out -> out.write("{\"theme\" \"light\"}".getBytes(UTF_8)));
        }

        new Settings(home, warnings::add).save();
        new UnsavedCode(home, warnings::add).load("file");
        new TakeStore(home, warnings::add).load(SCENE);

        assertThat(files)
                .allSatisfy(
                        file -> assertThat(Path.of(file + ".broken")).content().contains("light"));
        assertThat(warnings).hasSize(3).allMatch(warning -> warning.contains("is kept as"));
    }

    private List<Document> allThatIsKept() throws IOException, BadInputException {
        List<Document> kept = new ArrayList<>(
                List.of(new DraftStore(home, warnings::add).load(SCENE).current()));
        for (PresetRef preset : new PresetLibrary(home).list(SCENE)) {
            kept.add(preset.read().document());
        }
        return kept;
    }

    private static Draft withSeed(long seed) {
        return OPENING.with(OPENING.current().withSeed(seed));
    }

    /** A file's time is a few milliseconds behind, and no window edits so soon after its start. */
    private static void awaitTheDisksClock() throws InterruptedException {
        Thread.sleep(25);
    }
}
