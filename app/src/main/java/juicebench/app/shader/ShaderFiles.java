package juicebench.app.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import juicebench.app.store.BadInputException;
import juicebench.app.store.FileNames;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.TextFiles;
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
                        ? GodotResource.read(file)
                                .code()
                                .orElseThrow(() -> new BadInputException(file + ": holds no shader code"))
                        : TextFiles.read(file, 1, "a shader"));
    }

    public static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Keeps the line ends that the file has, so that version control shows only what was edited. */
    public static void write(Path file, String text) throws IOException {
        boolean windows = Files.isRegularFile(file)
                && Files.size(file) < (8 << 20)
                && new String(Files.readAllBytes(file), UTF_8).contains("\r\n");
        SafeFiles.write(file, out -> out.write((windows ? text.replace("\n", "\r\n") : text).getBytes(UTF_8)));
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
