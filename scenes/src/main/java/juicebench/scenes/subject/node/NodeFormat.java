package juicebench.scenes.subject.node;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.subject.SpriteFormat;
import juicebench.scenes.subject.SpriteScene;
import juicebench.scenes.subject.tree.NodeTree;
import org.jspecify.annotations.Nullable;

/** A preset of a Godot scene. It names the file, and holds only what differs from that, so the scene can go on changing in Godot. */
record NodeFormat(NodeScene scene) implements PresetFormat {
    @Override
    public PresetReading factory(String name) {
        Document plain = Document.defaults(scene);
        try {
            NodeTree tree = scene.read(file -> {});
            return PresetReading.of(
                    name.equals(SpriteScene.PLAYING)
                            ? visibly(NodeStage.opening(plain.holding(tree), tree))
                            : plain.holding(tree));
        } catch (BadInputException | BadValueException e) {
            return new PresetReading(plain, List.of(), List.of(String.valueOf(e.getMessage())));
        }
    }

    /** A new node would play a ParticleProcessMaterial as eight single pixels. */
    private Document visibly(Document document) throws BadValueException {
        if (FileNames.isScene(scene.file())) {
            return document;
        }
        Document more = document.read(document.param(EmitterParams.AMOUNT.key()).orElseThrow(), 48, Path.of(""));
        return more.read(
                more.param(EmitterParams.TEXTURE.key()).orElseThrow(),
                Map.of(
                        "type",
                        "GradientTexture2D",
                        "width",
                        4,
                        "height",
                        4,
                        "gradient",
                        List.of(List.of(0, "#ffffff"))),
                Path.of(""));
    }

    @Override
    public PresetReading readCode(JsonFile json, Path folder) {
        PresetReading plain = factory("");
        List<String> warnings = new ArrayList<>();
        Document tuned = NodeTuning.read(
                plain.document(),
                json.fields().get(NodeTuning.FIELD),
                scene.folder(),
                warning -> warnings.add(json.at(NodeTuning.FIELD) + warning));
        return new PresetReading(
                tuned,
                plain.errors().isEmpty() ? warnings : List.of(),
                plain.errors().stream()
                        .map(error -> json.at(SpriteFormat.FILE) + error)
                        .toList());
    }

    @Override
    public Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder)
            throws BadValueException {
        if (key.equals(NodeTuning.FIELD)
                && !(plain instanceof Map<?, ?> nodes && nodes.values().stream().allMatch(Map.class::isInstance))) {
            throw new BadValueException("expected each node's path, with its keys and values within { }");
        }
        return Optional.of(document).filter(unused -> key.equals(SpriteFormat.FILE) || key.equals(NodeTuning.FIELD));
    }

    @Override
    public List<String> partsWithOwnField() {
        return List.of(HasStage.PART);
    }

    @Override
    public void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values) {
        fields.put(SpriteFormat.FILE, PictureParam.spell(scene.file(), folder));
        values.run();
        if (fields.get("values") instanceof Map<?, ?> ofPicked) {
            ofPicked.keySet().retainAll(document.unread().values().keySet());
        }
        fields.put(NodeTuning.FIELD, NodeTuning.write(document, scene.folder()));
    }

    @Override
    public Document withCodeCopied(Document document, Copier copier) throws IOException {
        throw new IOException("A scene's art stays in its project. Save the preset there, and share the project.");
    }
}
