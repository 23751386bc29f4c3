package juicebench.scenes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.stack.edit.StackEdits;
import org.apache.commons.lang3.function.Failable;

/** Stacks from the text that a user would write. */
final class Stacks {
    private Stacks() {}

    /** {@code fields} are all but the format and the scene. */
    static PresetReading read(String fields, Path folder) {
        return Failable.get(() -> Catalogue.readPreset(
                new JsonFile("stack.json", ("{format: 2, scene: 'stack',\n" + fields + "}").getBytes(UTF_8)), folder));
    }

    static Document of(String fields) {
        PresetReading reading = read(fields, Path.of(""));
        assertThat(reading.remarks()).isEmpty();
        return reading.document();
    }

    /** On a plain stage, with the event "hit" at the start. */
    static Document hitting(String subject, String effects) {
        return of("subject: " + subject + ", stage: {size: [96, 64], backdrop: 'builtin:none', background: '#000000'},"
                + " effects: [" + effects + "], events: [{time: 0, name: 'hit'}]");
    }

    static Document withoutEffects(Document document) {
        Document bare = document;
        for (Arrangement.Slot slot : document.arrangement().slots()) {
            bare = StackEdits.remove(bare, slot.id());
        }
        return bare;
    }
}
