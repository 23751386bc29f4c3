package juicebench.scenes.godot.project;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.Uniform;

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
                        ? codeIn(new ResourceLoader(file).resource(file))
                                .orElseThrow(() -> new BadInputException(file + ": holds no shader code"))
                        : TextFiles.read(file, 1, "a shader"));
    }

    /** The code of a Shader, or of a material that holds its shader. */
    public static Optional<String> codeIn(GodotObject resource) {
        GodotObject holder = resource.get("shader") instanceof GodotObject shader ? shader : resource;
        return holder.get("code") instanceof Variant.Text code ? Optional.of(code.value()) : Optional.empty();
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
                Path included = Art.realFolder(included(Path.of(from.name()), path, project));
                Path named = included.equals(Art.realFolder(file)) ? file : included;
                Optional<String> typed = unsaved.apply(named);
                return new Source(named.toString(), typed.isPresent() ? typed.get() : text(included));
            } catch (BadInputException | InvalidPathException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
        GodotShader given = shader.uniforms().stream().anyMatch(uniform -> uniform.scope() == Uniform.Scope.GLOBAL)
                ? ProjectSettings.of(project).withGlobals(shader)
                : shader;
        return FileNames.hasExtension(file.toString(), ".shader")
                ? given.as(Generation.GODOT_3)
                : project.generation().map(given::as).orElse(given);
    }

    /** The file that an include names, by its path or its id. */
    public static Path included(Path from, String path, GodotProject project) throws IOException {
        return path.startsWith("uid://")
                ? new ProjectFiles(project.root())
                        .withUid(path)
                        .orElseThrow(() -> new IOException("no file of " + project.root() + " has that id"))
                : project.resolve(from, path);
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
