package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.Home;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What the window is asked to show. */
class WindowArgumentsTest extends CommandTest {
    @Test
    void aBareSceneIdLeavesItsSheetAlone() throws Exception {
        assertThat(opening("leaf-sway").draft()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "leaf-sway --preset Gale, true",
        "leaf-sway --preset Gale --set trees=3, false",
        "leaf-sway --preset Original --set trees=1, false",
        "leaf-sway --preset Gale --seed 1, false",
        "screen-shake --preset Harsh --take barrage, false"
    })
    void onlyAPresetAloneBringsBackItsUnsavedEdits(String arguments, boolean resumes) throws Exception {
        assertThat(opening(arguments.split(" ")).resumes()).isEqualTo(resumes);
    }

    private OpenRequest opening(String... args) throws Exception {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Juicebench app = new Juicebench(new Home(folder.resolve("home")), nowhere, nowhere);
        new CommandLine(app).parseArgs(args);
        return app.opening().orElseThrow();
    }
}
