package juicebench.app.preset;

import static juicebench.app.Fixtures.LEAF_SWAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.Fixtures;
import juicebench.app.store.Home;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PresetLibraryTest {
    private PresetLibrary library;

    @BeforeEach
    void makeHome(@TempDir Path temporary) throws IOException {
        library = new PresetLibrary(new Home(Fixtures.awkwardFolder(temporary)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Föhn 2", "嵐 🌪", "v1.2...", "100% windy (really!) & more", "console", "-rf", "a.json"})
    void anyOrdinaryNameWorks(String name) throws Exception {
        save(" " + name + " ");
        assertThat(library.find(LEAF_SWAY, name).name()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "'  ', needs a name",
        "a/b, cannot contain /",
        "why?, cannot contain ?",
        "..\\up, cannot contain \\",
        ".hidden, dot",
        "NUL, reserves",
        "com1.old, reserves",
        "original, factory preset"
    })
    void anyOtherIsRefusedWithTheReason(String name, String reason) {
        assertThatThrownBy(() -> library.fileFor(LEAF_SWAY, name))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aNameTooLongForAFileIsRefused() {
        assertThatThrownBy(() -> library.fileFor(LEAF_SWAY, "嵐".repeat(90))).hasMessageContaining("too long");
    }

    @Test
    void namesThatWindowsOrMacosWouldConfuseAreOnePreset() throws Exception {
        Path file = save("Föhn");
        Path other = save("Other");

        assertThat(library.fileFor(LEAF_SWAY, "FO\u0308HN")).isEqualTo(file);
        assertThat(PresetLibrary.renamed(LEAF_SWAY, file, "FÖHN")).hasFileName("FÖHN.json");
        assertThatThrownBy(() -> PresetLibrary.renamed(LEAF_SWAY, other, "föhn"))
                .hasMessageContaining("already a preset");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ofTwoFilesThatDifferOnlyInCaseNeitherIsRenamedOverTheOther() throws Exception {
        Path small = save("oak");
        Path capital = Files.copy(small, small.resolveSibling("Oak.json"));

        assertThatThrownBy(() -> PresetLibrary.renamed(LEAF_SWAY, small, "Oak"))
                .hasMessageContaining("already a preset");
        assertThatThrownBy(() -> PresetLibrary.renamed(LEAF_SWAY, capital, "oak"))
                .hasMessageContaining("already a preset");
    }

    @Test
    void aBrokenFileHidesNoOther() throws Exception {
        Path good = save("Zephyr");
        Files.writeString(good.resolveSibling("Ärger.json"), "{ not json");
        Files.writeString(good.resolveSibling("._Zephyr.json"), "");

        assertThat(library.list(LEAF_SWAY))
                .extracting(PresetRef::name)
                .contains("Original")
                .endsWith("Ärger", "Zephyr")
                .doesNotContain("._Zephyr");
    }

    @Test
    void copiesAreNumbered() throws Exception {
        save(library.freeCopyName(LEAF_SWAY, "Gale"));
        assertThat(library.freeCopyName(LEAF_SWAY, "Gale")).isEqualTo("Gale copy 2");
    }

    private Path save(String name) throws Exception {
        Path file = library.fileFor(LEAF_SWAY, name);
        PresetFiles.write(Document.defaults(LEAF_SWAY), file);
        return file;
    }
}
