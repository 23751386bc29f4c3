package juicebench.scenes.godot.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.shaders.godot.Generation;

/** The resource in a user's .tres, and where the files that it links to are. */
public record ResourceFile(Path file, GodotObject resource, Generation generation) {
    public static ResourceFile read(Path file) throws BadInputException {
        GodotFile parsed = GodotFile.parse(file.toString(), TextFiles.read(file, 8, "a Godot resource"));
        boolean older = parsed.section("gd_resource")
                .filter(head -> head.textOf("format").equals("2"))
                .isPresent();
        return new ResourceFile(file, parsed.root(), older ? Generation.GODOT_3 : Generation.GODOT_4);
    }

    /** One that is not where its project would have it may have been copied beside this. */
    public Path fileOf(Variant.Link link) {
        Path inProject = GodotProject.around(file).resolve(file, link.path());
        Path beside = file.resolveSibling(String.valueOf(inProject.getFileName()));
        return !Files.exists(inProject) && Files.exists(beside) ? beside : inProject;
    }

    /** The shader's code, if it is in this very file. */
    public Optional<String> code() {
        GodotObject holder = resource.get("shader") instanceof GodotObject shader ? shader : resource;
        return holder.get("code") instanceof Variant.Text code ? Optional.of(code.value()) : Optional.empty();
    }
}
