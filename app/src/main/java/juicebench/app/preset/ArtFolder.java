package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.FileSignature;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.FilenameUtils;

/** The folder beside a preset that holds copies of all that it uses. It never replaces a file, which another preset may need. */
final class ArtFolder {
    private final Path folder;

    ArtFolder(Path presetFile) {
        folder = PresetReader.folderOf(presetFile).resolve(PresetNames.of(presetFile) + " art");
    }

    /** Makes the copies, and returns the preset that uses them. */
    Document pack(Document document) throws IOException {
        Document packed = document;
        for (Map.Entry<PictureParam, Path> picture : document.ownPictures().entrySet()) {
            Art.Own own = (Art.Own) document.get(picture.getKey());
            if (!Files.isRegularFile(own.path())) {
                throw new IOException(
                        own.path() + " does not exist, so it cannot be copied. Locate it or choose another picture.");
            }

            if (own.name().matches("(?is).*\\.(json|tres|tscn)")) {
                throw new IOException(own.name()
                        + " needs other files, so it cannot be copied alone. Use its picture or its Aseprite file.");
            }
            packed = packed.with(picture.getKey(), new Art.Own(addPicture(own), own.sampling(), own.selection()));
        }
        return PresetFormat.of(document.scene()).withCodeCopied(packed, this::add);
    }

    /** Whether {@code held} is what {@link #pack} would have made of {@code scene}'s. */
    boolean holdsCopyOf(Scene scene, Scene held) {
        return PresetFormat.of(scene).isCopiedAs(held, folder);
    }

    /** Where an import changes a picture, the copy is of what the game has, since it will be in no project. */
    private Path addPicture(Art.Own own) throws IOException {
        if (FileSignature.of(own.path()) != FileSignature.ASEPRITE) {
            Bitmap imported = SpriteFiles.read(own.path()).first();
            if (!imported.hasPixelsOf(PictureFiles.read(own.path()))) {
                return add(FilenameUtils.getBaseName(own.name()) + ".png", PictureFiles.encodePng(imported));
            }
        }
        return add(own.name(), Files.readAllBytes(own.path()));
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
