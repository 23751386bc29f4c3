package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import org.apache.commons.io.function.IOFunction;

/** A document with all of its pictures read, and its shaders known to compile. */
public record LoadedDocument(Document document, Assets assets) {
    public static LoadedDocument checked(Document document, String source, Consumer<String> warn)
            throws BadInputException {
        return checked(document, source, warn, SpriteFiles::read);
    }

    /** {@code source} is how a message calls the preset. {@code warn} hears what its shaders ask for in vain. */
    public static LoadedDocument checked(
            Document document, String source, Consumer<String> warn, IOFunction<Path, Sprite> read)
            throws BadInputException {
        for (ShaderParams original : document.shaders()) {
            Optional<GodotShader> own = document.code(original).map(ShaderParams::shader);
            Optional<ShaderException> fault = own.flatMap(shader -> ShaderCheck.faultIn(document.asRun(shader)));
            if (fault.isPresent()) {
                throw new BadInputException((ShaderFiles.isShader(source) ? "" : source + ": ")
                        + fault.get().getMessage());
            }
            own.ifPresent(shader -> shader.notices().forEach(notice -> warn.accept(shader.name() + ": " + notice)));
        }
        requireWholeContents(document, source);
        Map<Path, Sprite> pictures = new HashMap<>();
        for (Map.Entry<Path, String> used :
                document.scene().pictureFiles(document).entrySet()) {
            Path file = used.getKey();
            try {
                pictures.put(file, read.apply(file));
            } catch (IOException e) {
                String hint = file.toString().chars().anyMatch(Character::isISOControl)
                        ? "; in JSON a \\ starts an escape, so write paths with /"
                        : "";
                throw new BadInputException(
                        about(document, source, used.getValue(), file) + Wording.whyUnreadable(file, e) + hint);
            }
        }
        for (PictureParam param : document.ownPictures().keySet()) {
            Art.Own own = (Art.Own) document.get(param);
            try {
                if (pictures.containsKey(own.path())) {
                    pictures.get(own.path()).select(own.selection());
                }
            } catch (BadValueException e) {
                throw new BadInputException(
                        about(document, source, Wording.quoted(param.key()), own.path()) + e.getMessage());
            }
        }
        return new LoadedDocument(document, new Assets(file -> Optional.ofNullable(pictures.get(file))));
    }

    private static void requireWholeContents(Document document, String source) throws BadInputException {
        List<String> problems = Stream.of(
                        document.scene().as(HasNodes.class).stream()
                                .flatMap(scene -> scene.problems(document).stream()),
                        document.scene().as(HasEffects.class).stream()
                                .flatMap(scene -> scene.problems(document).stream())
                                .map(problem -> source + ": " + problem),
                        document.scene().as(HasEmitters.class).stream()
                                .flatMap(scene -> scene.refusals(document).stream())
                                .map(problem -> source + ": " + problem),
                        document.shadersOfContents().stream()
                                .flatMap(shader -> ShaderCheck.faultIn(shader).stream())
                                .map(fault -> source + ": " + fault.getMessage()))
                .flatMap(Function.identity())
                .toList();
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n", problems));
        }
    }

    /** The start of a message about a picture. One that is the scene itself needs no second name. */
    private static String about(Document document, String source, String user, Path file) {
        return document.scene()
                        .as(HasFile.class)
                        .filter(own -> own.file().equals(file.normalize()))
                        .isPresent()
                ? file + ": "
                : source + ": " + user + ": the picture " + file + " ";
    }
}
