package juicebench.scenes.preset;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;

/** A preset of a built-in scene. It holds the user's copies of the scene's shaders. */
record BuiltInFormat(Scene scene) implements PresetFormat {
    @Override
    public PresetReading factory(String name) {
        try {
            return PresetReader.read(
                    new JsonFile(name, Resources.bytes(scene.getClass(), "presets/" + name + ".json")),
                    Path.of(""),
                    scene);
        } catch (BadInputException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public PresetReading readCode(JsonFile json, Path folder) {
        Document document = Document.defaults(scene);
        Object plain = json.fields().getOrDefault(Unread.SHADERS, Map.of());
        List<String> slots = document.shaders().stream().map(ShaderParams::slot).toList();
        try {
            if (!(plain instanceof Map<?, ?> copies) || !slots.containsAll(copies.keySet())) {
                throw new BadValueException(
                        slots.isEmpty()
                                ? "this scene has no shader to edit"
                                : "expected the code of some of " + String.join(", ", slots) + " within { }");
            }
            for (ShaderParams original : document.shaders()) {
                if (copies.containsKey(original.slot())) {
                    document = document.running(
                            original,
                            original.parseCopy(
                                    ShaderFiles.withPlainLineEnds(String.valueOf(copies.get(original.slot())))),
                            true);
                }
            }
            return PresetReading.of(document);
        } catch (BadValueException | ShaderException e) {
            return new PresetReading(
                    document.withUnread(new Unread(Collections.singletonMap(Unread.SHADERS, plain), Map.of())),
                    List.of(),
                    List.of(json.at(Unread.SHADERS) + "\"shaders\": " + e.getMessage()));
        }
    }

    @Override
    public Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder) {
        return Optional.of(document).filter(unused -> key.equals(Unread.SHADERS));
    }

    @Override
    public void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values) {
        values.run();
        Map<String, String> copies = new LinkedHashMap<>();
        document.shaders()
                .forEach(original -> document.code(original)
                        .ifPresent(copy ->
                                copies.put(original.slot(), copy.shader().source())));
        if (!copies.isEmpty()) {
            fields.put(Unread.SHADERS, copies);
        }
    }
}
