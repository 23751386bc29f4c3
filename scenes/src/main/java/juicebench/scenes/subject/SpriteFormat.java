package juicebench.scenes.subject;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import org.jspecify.annotations.Nullable;

/** A preset of a sprite. It names the file. */
public record SpriteFormat(SpriteScene scene) implements PresetFormat {
    public static final String FILE = "file";

    // Godot's own clear colour, on which both dark and light art show.
    private static final int GREY = 0xff4d4d4d;

    /** Of a preset of a sprite or of a scene. */
    public static Path fileOf(JsonFile json, Path folder) throws BadInputException {
        return PresetReader.path(json.fields().get(FILE), folder)
                .orElseThrow(() -> new BadInputException(json.at(FILE) + "\"file\": expected the path of a file"));
    }

    @Override
    public PresetReading factory(String name) {
        Document plain = Document.defaults(scene);
        try {
            return PresetReading.of(
                    !name.equals(SpriteScene.PLAYING)
                            ? plain
                            : plain.with(SpriteScene.BACKGROUND, GREY)
                                    .with(
                                            scene.subject(),
                                            new Art.Own(scene.file())
                                                    .with(SpriteFiles.read(scene.file())
                                                            .proposal())));
        } catch (IOException e) {
            return new PresetReading(
                    plain.with(SpriteScene.BACKGROUND, GREY),
                    List.of(),
                    List.of(scene.file() + ": " + Wording.whyUnreadable(scene.file(), e)));
        }
    }

    @Override
    public PresetReading readCode(JsonFile json, Path folder) {
        return PresetReading.of(Document.defaults(scene));
    }

    @Override
    public Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder) {
        return Optional.of(document).filter(unused -> key.equals(FILE));
    }

    @Override
    public List<String> partsWithOwnField() {
        return List.of(HasStage.PART);
    }

    @Override
    public void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values) {
        fields.put(FILE, PictureParam.spell(scene.file(), folder));
        values.run();
    }

    /** Its picture has been copied by now. */
    @Override
    public Document withCodeCopied(Document document, Copier copier) {
        return document.movedTo(new SpriteScene(document.ownPictures().getOrDefault(scene.subject(), scene.file())));
    }

    @Override
    public boolean isCopiedAs(Scene other, Path folder) {
        return other instanceof SpriteScene copy && folder.equals(copy.file().getParent());
    }
}
