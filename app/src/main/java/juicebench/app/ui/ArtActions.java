package juicebench.app.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import juicebench.app.engine.LivePictures;
import juicebench.app.palette.Palette;
import juicebench.app.preset.EditHistory;
import juicebench.app.ui.sheet.SheetHost;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/** Puts the user's pictures and palettes into the open scene. */
final class ArtActions implements SheetHost {
    private final Workbench bench;
    private final Desktop desktop;
    private final SceneInput input;

    ArtActions(Workbench bench, Desktop desktop, SceneInput input) {
        this.bench = bench;
        this.desktop = desktop;
        this.input = input;
    }

    List<PictureParam> pictureParams() {
        return bench.tuning().current().params().stream()
                .filter(PictureParam.class::isInstance)
                .map(PictureParam.class::cast)
                .toList();
    }

    @Override
    public void choose(PictureParam param) {
        Path near = bench.tuning().current().values().get(param) instanceof Art.Own own
                ? own.path()
                : Path.of(bench.settings().text("art_folder", System.getProperty("user.home")));
        desktop.chooseToOpen("Choose a picture for " + param.info().label(), Desktop.FileKind.PICTURE, near)
                .ifPresent(file -> use(param, file));
    }

    /** The value changes only once the file is known to be good. */
    @Override
    public void use(PictureParam param, Path file) {
        Art.Own art = new Art.Own(file);
        EditHistory tuning = bench.tuning();
        bench.notices().say("Loading " + art.name());
        bench.pictures()
                .check(
                        art.path(),
                        problem -> Platform.runLater(() -> {
                            if (problem.isPresent()) {
                                bench.notices().say("");
                                bench.notices().warn(art.name() + " " + problem.get() + ".");
                                return;
                            }
                            if (tuning.current().has(param)) {
                                tuning.edit(param.key(), tuning.current().with(param, art));
                            }
                            bench.remember(
                                    "art_folder", String.valueOf(art.path().getParent()));
                            bench.notices().say("Using " + art.name() + ". It reloads whenever you save it.");
                        }));
    }

    boolean sceneHasPalette() {
        return !bench.scene().get().palette().isEmpty();
    }

    @Override
    public void choosePalette() {
        Path near = Path.of(bench.settings().text("palette_folder", System.getProperty("user.home")));
        desktop.chooseToOpen("Load a palette", Desktop.FileKind.PALETTE, near).ifPresent(this::usePalette);
    }

    @Override
    public void usePalette(Path file) {
        bench.notices().attempt(() -> {
            Palette palette = Palette.read(file);
            bench.tuning()
                    .edit("palette " + file, palette.applyTo(bench.tuning().current()));
            bench.remember(
                    "palette_folder", String.valueOf(file.toAbsolutePath().getParent()));
            bench.notices().say(palette.misfit(bench.scene().get()).orElse("Loaded the palette " + palette.fileName()));
        });
    }

    @Override
    public LivePictures.State stateOf(Path file) {
        return bench.pictures().state(file);
    }

    @Override
    public void pickColour(IntConsumer then) {
        input.pickColour(then);
    }
}
