package juicebench.app.export;

import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ImportSettings;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.shaders.picture.Bitmap;

/** Has an export refer to the pictures and the shaders that its project already has, in place of copies. */
record ProjectReferences(Export export, GodotProject project) {
    /** Only where the file has the very code that was tuned. */
    void referToShaders(GodotExport godot) {
        godot.shaders().forEach((name, shader) -> {
            Path file = Path.of(shader.name());
            try {
                if (FileNames.hasExtension(shader.name(), ShaderFiles.EXTENSION)
                        && file.isAbsolute()
                        && holds(file)
                        && ShaderFiles.read(file).sources().equals(shader.sources())) {
                    godot.referTo(name, GodotProject.spell(file));
                }
            } catch (BadInputException unreadable) {
                // The copy has the code that ran.
            }
        });
    }

    /** Returns whether the game has this very picture. One that was cut or tinted, or that needs mipmaps which its import lacks, is written. */
    boolean referToPicture(GodotExport godot, String name, Bitmap picture, boolean mipmaps) {
        Optional<Path> own = export.document().ownPictures().values().stream()
                .filter(file -> holds(file)
                        && TextureWriter.of(new Art.Own(file)).isPresent()
                        && export.assets().whole("", new Art.Own(file)).hasPixelsOf(picture))
                .filter(file -> !mipmaps || ImportSettings.of(file).sampling().mipmaps())
                .findFirst();
        own.ifPresent(file -> godot.referTo(name, GodotProject.spell(file)));
        return own.isPresent();
    }

    private boolean holds(Path file) {
        Path root = GodotProject.around(file).root();
        return project.exists()
                && Art.realFolder(root).equals(Art.realFolder(project.root()))
                && ProjectFiles.isSeen(file, root);
    }
}
