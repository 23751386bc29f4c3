package juicebench.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.BadValueException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which part of a user's file is shown, and on what. */
final class StageOptions {
    private static final Map<String, String> USES = Map.of(
            "size",
            "your own files",
            "node",
            "a .tscn",
            "grid",
            "a picture",
            "layers",
            "an Aseprite file",
            "animation",
            "a sprite or a .tscn",
            "frame",
            "a sprite",
            "kind",
            "an emitter");

    @Option(
            names = "--texture",
            paramLabel = "F.png",
            description = "For a stack: its subject. For a shader: its sprite, at 1:1 in a frame of that size.")
    private @Nullable String texture;

    @Option(
            names = "--backdrop",
            paramLabel = "F.png",
            description = "For a shader or a stack: a picture under the sprite.")
    private @Nullable String backdrop;

    @Option(
            names = "--background",
            paramLabel = "#rrggbb",
            description = "The colour under a sprite, a scene, a shader or a stack.")
    private @Nullable String background;

    @Option(
            names = "--filter",
            paramLabel = "nearest|linear",
            description = "For a shader or a stack: how pictures are read.")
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

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The frame's size, for a sprite, a scene, a shader or a stack.")
    private @Nullable String size;

    @Option(
            names = "--node",
            paramLabel = "PATH",
            description =
                    "For a scene: that node alone, with its origin at the centre. With --texture: the sprite to take.")
    private @Nullable String node;

    @Option(names = "--grid", paramLabel = "8x4", description = "For a picture: cuts it into frames, across and down.")
    private @Nullable String grid;

    @Option(names = "--animation", paramLabel = "NAME", description = "For a sprite or a scene: the one to play.")
    private @Nullable String animation;

    @Option(names = "--frame", paramLabel = "N", description = "For a sprite: the frame, counted from 0.")
    private @Nullable String frame;

    @Option(names = "--layers", paramLabel = "A,B", description = "For an Aseprite file: the layers or groups to show.")
    private @Nullable String layers;

    @Option(
            names = "--kind",
            paramLabel = "cpu|gpu",
            description = "For an emitter: which of Godot's two nodes plays it, and is exported.")
    private @Nullable String kind;

    boolean anyGiven() {
        return !given().isEmpty();
    }

    Document applyTo(Document base) throws BadInputException {
        Optional<HasStage> stage = base.scene().as(HasStage.class);
        Document document =
                stage.map(scene -> scene.clearedFor(given().keySet(), base)).orElse(base);
        for (Map.Entry<String, String> flag : given().entrySet()) {
            try {
                String text = flag.getKey().equals("size") ? readSize(flag.getValue()) : flag.getValue();
                document = (stage.isPresent()
                                ? stage.get().withFlag(flag.getKey(), text, document)
                                : Optional.<Document>empty())
                        .orElseThrow(() -> new BadValueException(
                                "it is for " + USES.getOrDefault(flag.getKey(), "a shader") + ", and "
                                        + base.scene()
                                                .as(HasFile.class)
                                                .map(own -> own.file().getFileName() + " is not")
                                                .orElse(base.scene().id() + " is a built-in scene")));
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
        add.accept("size", size);
        add.accept("node", node);
        add.accept("grid", grid);
        add.accept("layers", layers);
        add.accept("animation", animation);
        add.accept("frame", frame);
        add.accept("kind", kind);
        return given;
    }

    /** As a vector is typed. */
    private static String readSize(String text) throws BadValueException {
        Matcher sides =
                Pattern.compile("(?i)0*([1-9]\\d*)\\s*[x×,]\\s*0*([1-9]\\d*)").matcher(text.strip());
        if (!sides.matches()) {
            throw BadValueException.expected("a width and a height, as in 256x256", text);
        }
        return sides.group(1) + ";" + sides.group(2);
    }
}
