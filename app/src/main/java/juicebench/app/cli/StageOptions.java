package juicebench.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import juicebench.app.preset.Preset;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.StageParams;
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

    Preset applyTo(Preset base) throws BadInputException {
        Preset preset = base;
        if (texture != null && base.scene() instanceof ShaderScene) {
            preset = preset.with(StageParams.LAYOUT, "texture")
                    .with(StageParams.BACKDROP, Art.NONE)
                    .with(StageParams.BACKGROUND, 0);
        } else if (background != null && base.scene() instanceof ShaderScene) {
            preset = preset.with(StageParams.BACKDROP, Art.NONE);
        }
        for (Map.Entry<Param<?>, String> flag : given().entrySet()) {
            String name = "--" + flag.getKey().key().substring(StageParams.PREFIX.length());
            try {
                if (!(base.scene() instanceof ShaderScene)) {
                    throw new BadValueException(
                            "it is for a shader, and " + base.scene().id() + " is a built-in scene");
                }
                preset = preset.read(flag.getKey(), flag.getValue(), Path.of(""));
            } catch (BadValueException e) {
                throw new BadInputException(name + ": " + e.getMessage());
            }
        }
        return preset;
    }

    private Map<Param<?>, String> given() {
        Map<Param<?>, String> given = new LinkedHashMap<>();
        BiConsumer<Param<?>, @Nullable String> add =
                (param, text) -> Optional.ofNullable(text).ifPresent(value -> given.put(param, value));
        add.accept(StageParams.TEXTURE, texture);
        add.accept(StageParams.BACKDROP, backdrop);
        add.accept(StageParams.BACKGROUND, background);
        add.accept(StageParams.FILTER, filter);
        add.accept(StageParams.REPEAT, repeat ? "true" : null);
        add.accept(StageParams.MODULATE, modulate);
        add.accept(StageParams.GODOT, godot);
        return given;
    }
}
