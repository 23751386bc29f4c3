package juicebench.scenes.preset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Token;
import org.apache.commons.lang3.StringUtils;

/** Copies a shader and its includes into one folder. */
public final class ShaderCopier {
    private final GodotProject project;
    private final PresetFormat.Copier copier;
    private final Map<Path, String> code = new HashMap<>();
    private final Set<Path> including = new HashSet<>();

    public ShaderCopier(GodotShader shader, GodotProject project, PresetFormat.Copier copier) {
        this.project = project;
        this.copier = copier;
        shader.sources().forEach(source -> code.put(Art.realFolder(Path.of(source.name())), source.text()));
    }

    /** With all that it includes, in any branch, and with each include's path changed to that of its copy. */
    public Path copy(Path file, String name) throws IOException {
        String text = textOf(file);
        including.add(Art.realFolder(file));
        List<Token> tokens = Lexer.tokens(text);
        StringBuilder copy = new StringBuilder();
        int copied = 0;
        for (int i = 2; i < tokens.size(); i++) {
            Token path = tokens.get(i);
            if (tokens.get(i - 2).is("#") && tokens.get(i - 1).is("include") && path.kind() == Token.Kind.STRING) {
                Path included =
                        Art.realFolder(ShaderFiles.included(file, StringUtils.strip(path.text(), "\""), project));
                // One that is missing, or goes round in a circle, is in a branch that is not taken.
                if ((code.containsKey(included) || Files.isRegularFile(included)) && !including.contains(included)) {
                    Path its = copy(included, String.valueOf(included.getFileName()));
                    copy.append(text, copied, path.offset())
                            .append('"')
                            .append(its.getFileName())
                            .append('"');
                    copied = path.end();
                }
            }
        }
        including.remove(Art.realFolder(file));
        return copier.add(
                name, copy.append(text, copied, text.length()).toString().getBytes(UTF_8));
    }

    private String textOf(Path file) throws IOException {
        try {
            String tuned = code.get(Art.realFolder(file));
            return tuned == null ? ShaderFiles.text(file) : tuned;
        } catch (BadInputException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
