package juicebench.scenes.stack.edit;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.model.EffectParams;
import juicebench.scenes.stack.model.Effects;
import juicebench.scenes.stack.model.StackFiles;
import juicebench.scenes.stack.model.StackedEffect;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One effect as a preset has it. What cannot be used is kept, and written back as it was. */
public final class EffectJson {
    public static final int MOST_EFFECTS = 64;

    private static final String ID = "id";
    private static final String TYPE = "type";
    private static final String FILE = "file";
    private static final String VALUES = "values";
    private static final Set<String> RESERVED_IDS = Set.of("stage", "subject");

    /** Hears what is wrong, with the keys that lead to it from the effect. A warning skips nothing that has a meaning. */
    @FunctionalInterface
    public interface Findings {
        Findings IGNORED = (isError, message, keys) -> {};

        void found(boolean isError, String message, List<String> keys);
    }

    private final Path folder;
    private final Findings findings;
    private Document document;
    private String id = "";

    private EffectJson(Document document, Path folder, Findings findings) {
        this.document = document;
        this.folder = folder;
        this.findings = findings;
    }

    /** The document with this effect at the end. A file that is among {@code known} is not read again. */
    public static Document read(Document document, Map<?, ?> fields, Path folder, StackFiles known, Findings findings) {
        return new EffectJson(document, folder, findings).add(fields, known);
    }

