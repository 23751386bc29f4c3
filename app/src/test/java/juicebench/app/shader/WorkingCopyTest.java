package juicebench.app.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.app.store.Home;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkingCopyTest {
    private Home home;
    private Path file;
    private UnsavedCode unsaved;
    private WorkingCopy copy;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        home = new Home(folder.resolve("home"));
        file = Files.writeString(folder.resolve("a.gdshader"), "one\r\ntwo\r\n");
        restart();
    }

    @AfterEach
    void close() {
        unsaved.close();
    }

    @Test
    void withNoEditsItFollowsTheFile() throws IOException {
        Files.writeString(file, "theirs");

        assertThat(copy.reload()).isTrue();
        assertThat(copy)
                .extracting(WorkingCopy::text, WorkingCopy::isEdited, WorkingCopy::hasConflict)
                .containsExactly("theirs", false, false);
    }

    @Test
    void lettersOfAnOldEncodingAreNotSavedAsRubbish() throws IOException {
        byte[] latin = "one\n// Bäume\n".getBytes(ISO_8859_1);
        Files.write(file, latin);
        copy.reload();
        copy.type(copy.text() + "three");

        assertThatThrownBy(() -> copy.save(() -> true)).hasMessageContaining("line 2 has letters that are not UTF-8");
        assertThat(file).hasBinaryContent(latin);

        copy.type("// Bäume");
        assertThat(copy.save(() -> false)).isTrue();
    }

    @Test
    void savingKeepsTheLineEndsAndAsksNothing() throws IOException {
        copy.type(copy.text() + "three\n");

        assertThat(copy.save(() -> false)).isTrue();
        assertThat(Files.readString(file)).isEqualTo("one\r\ntwo\r\nthree\r\n");
        assertThat(copy.isEdited()).isFalse();
    }

    @Test
    void aChangeThatWasNotYetSeenIsNotOverwrittenUnasked() throws IOException {
        copy.type("mine");
        Files.writeString(file, "theirs");

        assertThat(copy.save(() -> false)).isFalse();
        assertThat(file).hasContent("theirs");
        assertThat(copy.save(() -> true)).isTrue();
        assertThat(file).hasContent("mine");
    }

    @Test
    void editsSurviveARestartAndStillNoticeTheOtherSide() throws IOException {
        copy.type("mine");
        Files.writeString(file, "theirs");
        restart();

        assertThat(copy).extracting(WorkingCopy::text, WorkingCopy::hasConflict).containsExactly("mine", true);
        assertThat(copy.discardInto(home.trash())).hasContent("mine");
        restart();
        assertThat(copy).extracting(WorkingCopy::text, WorkingCopy::isEdited).containsExactly("theirs", false);
    }

    @Test
    void aDeletedFileLeavesItsTextToBeSavedAgain() throws IOException {
        Files.delete(file);
        copy.reload();

        assertThat(copy.problem()).isPresent();
        assertThat(copy.save(() -> false)).isTrue();
        assertThat(file).hasContent("one\ntwo");
    }

    @Test
    void unsavedCodeOfFormat1ComesBack() throws IOException {
        Files.createDirectories(home.unsavedCode(file.toString()).getParent());
        Files.copy(Path.of("src/test/resources/format-1/shader/unsaved-code.json"), home.unsavedCode(file.toString()));
        restart();

        assertThat(copy)
                .extracting(WorkingCopy::text, WorkingCopy::hasConflict)
                .containsExactly("one\ntwo\nthree\n", false);
    }

    private void restart() {
        Optional.ofNullable(unsaved).ifPresent(UnsavedCode::close);
        unsaved = new UnsavedCode(home, warning -> {
            throw new AssertionError(warning);
        });
        copy = new WorkingCopy(file, unsaved);
    }
}
