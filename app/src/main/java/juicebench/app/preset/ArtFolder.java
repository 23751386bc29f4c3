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
            packed = packed.with(
                    picture.getKey(), new Art.Own(add(own.name(), Files.readAllBytes(own.path())), own.sampling()));
        }
        return PresetFormat.of(document.scene()).withCodeCopied(packed, this::add);
    }

    /** Whether {@code held} is what {@link #pack} would have made of {@code scene}'s. */
    boolean holdsCopyOf(Scene scene, Scene held) {
        return PresetFormat.of(scene).isCopiedAs(held, folder);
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
