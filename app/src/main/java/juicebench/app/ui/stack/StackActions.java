package juicebench.app.ui.stack;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.model.Effects;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.subject.tree.NodeTree;

/** What a stack needs of the desktop: files, the clipboard and questions. */
public record StackActions(
        OpenStack stack,
        OpenDocuments documents,
        OwnPictures pictures,
        Playback playback,
        Preferences preferences,
        Watched<Boolean> reducedMotion,
        Notices notices,
        Desktop desktop,
        Dialogs dialogs) {

    public void showGallery() {
        // The gallery covers the stage, and has its own pictures to draw.
        boolean wasPlaying = playback.playing.get();
        playback.playing.set(false);
        new EffectGallery(dialogs.owner(), reducedMotion.get(), choice -> notices.attempt(() -> add(choice)))
                .show(() -> playback.playing.set(wasPlaying));
    }

    /** Whether a drop of it anywhere on the window is meant for the stack. */
    public boolean takes(Path file) {
        return stack.inFront().get() && effectOf(file).isPresent();
    }

    /** A scene may be meant as the subject, or to be opened. */
    public boolean couldTakeSpriteOf(Path file) {
        return stack.inFront().get() && FileNames.isScene(file);
    }

    /** A shader, a sound or an emitter becomes an effect, and a picture the subject. */
    public void take(Path file) {
        if (effectOf(file).isEmpty()) {
            pictures.use(stack.openScene().subject(), file);
            return;
        }
        notices.dismissOutdated();
        Effect kind = effectOf(file).flatMap(Effects::find).orElseThrow();
        notices.attempt(() -> stack.add(kind.choices().get(0), Optional.of(file)));
    }

    public void chooseSubject() {
        PictureParam subject = stack.openScene().subject();
        desktop.chooseToOpen("Choose your hero", Desktop.FileKind.PICTURE, pictures.near(subject))
                .ifPresent(this::take);
    }

    /** Whether the scene in front has a sprite of the user's. */
    Watched<Boolean> offersSprite() {
        return documents.watch(history -> spriteInFront().isPresent());
    }

    void openOnSprite() {
        spriteInFront().ifPresent(stack::openOn);
    }

    private Optional<Art> spriteInFront() {
        return documents
                .as(HasStage.class)
                .filter(scene -> !(scene instanceof HasEffects))
                .flatMap(scene -> scene.ownSprite(documents.current()));
    }

    void chooseFile(StackedEffect effect) {
        choose(effect.kind()).ifPresent(file -> stack.useFile(effect.id(), file.toString()));
    }

    void copy(String id) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, StackEdits.copy(stack.document(), id)));
        notices.say("Copied " + id + ". Paste it into any stack.");
    }

    void paste() throws BadInputException {
        stack.paste(Objects.toString(Clipboard.getSystemClipboard().getString(), ""));
    }

    void rename(String id) {
        TextField name = new TextField(id);
        name.setId("effect-name");
        name.setAccessibleText("Name");
        Platform.runLater(name::requestFocus);
        if (dialogs.confirm("Rename the effect", name, "Rename")
                && !name.getText().isBlank()) {
            stack.rename(id, name.getText());
        }
    }

    /** A place past the end adds one. */
    void editEvent(int place, Arrangement.Event event) {
        EventForm form = new EventForm(event, stack.namesOf(NameParam.Kind.EVENT));
        boolean isNew = place >= stack.document().arrangement().events().size();
        if (dialogs.confirm(isNew ? "Add an event" : "Change the event", form, isNew ? "Add" : "Change")) {
            stack.setEvent(place, Optional.of(form.event().keeping(event.unread())));
        }
    }

    /** Like the first of the picked effect's name. */
    void addEvent(double time) {
        String name = stack.pickedEffect()
                .map(StackedEffect::event)
                .filter(own -> !own.isEmpty())
                .orElse(StackEvents.USUAL_NAME);
        editEvent(
                stack.document().arrangement().events().size(),
                StackEvents.usual(stack.document(), name).at(time));
    }

    /** The stack comes to the front only now, so that cancelling changes nothing. */
    private void add(EffectChoice choice) throws BadInputException {
        Optional<Path> file = choice.needsFile() ? choose(choice.effect()) : Optional.empty();
        if (file.isPresent() || !choice.needsFile()) {
            spriteInFront().ifPresentOrElse(stack::openOn, stack::openScene);
            stack.add(choice, file);
        }
    }

    private Optional<Path> choose(Effect kind) {
        Optional<Path> file = desktop.chooseToOpen(
                kind instanceof ParticlesEffect
                        ? "Choose an emitter"
                        : "Choose a " + kind.about().type(),
                kind instanceof ParticlesEffect
                        ? Desktop.FileKind.EMITTER
                        : kind.look().isPresent() ? Desktop.FileKind.SHADER : Desktop.FileKind.SOUND,
                preferences.folder(Preferences.EFFECT_FOLDER));
        file.ifPresent(chosen -> {
            notices.dismissOutdated();
            preferences.rememberFolderOf(Preferences.EFFECT_FOLDER, chosen);
        });
        return file;
    }

    /** The type of effect that plays it. */
    private static Optional<String> effectOf(Path file) {
        if (NodeTree.isEmitter(file)) {
            return Optional.of("particles");
        }
        return ShaderFiles.isShader(file.toString())
                ? Optional.of("shader")
                : Optional.of("sound").filter(unused -> file.toString().matches("(?is).*\\.(wav|ogg)"));
    }
}
