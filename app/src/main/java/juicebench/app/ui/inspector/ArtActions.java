package juicebench.app.ui.inspector;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import juicebench.app.engine.LivePictures;
import juicebench.app.palette.Palette;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.sheet.editor.EditorHost;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.stack.model.StackParams;

/** Puts the user's pictures and palettes into the open scene. */
public final class ArtActions implements EditorHost {
    private final OpenDocuments documents;
    private final OwnPictures pictures;
    private final OpenStack stack;
    private final Preferences preferences;
    private final Notices notices;
    private final Desktop desktop;
    private final SceneInput input;

    public ArtActions(
            OpenDocuments documents,
            OwnPictures pictures,
            OpenStack stack,
            Preferences preferences,
            Notices notices,
            Desktop desktop,
            SceneInput input) {
        this.documents = documents;
        this.pictures = pictures;
        this.stack = stack;
        this.preferences = preferences;
        this.notices = notices;
        this.desktop = desktop;
        this.input = input;
    }

    public List<PictureParam> pictureParams() {
        return documents.current().params().stream()
                .filter(PictureParam.class::isInstance)
                .map(PictureParam.class::cast)
                .filter(picture -> !picture.builtIns().isEmpty())
                .toList();
    }

    /** Those that a user's art is most likely meant for, the subject's first. The others are replaced in their own rows. */
    List<PictureParam> slots() {
        List<PictureParam> subjects =
                documents.as(HasOwnArt.class).map(HasOwnArt::subjects).orElse(List.of());
        return pictureParams().stream()
                .filter(picture -> !picture.initial().equals(ShaderParams.GENERATED))
                .filter(picture -> picture.use() != PictureParam.Use.OVER_LIFE)
                .filter(picture -> !stack.inFront().get() || StackParams.ALL.contains(picture))
                .sorted(Comparator.comparing(
                        picture -> subjects.contains(picture) ? subjects.indexOf(picture) : subjects.size()))
                .toList();
    }

    public Watched<Boolean> hasSlots() {
        return documents.watch(history -> !slots().isEmpty());
    }

    @Override
    public void choose(PictureParam param) {
        askFor(param).ifPresent(file -> use(param, file));
    }

    Optional<Path> askFor(PictureParam param) {
        return desktop.chooseToOpen(
                "Choose a picture for " + param.info().label(), Desktop.FileKind.PICTURE, pictures.near(param));
    }

    @Override
    public void use(PictureParam param, Path file) {
        pictures.use(param, file);
    }

    boolean sceneHasPalette() {
        return documents.as(HasPalette.class).isPresent();
    }

    @Override
    public void choosePalette() {
        Path near = preferences.folder("palette_folder");
        desktop.chooseToOpen("Load a palette", Desktop.FileKind.PALETTE, near).ifPresent(this::usePalette);
    }

    @Override
    public void usePalette(Path file) {
        notices.dismissOutdated();
        notices.attempt(() -> {
            Palette palette = Palette.read(file);
            documents.history().edit("palette " + file, palette.applyTo(documents.current()));
            preferences.rememberFolderOf("palette_folder", file);
            notices.say(palette.misfit(documents.scene().get()).orElse("Loaded the palette " + palette.fileName()));
        });
    }

    @Override
    public List<String> namesOf(NameParam.Kind kind) {
        return stack.namesOf(kind);
    }

    @Override
    public LivePictures.State stateOf(Path file) {
        return pictures.files().state(file);
    }

    @Override
    public void pickColour(IntConsumer then) {
        input.pickColour(then);
    }
}
