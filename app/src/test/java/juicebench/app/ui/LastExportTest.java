package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.app.workspace.output.LastExport;
import org.junit.jupiter.api.Test;

class LastExportTest {
    private final List<String> warnings = new ArrayList<>();
    private final Settings settings =
            new Settings(new Home(Path.of("src/test/resources/format-1/home")), warnings::add);

    @Test
    void oneOfFormat1OpensWhole() {
        LastExport last = LastExport.read(settings.fields("export.leaf-sway"));

        assertThat(warnings).isEmpty();
        assertThat(last)
                .isEqualTo(new LastExport(
                        new ExportOptions(ExportFormat.GODOT, 3, false, 30, 1, false, "oak"),
                        Optional.of(Path.of("/games/quest")),
                        "ae70434f",
                        "factory:Original",
                        "/games/Orchard.json"));
    }

    @Test
    void soDoesOneThatDoesNotSayWhatItWasMadeFrom() {
        assertThat(LastExport.read(settings.fields("export.screen-shake")))
                .isEqualTo(new LastExport(
                        new ExportOptions(ExportFormat.GIF, 2, true, 25, 2, true, ""),
                        Optional.of(Path.of("/games/shake.gif")),
                        "",
                        "",
                        ""));
    }
}
