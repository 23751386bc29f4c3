package juicebench.app.workspace.stack;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.subject.sheet.Sprite;

/** The stack that is in front, if one is. Each of its actions is one step of the history. */
public final class OpenStack {
    static final HasEffects SCENE = Catalogue.SCENES.stream()
            .flatMap(each -> each.as(HasEffects.class).stream())
            .findFirst()
            .orElseThrow();

    private final Settable<String> wanted = new Settable<>("");
    private final OpenDocuments documents;
    private final Notices notices;
    private final Assets assets;
    private final Watched<Boolean> inFront;
    private final Watched<Optional<String>> picked;
    private final Trigger changes = new Trigger();

    public OpenStack(OpenDocuments documents, OwnPictures pictures, Notices notices) {
        this.documents = documents;
        this.notices = notices;
        assets = new Assets(pictures.files()::find);
        inFront = documents.can(HasEffects.class);
        picked = Watched.of(
                () -> ids().contains(wanted.get())
                        ? Optional.of(wanted.get())
                        : ids().stream().findFirst(),
                wanted,
                documents.edits());
        Runnable ifInFront = () -> {
            if (inFront.get()) {
                changes.fire();
            }
        };
        Stream.of(documents.edits(), pictures.changes(), wanted).forEach(cause -> cause.listen(ifInFront));
    }

    public Watched<Boolean> inFront() {
        return inFront;
    }

    /** The id of the effect whose rows the sheet shows. */
    public Watched<Optional<String>> picked() {
        return picked;
    }

    /** Fires while a stack is in front, after anything that its panel or its timeline may show has changed. */
    public Signal changes() {
        return changes;
    }

    public void pick(String id) {
        wanted.set(id);
    }

    public Document document() {
        return documents.current();
    }

    public List<StackedEffect> effects() {
        return StackedEffect.allOf(document());
    }

    public List<String> ids() {
        return document().arrangement().slots().stream()
                .map(Arrangement.Slot::id)
                .toList();
    }

    public Optional<StackedEffect> pickedEffect() {
        return picked.get().flatMap(id -> StackedEffect.find(document(), id));
    }

    public Subject subject() {
        return Subjects.of(document(), assets);
    }

    public List<String> namesOf(NameParam.Kind kind) {
        return switch (kind) {
            case EVENT -> StackEvents.names(document());
            case ANIMATION -> subject().animations();
            case LAYER ->
                subject().sprite().layers().stream().map(Sprite.Layer::path).toList();
        };
    }

    /** What keeps effects from playing. A subject that is still being read lacks nothing yet. */
    public List<String> troubles() {
        return documents.as(HasEffects.class).stream()
                .flatMap(scene -> Stream.concat(
                        scene.problems(document()).stream(),
                        document().get(scene.subject()) instanceof Art.Own own
                                        && assets.sprite(own).isEmpty()
                                ? Stream.empty()
                                : scene.gaps(document(), assets).stream()))
                .toList();
    }

    /** It waits for the picked effect's event. */
    public void add(EffectChoice choice, Optional<Path> file) throws BadInputException {
        String event = pickedEffect()
                .map(StackedEffect::event)
                .filter(name -> !name.isEmpty())
                .or(() -> StackEvents.names(document()).stream().findFirst())
                .orElse(StackEvents.USUAL_NAME);
        show("add", StackEdits.add(document(), choice, file, event, subject()));
    }

    public void paste(String text) throws BadInputException {
        show("paste", StackEdits.paste(document(), text));
    }

    public void duplicate(String id) throws BadInputException {
        show("duplicate", StackEdits.duplicate(document(), id));
    }

    public void rename(String id, String name) {
        show("rename", StackEdits.rename(document(), id, name));
    }

    public void remove(String id) {
        int place = ids().indexOf(id);
        edit("remove " + id, StackEdits.remove(document(), id));
        ids().stream()
                .skip(Math.max(0, Math.min(place, ids().size() - 1)))
                .findFirst()
                .ifPresent(this::pick);
        notices.say("Deleted " + id + ". Undo brings it back.");
    }

    public void move(String id, int place) {
        edit("move " + id, StackEdits.move(document(), id, place));
    }

    /** {@code flag} is mute or solo. */
    public void toggle(String id, ToggleParam flag) {
        StackedEffect.find(document(), id)
                .ifPresent(effect -> edit(
                        id + flag.name(),
                        StackEdits.with(
                                document(), effect, flag, !effect.values().get(flag))));
    }

    /** Mutes all, or if all are muted, none. */
    public void toggleAll() {
        boolean anyOn = effects().stream()
                .anyMatch(effect ->
                        effect.effect().isPresent() && !effect.values().get(Timing.MUTE));
        Document all = document();
        for (StackedEffect effect : effects()) {
            all = StackEdits.with(StackEdits.with(all, effect, Timing.MUTE, anyOn), effect, Timing.SOLO, false);
        }
        edit("mute all", all);
    }

    public void useFile(String id, String file) {
        edit("file " + id, StackEdits.withFile(document(), id, file));
    }

    /** With none, the event is taken out. A place past the end adds one. */
    public void setEvent(int place, Optional<Arrangement.Event> event) {
        edit("event " + place, StackEdits.withEvent(document(), place, event));
    }

    /** {@code key} names what changed, so that one drag is one step. */
    public void edit(String key, Document edited) {
        documents.history().edit("stack " + key, edited);
    }

    /** Brings the stack to the front, on this subject. */
    public void openOn(Art subject) {
        HasEffects scene = openScene();
        documents.history().switchTo(documents.draft().withSubject(scene, subject));
    }

    /** Brings the stack to the front. */
    public HasEffects openScene() {
        documents.open(SCENE);
        return SCENE;
    }

    /** With the effect that is new in it picked. */
    private void show(String key, Document edited) {
        List<String> before = ids();
        edit(key + before.size(), edited);
        ids().stream().filter(id -> !before.contains(id)).findFirst().ifPresent(this::pick);
    }
}
