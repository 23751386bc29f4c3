package juicebench.scenes.stack.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackFiles;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** What the panel and the timeline do to a stack. Each gives another document, so each can be undone. */
public final class StackEdits {
    private static final String EFFECT = "juicebench_effect";
    private static final double FIRST_EVENT_TIME = 0.5;
    private static final double SHORTEST = 0.01;

    private StackEdits() {}

    /**
     * At the end of the stack. A steady look is always on, and anything else waits for {@code event}.
     *
     * @param file the user's, where the choice needs one
     */
    public static Document add(
            Document document, EffectChoice choice, Optional<Path> file, String event, Subject subject)
            throws BadInputException {
        Effect kind = choice.effect();

        String stem = file.map(EmitterName::of)
                .map(name -> name.node().matches("\\.?")
                        ? FileIdentity.title(name.file())
                        : FilenameUtils.getName(name.node()))
                .orElse(
                        kind.choices().size() == 1
                                ? kind.about().type()
                                : choice.title().toLowerCase(Locale.ROOT))
                .replaceAll("[^\\p{L}\\p{N}]+", "_");
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("id", stem);
        fields.put("type", kind.about().type());
        fields.put("on", event);
        fields.put("values", choice.values());
        file.map(Path::toString)
                .or(() -> Optional.of(choice.file()).filter(name -> !name.isEmpty()))
                .ifPresent(name -> fields.put("file", name));
        Document added = append(document, fields);
        StackedEffect effect = last(added);
        if (!effect.canPlay()) {
            throw new BadInputException(effect.reading().orElseThrow().problem());
        }
        String awaited = effect.kind().waitsForEvent() || !choice.values().isEmpty() ? effect.event() : "";
        // An emitter of the user's is at their game's size already.
        Document fitted = SubjectFit.scaled(
                added, effect, file.isPresent() && kind instanceof ParticlesEffect ? 1 : Subjects.sizeOf(subject));
        return withMarker(
                withValues(with(fitted, effect, Timing.ON, awaited), effect, kind.suitedTo(subject)), awaited);
    }

    /** As text for the clipboard, with its files by their full paths. */
    public static String copy(Document document, String id) {
        return Json.document(Map.of(EFFECT, plain(document, id)));
    }

    /** At the end of the stack, with a marker for its event if the timeline has none. */
    public static Document paste(Document document, String text) throws BadInputException {
        Document pasted = append(
                document,
                copied(text)
                        .orElseThrow(() ->
                                new BadInputException("The clipboard holds no effect. Copy one from a stack first.")));
        return withMarker(pasted, last(pasted).event());
    }

    /** Just after the original. */
    public static Document duplicate(Document document, String id) throws BadInputException {
        Document doubled = append(document, plain(document, id));
        return move(doubled, last(doubled).id(), placeOf(document, id) + 1);
    }

    public static Document remove(Document document, String id) {
        List<Arrangement.Slot> rest = new ArrayList<>(document.arrangement().slots());
        rest.remove(placeOf(document, id));
        Map<String, @Nullable Object> unread =
                new LinkedHashMap<>(document.unread().values());
        unread.keySet().removeIf(key -> key.startsWith(id + "."));
        return document.arranged(document.arrangement().withSlots(rest))
                .holding(StackFiles.of(document).readFor(rest, any -> {}))
                .withUnread(new Unread(document.unread().fields(), unread));
    }

    public static Document move(Document document, String id, int place) {
        List<Arrangement.Slot> slots = new ArrayList<>(document.arrangement().slots());
        Arrangement.Slot slot = slots.remove(placeOf(document, id));
        slots.add(Math.max(0, Math.min(place, slots.size())), slot);
        return document.arranged(document.arrangement().withSlots(slots));
    }

    /** Values go by name, and one that the other file has no use for waits in the preset. */
    public static Document withFile(Document document, String id, String file) {
        StackedEffect effect = StackedEffect.find(document, id).orElseThrow();
        List<Param<?>> ofOldFile = effect.params().own().stream()
                .filter(param -> effect.kind().takesFromItsFile(param.name()))
                .toList();
        return reread(document.taking(ofOldFile, Values.NONE), id, Map.of("file", file), StackFiles.of(document));
    }

    /** Its keys follow, and so does its chance. */
    public static Document rename(Document document, String id, String wanted) {
        return reread(document, id, Map.of("id", wanted), StackFiles.of(document));
    }

