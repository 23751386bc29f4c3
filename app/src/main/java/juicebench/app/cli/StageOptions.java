package juicebench.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.BadValueException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what a shader is shown on. */
final class StageOptions {
    @Option(
            names = "--texture",
            paramLabel = "F.png",
            description = "For a shader: its sprite, at 1:1 in a frame of that size.")
    private @Nullable String texture;

    @Option(names = "--backdrop", paramLabel = "F.png", description = "For a shader: a picture under the sprite.")
    private @Nullable String backdrop;

    @Option(names = "--background", paramLabel = "#rrggbb", description = "For a shader: the colour under that.")
    private @Nullable String background;

    @Option(names = "--filter", paramLabel = "nearest|linear", description = "For a shader: how pictures are read.")
    private @Nullable String filter;

    @Option(names = "--repeat", description = "For a shader: pictures repeat beyond their edges.")
    private boolean repeat;

    @Option(names = "--modulate", paramLabel = "#rrggbb[aa]", description = "For a shader: the sprite's modulate.")
    private @Nullable String modulate;

    @Option(
            names = "--godot",
            paramLabel = "3|4",
            description = "For a shader: whose rules to follow. Otherwise it is detected.")
    private @Nullable String godot;

    boolean anyGiven() {
        return !given().isEmpty();
    }

    Document applyTo(Document base) throws BadInputException {
        Optional<HasStage> stage = base.scene().as(HasStage.class);
        Document document =
                stage.map(scene -> scene.clearedFor(given().keySet(), base)).orElse(base);
        for (Map.Entry<String, String> flag : given().entrySet()) {
            try {
                if (stage.isEmpty()) {
                    throw new BadValueException(
                            "it is for a shader, and " + base.scene().id() + " is a built-in scene");
                }
                document = document.read(
                        document.param(HasStage.PART + "." + flag.getKey()).orElseThrow(),
                        flag.getValue(),
                        Path.of(""));
            } catch (BadValueException e) {
                throw new BadInputException("--" + flag.getKey() + ": " + e.getMessage());
            }
        }
        return document;
    }

    private Map<String, String> given() {
        Map<String, String> given = new LinkedHashMap<>();
        BiConsumer<String, @Nullable String> add =
                (name, text) -> Optional.ofNullable(text).ifPresent(value -> given.put(name, value));
        add.accept("texture", texture);
        add.accept("backdrop", backdrop);
        add.accept("background", background);
        add.accept("filter", filter);
        add.accept("repeat", repeat ? "true" : null);
        add.accept("modulate", modulate);
        add.accept("godot", godot);
        return given;
    }
}
