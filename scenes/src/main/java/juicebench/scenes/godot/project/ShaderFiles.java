package juicebench.scenes.godot.project;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.param.Art;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Source;

/** Reads users' shaders, with their includes. A .tres counts as one if the code is in it. */
public final class ShaderFiles {
    public static final String EXTENSION = ".gdshader";

    private ShaderFiles() {}

    public static boolean isShader(String name) {
        return FileNames.hasExtension(name, EXTENSION) || FileNames.hasExtension(name, ".shader");
    }

    public static boolean isResource(String name) {
        return FileNames.hasExtension(name, ".tres");
    }

    /** With plain line ends, whichever the file has. */
    public static String text(Path file) throws BadInputException {
        return withPlainLineEnds(
                isResource(file.toString())
                        ? ResourceFile.read(file)
                                .code()
                                .orElseThrow(() -> new BadInputException(file + ": holds no shader code"))
                        : TextFiles.read(file, 1, "a shader"));
    }

    public static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    public static GodotShader read(Path file) throws BadInputException {
        try {
            return parse(file, text(file), included -> Optional.empty());
        } catch (ShaderException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    /**
     * {@code text} as if it were in {@code file}. {@code unsaved} is asked for each include, and can give text to use in place of its file's.
     * Throws {@link ShaderException} at the first fault.
     */
    public static GodotShader parse(Path file, String text, Function<Path, Optional<String>> unsaved) {
        GodotProject project = GodotProject.around(file);
        GodotShader shader = GodotShader.parse(new Source(file.toString(), text), (from, path) -> {
            try {
                Path included = Art.realFolder(project.resolve(Path.of(from.name()), path));
                Path named = included.equals(Art.realFolder(file)) ? file : included;
                Optional<String> typed = unsaved.apply(named);
                return new Source(named.toString(), typed.isPresent() ? typed.get() : text(included));
            } catch (BadInputException | InvalidPathException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
        return FileNames.hasExtension(file.toString(), ".shader")
                ? shader.as(Generation.GODOT_3)
                : project.generation().map(shader::as).orElse(shader);
    }

    /** A shader with a fault still opens, to be mended. One that is not for 2D, or no shader at all, does not. */
    public static void requireOpenable(Path file, String text) throws BadInputException {
        try {
            parse(file, text, included -> Optional.empty());
        } catch (ShaderException e) {
            if (e.isOtherKind() || !text.contains("shader_type")) {
                throw new BadInputException(String.valueOf(e.getMessage()));
            }
        }
    }
}
