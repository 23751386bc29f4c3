package juicebench.app.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.RecordedAudio;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.ViewRequest;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.Variations;
import juicebench.app.store.Home;
import juicebench.app.subject.TestGame;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Signal;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.shaders.gl.Box;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's state with the real engine and files. The test's own thread stands in for the window's. */
class WorkspaceTest {
    private static final Scene SHAKE = Catalogue.find("screen-shake").orElseThrow();

    private final Queue<Runnable> windowThread = new ConcurrentLinkedQueue<>();
    private Path folder;
    private Home home;
    private Workspace workspace;
    private OpenDocuments documents;
    private LiveFrame frame;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = Fixtures.awkwardFolder(temporary);
        home = new Home(folder.resolve("home"));
        start(Optional.of(Fixtures.LEAF_SWAY));
    }

    @AfterEach
    void close() {
        workspace.close();
        assertThat(home.log()).doesNotExist();
    }

    @Test
    void anEditReachesTheFrameIsUndoneAndSurvivesARestart() throws IOException {
        Document before = documents.current();
        documents.edit(Fixtures.DISTORTION, 0.11);
        eventually(() -> assertThat(frame.document().get(Fixtures.DISTORTION)).isEqualTo(0.11));
        documents.undo();
        eventually(() -> assertThat(frame.document()).isEqualTo(before));
        documents.redo();
        documents.open(SHAKE);
        workspace.close();
        start(Optional.empty());
        assertThat(documents.scene().get()).isEqualTo(SHAKE);
        assertThat(documents.history(Fixtures.LEAF_SWAY).current()).isEqualTo(before.with(Fixtures.DISTORTION, 0.11));
    }

    @Test
    void aFactoryPresetIsTriedOnTheUsersArtUntilItIsReverted() throws Exception {
        Art mine = new Art.Own(Fixtures.picture(folder.resolve("tree.png"), -1));
        ChoiceParam side = (ChoiceParam) documents.current().param("root.side").orElseThrow();
        documents.edit(Fixtures.LEAVES, mine);
        documents.edit(side, "top");
        PresetRef gale = new PresetRef.Factory(Fixtures.LEAF_SWAY, "Gale");

        workspace.presets.open(gale);
        assertThat(documents.current())
                .isEqualTo(gale.read().document().with(Fixtures.LEAVES, mine).with(side, "top"));

        workspace.presets.revert();
        assertThat(documents.current()).isEqualTo(gale.read().document());
    }

    @Test
    void aDragWakesOnlyWhatShowsIt() {
        Map<String, Signal> signals = new LinkedHashMap<>();
        signals.put("the value", documents.watch(history -> history.current().get(Fixtures.DISTORTION)));
        signals.put("the caption", documents.watch(history -> history.draft().caption()));
        signals.put(
                "another value", documents.watch(history -> history.current().get(Fixtures.LEAVES)));
        signals.putAll(Map.of(
                "the scene",
                documents.scene(),
                "the files",
                documents.listedFiles(),
                "the code",
                workspace.code.changes(),
                "the pictures",
                workspace.pictures.changes(),
                "side A",
                workspace.comparison.sideA(),
                "the grid",
                workspace.grid.cells(),
                "the take",
                workspace.takes.caption(),
                "the problems",
                workspace.notices.problems()));
        List<String> woken = new ArrayList<>();
        signals.forEach((name, signal) -> signal.listen(() -> woken.add(name)));
        DoubleStream.of(0.11, 0.12, 0.13).forEach(value -> documents.edit(Fixtures.DISTORTION, value));
        assertThat(woken).containsExactly("the value", "the caption", "the value", "the value");
    }

    @Test
    void aComparisonPlaysBothSidesAndASwapIsOneStep() throws IOException {
        double pinned = documents.current().get(Fixtures.DISTORTION);
        workspace.comparison.on.set(true);
        documents.edit(Fixtures.DISTORTION, 0.11);
        awaitDistortions(0.11, pinned);
        workspace.comparison.swap();
        awaitDistortions(pinned, 0.11);
        documents.undo();
        awaitDistortions(0.11, pinned);
    }

    @Test
    void sideAOutlastsARestartInEveryKindOfScene() throws BadInputException, IOException {
        Path game = TestGame.copyTo(folder.resolve("game"));
        List<Scene> scenes = new ArrayList<>(Catalogue.SCENES);
        Stream.of("tint.gdshader", "enemy.tscn", "sheet.png")
                .forEach(name -> scenes.add(Catalogue.ofFile(game.resolve(name))));
        Map<Scene, List<Object>> pinned = new LinkedHashMap<>();
        for (Scene scene : scenes) {
            documents.open(scene);
            Document opened = documents.current();
            workspace.comparison.on.set(true);
            Document a = withOneValueChanged(opened);
            workspace.comparison.editA(a);
            workspace.comparison.editA(a);
            workspace.comparison.pinCurrent();
            documents.undo();
            assertThat(a).isNotEqualTo(opened);
            pinned.put(scene, List.of("Pinned values *", Optional.of(a)));
        }
        workspace.close();
        start(Optional.of(Fixtures.LEAF_SWAY));

        pinned.forEach((scene, before) -> {
            documents.open(scene);
            workspace.comparison.on.set(true);
            assertThat(List.of(
                            workspace.comparison.nameOfA(),
                            workspace.comparison.sideA().get()))
                    .as(scene.key())
                    .isEqualTo(before);
        });
        assertThat(workspace.notices.problems().get()).isEmpty();

        workspace.close();
        start(Optional.of(
                Catalogue.ofFile(Files.move(game, folder.resolve("sequel")).resolve("tint.gdshader"))));
        workspace.comparison.on.set(true);
        assertThat(workspace.comparison.nameOfA()).as("in a renamed project").isEqualTo("Pinned values *");
    }

    @Test
    void aStoredSideAOpensWholeAndADamagedOrNewerOneIsKept() throws IOException {
        Path ofSway = home.pin(Fixtures.LEAF_SWAY.key());
        Files.createDirectories(ofSway.getParent());
        Files.writeString(ofSway, "{\"format\": 1, \"scene");
        Path newer = Files.writeString(home.pin(SHAKE.key()), "{\"format\": 99}");
        Files.copy(Path.of("src/test/resources/format-2/pins/stack.json"), home.pin("stack"));

        workspace.stack.openScene();
        workspace.comparison.on.set(true);
        Document a = workspace.comparison.sideA().get().orElseThrow();
        assertThat(workspace.comparison.nameOfA()).isEqualTo("Slow flash");
        assertThat(a.get(a.param("flash.duration").orElseThrow())).isEqualTo(0.5);
        assertThat(a.unread()).isEqualTo(Unread.NONE);
        assertThat(workspace.notices.problems().get()).isEmpty();

        for (Scene scene : List.of(Fixtures.LEAF_SWAY, SHAKE)) {
            documents.open(scene);
            workspace.comparison.on.set(true);
            assertThat(workspace.comparison.sideA().get()).contains(documents.current());
        }
        assertThat(workspace.notices.problems().get())
                .filteredOn(card -> card.startsWith("Side A could not be restored"))
                .hasSize(2);
        workspace.close();
        assertThat(ofSway.resolveSibling("leaf-sway.json.broken")).hasContent("{\"format\": 1, \"scene");
        assertThat(newer).hasContent("{\"format\": 99}");
        start(Optional.empty());
    }

    @Test
    void oneToolIsOpenAtATimeAndNoneInAnotherScene() {
        workspace.comparison.on.set(true);
        workspace.grid.on.set(true);
        assertThat(workspace.comparison.sideA().get()).isEmpty();
        assertThat(workspace.comparison.on.get()).isFalse();
        assertThat(workspace.grid.places()).containsExactly(1, 2, 3, 4, 0, 5, 6, 7, 8);
        Variations.Cell corner = workspace.grid.cells().get().get(8);
        workspace.grid.adopt(corner);
        assertThat(documents.current()).isEqualTo(corner.document());
        eventually(() -> assertThat(frame.lineup().others()).hasSize(8).isEqualTo(workspace.grid.others()));
        documents.open(SHAKE);
        assertThat(workspace.grid.on.get()).isFalse();
        eventually(() -> assertThat(frame.lineup().documents()).containsExactly(documents.current()));
    }

    @Test
    void aPlayedTakeIsSavedOnlyWhenAskedAndGoesOnPlaying() throws BadInputException, IOException {
        documents.open(SHAKE);
        eventually(() -> assertThat(frame.document().scene()).isEqualTo(SHAKE));
        workspace.playback.engine().input().press(Input.Key.ACTION);
        eventually(() -> assertThat(workspace.takes.caption().get()).isEqualTo("Recording"));
        workspace.timeline.scrubTo(frame.tick());
        eventually(() -> assertThat(workspace.takes.caption().get()).isEqualTo("Your take"));
        int start = frame.lineup().start();
        Path file = folder.resolve("Mine.json");
        workspace.presets.saveTo(file, Optional.empty());
        assertThat(Recording.in(Catalogue.readPreset(file).document().take())).isEmpty();
        Take played = workspace.takes.current();
        workspace.presets.saveTo(file, workspace.takes.unsavedTake());
        assertThat(Catalogue.readPreset(file).document().take()).isEqualTo(played);
        assertThat(workspace.takes.caption().get()).isEqualTo("Saved take");
        documents.history().edit("seed", documents.current().withSeed(5));
        eventually(() -> assertThat(frame.document().seed()).isEqualTo(5));
        assertThat(frame.lineup().start()).isEqualTo(start);
    }

    @Test
    void aShaderFollowsItsFileAndItsStandInNeverLeavesTheWindow() throws BadInputException, IOException {
        String head = "shader_type canvas_item;\n";
        Path file = Files.writeString(folder.resolve("own.gdshader"), head);
        documents.open(OpenRequest.ofFile(file));
        assertThat(documents.listedFiles().get()).extracting(HasFile::file).containsExactly(file);
        Files.writeString(file, head + "uniform float glow = 0.5;\n");
        eventually(() -> assertThat(frame.document().param("glow")).isPresent());
        workspace.code.pages().get(0).type().orElseThrow().accept(head + "uniform flot glow;\n");
        assertThatThrownBy(() -> workspace.exporter.snapshot(ExportOptions.USUAL))
                .hasMessageContaining("own.gdshader")
                .hasMessageContaining("has an error");
        assertThat(documents.current().param("glow"))
                .as("the last code that compiled")
                .isPresent();
    }

    @Test
    void aBrokenPictureIsRefusedAndAGoodOneExported() throws BadInputException, IOException {
        Document before = documents.current();
        workspace.pictures.use(Fixtures.LEAVES, Files.writeString(folder.resolve("bad.png"), "text"));
        eventually(() -> assertThat(workspace.notices.problems().get())
                .singleElement()
                .asString()
                .startsWith("bad.png"));
        assertThat(documents.current()).isEqualTo(before);
        Path good = Fixtures.picture(folder.resolve("good.png"), 0xff00ff00);
        workspace.pictures.use(Fixtures.LEAVES, good);
        eventually(() -> assertThat(documents.current().shows(good)).isTrue());
        assertThat(workspace.notices.problems().get())
                .as("the card of the picture before")
                .isEmpty();
        Path gif = folder.resolve("tree.gif");
        workspace.exporter.start(
                workspace.exporter.snapshot(new ExportOptions(ExportFormat.GIF, 0.2, false, 10, 1, true, "")),
                gif,
                inTheWay -> false);
        eventually(() -> assertThat(workspace.exporter.outcome.get()).startsWith("Exported tree.gif"));
        assertThat(gif).isNotEmptyFile();
        assertThat(workspace.exporter.last().place()).contains(gif);
    }

    @Test
    void aFilesCardGoesWithItAndTheLibrarysStays() throws IOException, BadInputException {
        workspace.close();
        Files.writeString(home.settings(), "{");
        start(Optional.of(Fixtures.LEAF_SWAY));
        Notices notices = workspace.notices;
        List<String> ofLibrary = notices.problems().get();
        assertThat(ofLibrary).singleElement().asString().contains("settings.json");
        Path bad = Files.writeString(folder.resolve("bad.json"), "{");
        OpenRequest good =
                OpenRequest.ofFile(Files.writeString(folder.resolve("good.gdshader"), "shader_type canvas_item;"));
        Runnable openBad = () -> notices.attempt(() -> workspace.presets.open(new PresetRef.Stored(bad)));

        openBad.run();
        assertThat(notices.problems().get()).hasSize(2);
        documents.open(SHAKE);
        assertThat(notices.problems().get()).isEqualTo(ofLibrary);

        notices.takeTogether(() -> {
            openBad.run();
            documents.open(good);
        });
        assertThat(notices.problems().get()).as("dropped together").anyMatch(card -> card.contains("bad.json"));
        documents.open(good);
        assertThat(notices.problems().get()).isEqualTo(ofLibrary);
    }

    @Test
    void theSearchForArtStartsInTheProjectThatWasJustOpened() throws Exception {
        for (String name : List.of("first", "second")) {
            Path game = TestGame.copyTo(folder.resolve(name));
            workspace.project.open(game);
            assertThat(workspace.pictures.near(Fixtures.LEAVES)).isEqualTo(game.toRealPath());
        }
    }

    @Test
    void theReloadThatAnApplyCausesDoesNotReplaceItsNews() throws Exception {
        Path scene = TestGame.copyTo(folder.resolve("game")).resolve("enemy.tscn");
        documents.open(OpenRequest.ofFile(scene));
        documents.edit((ScalarParam) documents.current().param("amount").orElseThrow(), 0.5);
        workspace.applier.apply(workspace.applier.plan());
        workspace.notices.sayReloaded("enemy.tscn");
        assertThat(workspace.notices.news().get()).startsWith("Applied to tint.tres");

        workspace.notices.say("Something else");
        workspace.notices.sayReloaded("enemy.tscn");
        assertThat(workspace.notices.news().get()).isEqualTo("Reloaded enemy.tscn");
    }

    private void start(Optional<Scene> first) {
        frame = null;
        windowThread.clear();
        workspace = new Workspace(home, first, RecordedAudio::new, windowThread::add, () -> {});
        documents = workspace.documents;
        workspace.playback.onFrame(next -> frame = next);
        workspace
                .playback
                .engine()
                .look(new ViewRequest(
                        48, 27, List.of(new Box(0, 0, 1, 1)), List.of(0), true, false, false, Optional.empty()));
        eventually(() -> assertThat(frame).isNotNull());
    }

    private static Document withOneValueChanged(Document document) {
        for (Param<?> param : document.params()) {
            if (param instanceof ScalarParam number) {
                return document.with(number, number.limits().clamp(document.get(number) / 2 + 0.125));
            } else if (param instanceof ColourParam colour) {
                return document.with(colour, 0xff123456);
            }
        }
        throw new AssertionError(document.scene().id() + " has no number and no colour");
    }

    private void awaitDistortions(Double... bThenA) {
        eventually(() -> assertThat(frame.lineup().documents())
                .extracting(side -> side.get(Fixtures.DISTORTION))
                .containsExactly(bThenA));
    }

    /** Does a pulse's work before each try. */
    private void eventually(Runnable assertions) {
        Fixtures.eventually(() -> {
            Stream.generate(windowThread::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
            workspace.playback.engine().pulse();
            workspace.playback.deliverFrame();
            assertions.run();
        });
    }
}
