package juicebench.app.preset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.StageParams;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Token;
import org.apache.commons.lang3.StringUtils;

/** The folder beside a preset that holds copies of all that it uses. It never replaces a file, which another preset may need. */
final class ArtFolder {
    private final Path folder;
    private final Map<Path, String> code = new HashMap<>();
    private final Set<Path> including = new HashSet<>();

    ArtFolder(Path presetFile) {
        folder = PresetReader.folderOf(presetFile).resolve(PresetNames.of(presetFile) + " art");
    }

    /** Makes the copies, and returns the preset that uses them. */
    Preset pack(Preset preset) throws IOException {
        Preset packed = preset;
        for (Map.Entry<PictureParam, Path> picture : preset.ownPictures().entrySet()) {
            Art.Own own = (Art.Own) preset.values().get(picture.getKey());
            if (!Files.isRegularFile(own.path())) {
                throw new IOException(
                        own.path() + " does not exist, so it cannot be copied. Locate it or choose another picture.");
            }
            packed = packed.with(
                    picture.getKey(), new Art.Own(add(own.name(), Files.readAllBytes(own.path())), own.sampling()));
        }
        if (!(preset.scene() instanceof ShaderScene own)) {
            return packed;
        }
        // The code that was tuned, which may have edits that its files lack.
        GodotShader shader = ShaderScene.BLANK.in(preset.values()).shader();
        shader.sources().forEach(source -> code.put(Art.realFolder(Path.of(source.name())), source.text()));
        Path copy = addCode(own.file(), nameOfCopy(own), GodotProject.around(own.file()));
        // The copy is in no project that could say which Godot it is for.
        return packed.movedTo(new ShaderScene(copy))
                .fromMaterial(Optional.empty())
                .with(
                        StageParams.GODOT,
                        String.valueOf(
                                own.asRun(shader, preset.values()).generation().number()));
    }

    /** Whether {@code held} is a shader that {@link #pack} would have made of {@code scene}'s. */
    boolean holdsCopyOf(Scene scene, Scene held) {
        return scene instanceof ShaderScene own
                && held instanceof ShaderScene copy
                && folder.equals(copy.file().getParent())
                && copy.about().title().matches(Pattern.quote(own.about().title()) + "( \\d+)?");
    }

    private static String nameOfCopy(ShaderScene own) {
        return ShaderFiles.isResource(own.file().toString())
                ? own.about().title() + ShaderFiles.EXTENSION
                : String.valueOf(own.file().getFileName());
    }

    /** With all that it includes, in any branch, and with each include's path changed to that of its copy. */
    private Path addCode(Path file, String name, GodotProject project) throws IOException {
        String text = textOf(file);
        including.add(Art.realFolder(file));
        List<Token> tokens = Lexer.tokens(text);
        StringBuilder copy = new StringBuilder();
        int copied = 0;
        for (int i = 2; i < tokens.size(); i++) {
            Token path = tokens.get(i);
            if (tokens.get(i - 2).is("#") && tokens.get(i - 1).is("include") && path.kind() == Token.Kind.STRING) {
                Path included = Art.realFolder(project.resolve(file, StringUtils.strip(path.text(), "\"")));
                // One that is missing, or goes round in a circle, is in a branch that is not taken.
                if ((code.containsKey(included) || Files.isRegularFile(included)) && !including.contains(included)) {
                    Path its = addCode(included, String.valueOf(included.getFileName()), project);
                    copy.append(text, copied, path.offset())
                            .append('"')
                            .append(its.getFileName())
                            .append('"');
                    copied = path.end();
                }
            }
        }
        including.remove(Art.realFolder(file));
        return add(name, copy.append(text, copied, text.length()).toString().getBytes(UTF_8));
    }

    private String textOf(Path file) throws IOException {
        try {
            String tuned = code.get(Art.realFolder(file));
            return tuned == null ? ShaderFiles.text(file) : tuned;
        } catch (BadInputException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Path add(String name, byte[] content) throws IOException {
        Path copy = FileNames.numbered(folder.resolve(name), file -> Files.exists(file) && !holds(file, content));
        if (!Files.exists(copy)) {
            SafeFiles.write(copy, out -> out.write(content));
        }
        return copy;
    }

    private static boolean holds(Path file, byte[] content) {
        try {
            return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