    /** With each effect whose file {@code later} has read differently on that reading. */
    public static Document onFiles(Document document, StackFiles later) {
        StackFiles files = StackFiles.of(document).updatedFrom(later);
        Document result = document.holding(files);
        for (Arrangement.Slot slot : document.arrangement().slots()) {
            if (!files.readingOf(slot).equals(StackFiles.of(document).readingOf(slot))) {
                result = replace(result, slot.id(), plain(document, slot.id()), files);
            }
        }
        return result;
    }

    /** One of {@link Timing}'s or of the effect's own. An effect that lacks it stays as it is. */
    public static <T> Document with(Document document, StackedEffect effect, Param<T> declared, T value) {
        return effect.params()
                .find(declared)
                .map(param -> document.with(param, value))
                .orElse(document);
    }

    /** So that a firing of this strength lasts so many seconds of its clock. */
    public static Document lasting(
            Document document, StackedEffect effect, double seconds, double strength, Subject subject) {
        double now = effect.length(strength, subject);
        if (now == 0) {
            return effect.kind().spans().stream()
                    .findFirst()
                    .map(span -> with(document, effect, span, span.limits().clamp(Numbers.snap(seconds, 0.001))))
                    .orElse(document);
        }
        double factor = Math.max(SHORTEST, seconds) / now;
        Document stretched = document;
        for (ScalarParam span : effect.tweenSpans()) {
            stretched = stretched.with(
                    span, Timing.scaled(effect.values(), span, factor).get(span));
        }
        return effect.tweenSpans().isEmpty()
                ? withValues(document, effect, effect.kind().stretched(effect.values(), factor, subject))
                : stretched;
    }

    /** With none, the event is taken out. A place past the end adds one. */
    public static Document withEvent(Document document, int place, Optional<Arrangement.Event> event) {
        List<Arrangement.Event> events = new ArrayList<>(document.arrangement().events());
        if (place < events.size()) {
            events.remove(place);
        }
        event.filter(unused -> events.size() < EventJson.MOST_EVENTS)
                .ifPresent(added -> events.add(Math.min(place, events.size()), added));
        return document.arranged(document.arrangement().withEvents(events));
    }

    public static int placeOf(Document document, String id) {
        return document.arrangement().slots().stream()
                .map(Arrangement.Slot::id)
                .toList()
                .indexOf(id);
    }

    public static StackedEffect last(Document document) {
        List<Arrangement.Slot> slots = document.arrangement().slots();
        return StackedEffect.of(document, slots.get(slots.size() - 1));
    }

    /** With those that {@code values} holds. */
    static Document withValues(Document document, StackedEffect effect, Values values) {
        return document.taking(
                effect.params().all().stream()
                        .filter(param ->
                                values.holds(param) && !values.get(param).equals(document.get(param)))
                        .toList(),
                values);
    }

    /** An effect that the timeline never fires would seem to do nothing. */
    private static Document withMarker(Document document, String name) {
        List<Arrangement.Event> events = document.arrangement().events();
        if (name.isEmpty() || events.stream().anyMatch(event -> event.name().equals(name))) {
            return document;
        }
        double time =
                events.stream().mapToDouble(event -> event.time() + 1).max().orElse(FIRST_EVENT_TIME);
        return withEvent(
                document,
                events.size(),
                Optional.of(StackEvents.plain(EventJson.TIME.limits().clamp(time), name)));
    }

    private static Document append(Document document, Map<?, ?> fields) throws BadInputException {
        if (document.arrangement().slots().size() >= EffectJson.MOST_EFFECTS) {
            throw new BadInputException("A stack holds up to " + EffectJson.MOST_EFFECTS + " effects.");
        }
        return EffectJson.read(document, fields, Path.of(""), StackFiles.NONE, EffectJson.Findings.IGNORED);
    }

    private static Document reread(Document document, String id, Map<String, Object> changes, StackFiles known) {
        Map<String, @Nullable Object> fields = plain(document, id);
        fields.putAll(changes);
        return replace(document, id, fields, known);
    }

    private static Document replace(Document document, String id, Map<?, ?> fields, StackFiles known) {
        Document read = EffectJson.read(remove(document, id), fields, Path.of(""), known, EffectJson.Findings.IGNORED);
        return move(read, last(read).id(), placeOf(document, id));
    }

    private static Map<String, @Nullable Object> plain(Document document, String id) {
        return EffectJson.write(
                document, document.arrangement().slots().get(placeOf(document, id)), PictureParam.NO_FOLDER);
    }

    private static Optional<Map<?, ?>> copied(String text) {
        return Json.parse(text)
                .map(plain -> plain instanceof Map<?, ?> outer && outer.get(EFFECT) instanceof Map<?, ?> fields
                        ? fields
                        : null);
    }
}
