package juicebench.app.preset;

import static juicebench.app.Fixtures.DISTORTION;
import static juicebench.app.Fixtures.LEAF_SWAY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import juicebench.app.Fixtures;
import juicebench.app.store.Home;
import juicebench.scenes.Catalogue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftStoreTest {
    private static final Draft OPENING = Draft.opening(LEAF_SWAY);

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Home home;
    private DraftStore drafts;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        home = new Home(Fixtures.awkwardFolder(temporary).resolve("home"));
        drafts = new DraftStore(home, warnings::add);
    }

    @Test
    void withNoDraftFromLastTimeTheOpeningPresetsParkedEditsComeBack() {
        drafts.park(edited(OPENING, 0.2));

        assertThat(drafts.load(LEAF_SWAY)).isEqualTo(edited(OPENING, 0.2));
    }

    @Test
    void parkedEditsThatOthersDisplaceGoToTheTrash() throws Exception {
        drafts.park(edited(OPENING, 0.2));

        assertThat(drafts.displaceParked(edited(OPENING, 0.2))).isEmpty();
        Path kept = drafts.displaceParked(edited(OPENING, 0.3)).orElseThrow();

        assertThat(kept).startsWith(home.trash());
        assertThat(Catalogue.readPreset(kept).document())
                .isEqualTo(edited(OPENING, 0.2).current());
        assertThat(drafts.displaceParked(edited(OPENING, 0.3))).isEmpty();
    }

    @Test
    void editsThatCouldNotBeParkedComeBackAndAreWrittenLater() throws IOException {
        // A file in its place stops even root.
        Files.createFile(home.folder());
        drafts.park(edited(OPENING, 0.2));

        assertThat(drafts.flush()).isFalse();
        assertThat(drafts.resume(OPENING)).isEqualTo(edited(OPENING, 0.2));

        Files.delete(home.folder());
        assertThat(drafts.flush()).isTrue();
        assertThat(new DraftStore(home, warnings::add).resume(OPENING)).isEqualTo(edited(OPENING, 0.2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeFromOutsideIsStillKnownAfterRestartsAndALookElsewhere(boolean changed) throws Exception {
        PresetRef.Stored mine = new PresetRef.Stored(home.presets("leaf-sway").resolve("Mine.json"));
        PresetFiles.write(OPENING.current(), mine.file());
        Draft draft = edited(Draft.of(mine, OPENING.current()), 0.2);
        drafts.keep(draft);
        drafts.park(draft);
        PresetFiles.write(OPENING.current().withSeed(changed ? 9 : 1), mine.file());

        assertThat(drafts.resume(Draft.of(mine, mine.read().document())).isChangedOutside())
                .isEqualTo(changed);
        for (int restart = 0; restart < 2; restart++) {
            draft = edited(drafts.load(LEAF_SWAY), 0.3 + restart / 10.0);
            assertThat(draft.isChangedOutside()).isEqualTo(changed);
            drafts.keep(draft);
            drafts.flush();
        }

        EditHistory history = new EditHistory(draft, home, () -> {});
        history.revert();
        assertThat(history.draft().isChangedOutside()).isFalse();
    }

    private static Draft edited(Draft draft, double distortion) {
        return draft.with(draft.current().with(DISTORTION, distortion));
    }
}
