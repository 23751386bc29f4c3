package juicebench.app.workspace.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.app.preset.ArtCarryOver;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetFiles;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.PresetNames;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReading;

/** Opens, saves, renames and deletes the presets of the scene in front. Any question has been asked by then. */
public record Presets(
        OpenDocuments documents,
        OpenCode code,
        PresetLibrary library,
        DraftStore drafts,
        StandInCheck standIns,
        Takes takes,
        Exporter exporter,
        Notices notices) {
    /** The library, and the open preset if it is from elsewhere. */
    public List<PresetRef> choices() throws IOException {
        return Stream.concat(library.list(scene()).stream(), Stream.of(draft().source()))
                .distinct()
                .toList();
    }

    /** With a star if it has unsaved edits, and its folder if that is not the library. */
    public String label(PresetRef preset) {
        boolean edited = preset.equals(draft().source()) ? draft().isEdited() : drafts.hasParked(scene(), preset);
        String place = preset instanceof PresetRef.Stored stored
                        && !stored.file().startsWith(library.home().presets(scene().key()))
                ? " (in " + stored.file().getParent() + ")"
                : "";
        return preset.name() + (edited ? " *" : "") + place;
    }

    public void open(PresetRef source) throws BadInputException {
        PresetReading reading = source.readInPlaceOf(documents.current());
        Document saved = reading.document();
        Document shown = source instanceof PresetRef.Factory ? ArtCarryOver.onto(saved, documents.current()) : saved;
        documents.open(
                new OpenRequest(saved.scene(), Optional.of(new Draft(source, saved, shown)), true, reading.remarks()));
    }

    /** With no {@code played}, the preset's take stays as it is. */
    public void saveTo(Path file, Optional<Take> played) throws BadInputException, IOException {
        // Code with no file is saved in the preset, and the last that compiled must not be saved in its place.
        if (code.files().isEmpty()) {
            standIns.requireWorkingCode();
        }
        played.ifPresent(takes::adopt);
        Draft before = draft();
        documents.history().saveTo(file);
        // The edits have a home now, and the file's own older ones are void.
        drafts.park(before.with(before.saved()));
        drafts.park(draft());
        if (!(before.source() instanceof PresetRef.Stored)) {
            exporter.named(before.source(), draft().source());
        }
        String take = played.isPresent()
                ? ", with your take"
                : takes.unsaved().get() ? ", without your new take. Play > Save the take adds it." : "";
        notices.say("Saved " + quotedName() + take
                + (code.hasUnsavedFile() ? ". The shader's code is saved separately, in the Code tab." : ""));
    }

    /** A copy for sharing. The window stays on the original pictures, so that they go on reloading. */
    public void saveWithArt(Document checked, Path file) throws IOException {
        PresetFiles.writeWithArt(checked, file);
        boolean any = !checked.ownPictures().isEmpty()
                || checked.scene().as(HasFile.class).isPresent();
        notices.say("Saved " + file.getFileName()
                + (any ? ", with its files in \"" + PresetNames.of(file) + " art\"" : ". All its art is built in."));
        documents.history().compareAfresh();
    }

    public void renameTo(Path file) throws IOException {
        PresetRef before = draft().source();
        documents.history().renameTo(file);
        exporter.named(before, draft().source());
        notices.say("Renamed to " + quotedName());
    }

    /** The copy takes the unsaved edits, and the original stays as it was saved. */
    public void duplicate() throws BadInputException, IOException {
        saveTo(
                library.fileFor(
                        scene(), library.freeCopyName(scene(), draft().source().name())),
                Optional.empty());
    }

    public void delete() throws IOException {
        String name = quotedName();
        documents.history().delete(drafts.resume(Draft.opening(scene())));
        notices.say("Deleted " + name + ". Undo brings it back.");
    }

    public void revert() {
        documents.history().revert();
        drafts.park(draft());
        notices.say("Reverted to " + quotedName());
    }

    public Draft draft() {
        return documents.draft();
    }

    public Scene scene() {
        return documents.scene().get();
    }

    private String quotedName() {
        return "\"" + draft().source().name() + "\"";
    }
}
