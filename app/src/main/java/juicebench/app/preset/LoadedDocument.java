package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.function.IOFunction;

/** A document with all of its pictures read, and its shaders known to compile. */
public record LoadedDocument(Document document, Assets assets) {
    public static LoadedDocument checked(Document document, String source, Consumer<String> warn)
            throws BadInputException {
        return checked(document, source, warn, PictureFiles::read);
    }

    /** {@code source} is how a message calls the preset. {@code warn} hears what its shaders ask for in vain. */
    public static LoadedDocument checked(
            Document document, String source, Consumer<String> warn, IOFunction<Path, Bitmap> read)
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
        Map<Path, Bitmap> pictures = new HashMap<>();
        for (Map.Entry<PictureParam, Path> own : document.ownPictures().entrySet()) {
            Path file = own.getValue();
            try {
                if (!pictures.containsKey(file)) {
                    pictures.put(file, read.apply(file));
                }
            } catch (IOException e) {
                String hint = file.toString().chars().anyMatch(Character::isISOControl)
                        ? "; in JSON a \\ starts an escape, so write paths with /"
                        : "";
                throw new BadInputException(
                        source + ": " + Wording.quoted(own.getKey().key()) + ": the picture " + file + " "
                                + Wording.whyUnreadable(file, e) + hint);
            }
        }
        return new LoadedDocument(document, new Assets(file -> Optional.ofNullable(pictures.get(file))));
    }
}