    /** Every value, so that a later change of default cannot alter it. Only those that follow the effect's file are left out. */
    public static Map<String, @Nullable Object> write(Document document, Arrangement.Slot slot, Path folder) {
        StackedEffect effect = StackedEffect.of(document, slot);
        Map<String, @Nullable Object> unread =
                new LinkedHashMap<>(document.unread().values());
        unread.keySet().removeIf(key -> !key.startsWith(slot.id() + "."));
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(ID, slot.id());
        fields.put(TYPE, slot.type());
        if (!slot.file().isEmpty()) {
            fields.put(
                    FILE,
                    slot.file().startsWith(EffectChoice.BUILT_IN)
                            ? slot.file()
                            : PictureParam.spell(Path.of(slot.file()), folder));
        }
        for (Param<?> setting : effect.params().settings()) {
            boolean saysNothing = setting.initial().equals(document.get(setting))
                    && (setting.initial().equals(false)
                            || setting.initial().equals("")
                            || !document.scene().applies(setting.info(), document));
            if (unread.containsKey(setting.key())) {
                fields.put(EffectParams.fieldOf(setting), unread.remove(setting.key()));
            } else if (!saysNothing) {
                fields.put(EffectParams.fieldOf(setting), document.write(setting, folder));
            }
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        effect.params().own().stream()
                .filter(param -> !effect.kind().takesFromItsFile(param.name())
                        || !document.get(param).equals(param.initial())
                        || Tweens.isOn(document, param))
                .forEach(param -> values.put(param.name(), Tweens.write(document, param, folder)));
        unread.forEach((key, plain) -> values.put(key.substring(slot.id().length() + 1), plain));
        if (effect.effect().isPresent()) {
            fields.put(VALUES, values);
        }
        fields.putAll(slot.unread());
        return fields;
    }

    /** The stem itself, or else the first of STEM_2, STEM_3 and so on that no effect has. */
    public static String freeId(Document document, String stem) {
        String plain = stem.replace('.', '_').replaceFirst("^$", "effect");
        String free = plain;
        for (int number = 2;
                RESERVED_IDS.contains(free)
                        || StackedEffect.find(document, free).isPresent();
                number++) {
            free = plain.replaceFirst("_\\d+$", "") + "_" + number;
        }
        return free;
    }

    private Document add(Map<?, ?> fields, StackFiles known) {
        String typed = Objects.toString(fields.get(TYPE), "").strip();
        Optional<Effect> kind = Effects.find(typed.toLowerCase(Locale.ROOT).replaceAll("[- ]", "_"));
        String type = kind.map(effect -> effect.about().type()).orElse(typed);
        String given = Objects.toString(fields.get(ID), "").strip();
        id = freeId(document, StringUtils.left(given.isEmpty() ? type : given, NameParam.LONGEST));
        if (!given.isEmpty() && !id.equals(given)) {
            report(
                    true,
                    "it must have no dot, and differ from \"stage\", \"subject\" and every other effect's; here it is "
                            + Wording.quoted(id),
                    ID);
        }
        Map<String, @Nullable Object> rest = new LinkedHashMap<>();
        fields.forEach((key, plain) -> rest.put(String.valueOf(key), plain));
        rest.keySet().removeAll(Set.of(ID, TYPE));
        String file = kind.filter(effect -> !effect.builtInFiles().isEmpty())
                .map(effect -> fileIn(rest, effect))
                .orElse("");
        List<Arrangement.Slot> before = document.arrangement().slots();
        arrange(before, new Arrangement.Slot(id, type, file, Map.of()), known);
        if (kind.isPresent()) {
            readFields(rest);
        } else if (type.isEmpty()) {
            report(true, "it is missing; expected one of " + String.join(", ", Effects.types()), TYPE);
        } else {
            report(
                    false,
                    "there is no " + Wording.quoted(type) + ", so the effect is kept but does not play; "
                            + Wording.didYouMean(type, Effects.types()),
                    TYPE);
        }
        arrange(before, new Arrangement.Slot(id, type, file, Collections.unmodifiableMap(rest)), known);
        return document;
    }

    private void arrange(List<Arrangement.Slot> before, Arrangement.Slot last, StackFiles known) {
        List<Arrangement.Slot> slots =
                Stream.concat(before.stream(), Stream.of(last)).toList();
        Map<StackFiles.Named, StackFiles.Reading> read = new HashMap<>(known.readings());
        read.putAll(StackFiles.of(document).readings());
        document = document.arranged(document.arrangement().withSlots(slots))
                .holding(new StackFiles(read, Set.of()).readFor(slots, any -> {}));
    }

    /** It takes the field out, if it can be used. */
    private String fileIn(Map<String, @Nullable Object> rest, Effect kind) {
        Object plain = rest.get(FILE);
        if (plain == null) {
            return kind.choices().get(0).file();
        }
        Optional<String> file = plain instanceof String text
                        && text.strip().toLowerCase(Locale.ROOT).startsWith(EffectChoice.BUILT_IN)
                ? Optional.of(text.strip().toLowerCase(Locale.ROOT))
                : PresetReader.path(plain, folder)
                        .map(path -> FileIdentity.normal(path).toString());
        file.ifPresentOrElse(
                found -> rest.remove(FILE),
                () -> report(
                        true,
                        String.valueOf(BadValueException.expected("the path of a file", plain)
                                .getMessage()),
                        FILE));
        return file.orElse("");
    }

    /** It takes out those that have a meaning. A value may stand beside "values", and a setting inside it. */
    private void readFields(Map<String, @Nullable Object> rest) {
        StackedEffect effect = StackedEffect.find(document, id).orElseThrow();
        for (String name : List.copyOf(rest.keySet())) {
            Optional<Param<?>> param = effect.params().settings().stream()
                    .filter(setting -> EffectParams.fieldOf(setting).equals(name))
                    .findFirst()
                    .or(() -> document.param(id + "." + name));
            if (name.equals(VALUES) && rest.get(name) instanceof Map<?, ?> values) {
                values.forEach((key, plain) -> readValue(effect, String.valueOf(key), plain));
                rest.remove(name);
            } else if (name.equals(VALUES)) {
                report(true, "expected keys and values within { }", name);
            } else if (param.isPresent()) {
                read(param.get(), rest.remove(name), name);
            } else if (!name.equals(FILE) || effect.reading().isEmpty()) {
                reportUnknown(
                        name,
                        Stream.concat(
                                Stream.of(ID, TYPE, VALUES),
                                effect.params().settings().stream().map(EffectParams::fieldOf)),
                        name);
            }
        }
    }

    private void readValue(StackedEffect effect, String name, @Nullable Object plain) {
        String key = id + "." + name;
        document = Tweens.startFor(document, key);
        // While its shader cannot be read, any name may be that of a uniform.
        Optional<Param<?>> param = document.param(key)
                .filter(unused -> effect.canPlay()
                        || effect.params().own().stream()
                                .anyMatch(own -> own.key().equals(key)));
        if (param.isPresent()) {
            read(param.get(), plain, VALUES, name);
            return;
        }
        keep(key, plain);
        if (effect.canPlay()) {
            reportUnknown(name, effect.params().all().stream().map(EffectParams::fieldOf), VALUES, name);
        }
    }

    private void read(Param<?> param, @Nullable Object plain, String... keys) {
        try {
            document = document.read(param, plain, folder);
        } catch (BadValueException e) {
            keep(param.key(), plain);
            report(true, String.valueOf(e.getMessage()), keys);
        }
    }

    private void keep(String key, @Nullable Object plain) {
        Map<String, @Nullable Object> kept =
                new LinkedHashMap<>(document.unread().values());
        kept.put(key, plain);
        document = document.withUnread(new Unread(document.unread().fields(), kept));
    }

    private void reportUnknown(String name, Stream<String> known, String... keys) {
        report(false, "this key is unknown, and is ignored; " + Wording.didYouMean(name, known.toList()), keys);
    }

    private void report(boolean isError, String message, String... keys) {
        findings.found(
                isError,
                "effect " + Wording.quoted(id) + ": " + Wording.quoted(keys[keys.length - 1]) + ": " + message,
                List.of(keys));
    }
}
