package juicebench.scenes.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.ShaderCopier;
import juicebench.scenes.stack.edit.EffectJson;
import juicebench.scenes.stack.edit.EventJson;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackFiles;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.shaders.Resources;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** A preset of a stack. It has its subject, its effects and its events in fields of their own. */
record StackFormat(StackScene scene) implements PresetFormat {
    private static final String SUBJECT = "subject";
    private static final String EFFECTS = "effects";
    private static final String EVENTS = "events";
    private static final int MOST_FINDINGS = 50;

    @Override
    public PresetReading factory(String name) {
        return Failable.get(() -> PresetReader.read(
                new JsonFile(name, Resources.bytes(StackScene.class, "presets/" + name + ".json")),
                Path.of(""),
                scene));
    }

    @Override
    public int oldestVersion() {
        return JsonFile.NEWEST_FORMAT;
    }

    @Override
    public boolean needsCodeForKeys() {
        return false;
    }

    @Override
    public PresetReading readCode(JsonFile json, Path folder) {
        List<String> warnings = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        Document document = scene.empty();
        List<?> effects =
                listIn(json.fields().get(EFFECTS), EffectJson.MOST_EFFECTS).orElse(List.of());
        for (int i = 0; i < effects.size(); i++) {
            String place = String.valueOf(i);
            // A bare type is an effect with its defaults.
            Map<?, ?> fields =
                    effects.get(i) instanceof Map<?, ?> own ? own : Collections.singletonMap("type", effects.get(i));
            document = EffectJson.read(document, fields, folder, StackFiles.NONE, (isError, message, keys) -> {
                String[] path =
                        Stream.concat(Stream.of(EFFECTS, place), keys.stream()).toArray(String[]::new);
                (isError ? errors : warnings).add(json.at(path) + message);
            });
        }
        List<String> awaited = StackEvents.names(document);
        List<Arrangement.Event> events = new ArrayList<>();
        List<@Nullable Object> unread = new ArrayList<>();
        for (Object plain :
                listIn(json.fields().get(EVENTS), EventJson.MOST_EVENTS).orElse(List.of())) {
            int place = events.size() + unread.size();
            String start = json.at(EVENTS, String.valueOf(place)) + "event " + (place + 1) + ": ";
            try {
                Arrangement.Event event = EventJson.read(plain, warning -> warnings.add(start + warning));
                events.add(event);
                StackEvents.meantBy(event.name(), awaited)
                        .ifPresent(name -> warnings.add(start + "no effect waits for " + Wording.quoted(event.name())
                                + "; did you mean " + Wording.quoted(name) + "?"));
            } catch (BadValueException e) {
                unread.add(plain);
                errors.add(start + e.getMessage());
            }
        }
        return new PresetReading(
                document.arranged(new Arrangement(document.arrangement().slots(), List.copyOf(events), unread)),
                warnings.stream().limit(MOST_FINDINGS).toList(),
                errors.stream().limit(MOST_FINDINGS).toList());
    }

    @Override
    public Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder)
            throws BadValueException {
        int most = key.equals(EFFECTS) ? EffectJson.MOST_EFFECTS : EventJson.MOST_EVENTS;
        if (key.equals(SUBJECT)) {
            return Optional.of(document.read(StackParams.SUBJECT, plain, folder));
        } else if (!key.equals(EFFECTS) && !key.equals(EVENTS)) {
            return Optional.empty();
        } else if (listIn(plain, most).isEmpty()) {
            throw new BadValueException("expected up to " + most + " " + key + " within [ ]");
        }
        return Optional.of(document);
    }

    @Override
    public List<String> partsWithOwnField() {
        return List.of(HasStage.PART);
    }

    /** A field that could not be read stays as it was, until the stack has something to put there. */
    @Override
    public void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values) {
        Arrangement arrangement = document.arrangement();
        BiConsumer<String, List<?>> put = (key, list) -> {
            if (!list.isEmpty() || !fields.containsKey(key)) {
                fields.put(key, list);
            }
        };
        if (!fields.containsKey(SUBJECT) || document.get(StackParams.SUBJECT) instanceof Art.Own) {
            fields.put(SUBJECT, document.write(StackParams.SUBJECT, folder));
        }
        values.run();
        put.accept(
                EFFECTS,
                arrangement.slots().stream()
                        .map(slot -> EffectJson.write(document, slot, folder))
                        .toList());
        put.accept(
                EVENTS,
                Stream.concat(arrangement.events().stream().map(EventJson::write), arrangement.unreadEvents().stream())
                        .toList());
        if (fields.remove("values") instanceof Map<?, ?> rest) {
            rest.keySet()
                    .removeIf(key -> key.equals(SUBJECT)
                            || arrangement.slots().stream()
                                    .anyMatch(slot -> String.valueOf(key).startsWith(slot.id() + ".")));
            if (!rest.isEmpty()) {
                fields.put("values", rest);
            }
        }
    }

    @Override
    public Document withCodeCopied(Document document, Copier copier) throws IOException {
        Document packed = document;
        for (StackedEffect effect : StackedEffect.allOf(document)) {
            if (effect.reading().isPresent() && !effect.slot().file().startsWith(EffectChoice.BUILT_IN)) {
                if (!effect.canPlay()) {
                    throw new IOException(
                            effect.subjectOfMessage() + effect.reading().get().problem() + ", so it cannot be copied.");
                }
                if (effect.kind() instanceof ParticlesEffect) {
                    throw new IOException(effect.subjectOfMessage()
                            + "its emitter stays in its project. Save the preset there, and share the project.");
                }
                Path file = Path.of(effect.slot().file());
                String name = String.valueOf(file.getFileName());
                Optional<Look> look = effect.kind().look();
                Path copy = look.isPresent()
                        ? new ShaderCopier(look.get().shader(), GodotProject.around(file), copier)
                                .copy(
                                        file,
                                        ShaderFiles.isShader(name)
                                                ? name
                                                : FileIdentity.title(file) + ShaderFiles.EXTENSION)
                        : copier.add(name, Files.readAllBytes(file));
                packed = StackEdits.withFile(packed, effect.id(), copy.toString());
            }
        }
        return packed;
    }

    private static Optional<List<?>> listIn(@Nullable Object plain, int most) {
        return plain == null
                ? Optional.of(List.of())
                : plain instanceof List<?> list && list.size() <= most ? Optional.of(list) : Optional.empty();
    }
}
