package juicebench.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import org.junit.jupiter.api.Test;

/** The parameter reference is made from the declarations. Run with -Dgolden.update=true to write it anew. */
class ParameterReferenceTest {
    private static final Path FILE = Path.of("../docs/parameters.md");

    @Test
    void theReferenceIsUpToDate() throws IOException {
        String reference = """
                # Parameters

                Every key that `--set` and a preset take. A **bold** default is the one that the technique's author
                published; all others are ours. A slider may cover less than the limits, which a typed value can reach.
                This page is generated from the declarations: see [Architecture](architecture.md#tests).
                """
                + Catalogue.SCENES.stream().map(ParameterReferenceTest::table).collect(joining());
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(FILE, reference);
        }
        assertThat(FILE).content(UTF_8).isEqualTo(reference);
    }

    private static String table(Scene scene) {
        return "\n## `" + scene.id() + "`\n\n| Key | Default | Takes | What it does |\n| --- | --- | --- | --- |\n"
                + scene.params().stream().map(ParameterReferenceTest::row).collect(joining());
    }

    private static String row(Param<?> param) {
        String initial = ("`"
                        + Json.oneLine(Values.NONE.write(param, Path.of(""))).replace("\"", "") + "` "
                        + param.info().unit())
                .strip();
        String takes = param.bounds()
                .map(range -> range.describe().replace("from ", ""))
                .orElse("a " + param.type());
        if (param instanceof ChoiceParam choice) {
            takes = String.join(", ", choice.options());
        } else if (param instanceof PictureParam picture) {
            takes = "a file, or built-in "
                    + picture.builtIns().stream().map(Art::name).collect(joining(", "));
        }
        return "| `" + param.key() + "` | " + (param.info().isGiven() ? "**" + initial + "**" : initial) + " | " + takes
                + " | " + param.info().help() + " |\n";
    }
}
