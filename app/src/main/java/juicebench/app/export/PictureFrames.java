package juicebench.app.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.ClipRenderer;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.export.clip.Extent;
import juicebench.app.export.clip.LoopNote;
import juicebench.app.export.clip.Progress;
import juicebench.app.export.picture.GifColours;
import juicebench.app.export.picture.SpriteSheetLayout;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.ColourBleed;
import juicebench.shaders.picture.PictureFiles;

/** Works out the size, the crop and the colours of a clip's frames, and gives each as it is written. */
final class PictureFrames {
    private final Assets assets;
    private final ExportOptions options;
    private final Clip clip;
    private final FramePlan plan;
    private final Optional<GifColours> colours;
    // How many of the export's pixels one that is drawn stands for, each way.
    private final int shrink;
    private Extent crop = new Extent();

    /** The plan has its margin. Only the crop of a transparent frame has to wait for the survey. */
    PictureFrames(Export export, Clip clip, FramePlan plan, int shrink) throws BadInputException {
        assets = export.assets();
        options = export.options();
        this.clip = clip;
        this.plan = plan;
        this.shrink = shrink;
        colours = options.format() == ExportFormat.GIF ? Optional.of(new GifColours()) : Optional.empty();
        Vec size = ClipRenderer.size(plan, assets);
        if (Math.max(size.x(), size.y()) > PictureFiles.LARGEST_SIDE) {
            throw new BadInputException("With your art at its own size a frame is " + (int) size.x() + " x "
                    + (int) size.y() + ", and the limit is " + PictureFiles.LARGEST_SIDE + " a side.");
        } else if (!options.transparent()) {
            crop = Extent.ofSize((int) size.x(), (int) size.y());
            requireFit();
        }
    }

    /** Without its margin. */
    static FramePlan planOf(Export export, Clip clip) {
        return clip.document()
                .scene()
                .as(HasOwnArt.class)
                .map(scene -> scene.framePlan(
                        clip.document(), export.assets(), export.options().transparent()))
                .orElse(FramePlan.of(clip.document()));
    }

    /** Of the clip, or of a sample of it. */
    ClipRenderer renderer(Clip played) {
        return new ClipRenderer(played, plan, assets, options.transparent());
    }

    boolean needsSurvey() {
        return options.transparent() || colours.isPresent();
    }

    void survey(ClipRenderer renderer, Progress progress) throws IOException, BadInputException {
        renderer.play(progress, (index, frame) -> {
            colours.ifPresent(gif -> gif.count(frame));
            if (options.transparent()) {
                crop.includeVisible(frame);
            }
        });
        // An effect that draws nothing at first can still go into a game.
        crop = crop.isEmpty() && options.format() == ExportFormat.GODOT ? Extent.ofSize(1, 1) : crop;
        requireFit();
    }

    /** Whether a GIF of them has clear pixels. */
    boolean anyClear() {
        return colours.orElseThrow().anyClear();
    }

    /** All but its scale. */
    Bitmap finished(Bitmap frame) {
        Bitmap part = crop.of(frame);
        return colours.map(gif -> gif.reduce(part))
                .orElseGet(() -> options.transparent() ? ColourBleed.of(part) : part);
    }

    private void requireFit() throws BadInputException {
        if (crop.isEmpty()) {
            throw new BadInputException(
                    "Without its backdrop, nothing of this can be seen, so it cannot be transparent.");
        } else if (options.format() != ExportFormat.GODOT && Math.max(width(), height()) > PictureFiles.LARGEST_SIDE) {
            throw new BadInputException("At that scale a frame is " + width() + " x " + height() + ", and the limit is "
                    + PictureFiles.LARGEST_SIDE + " a side.");
        } else if (options.format() == ExportFormat.SHEET) {
            layout();
        }
    }

    String summary() throws BadInputException {
        return clip.frames() + (clip.frames() == 1 ? " frame of " : " frames of ") + (shrink > 1 ? "about " : "")
                + width() + " x " + height() + " in "
                + Clip.brief(clip.seconds()) + " s"
                + (options.format() == ExportFormat.SHEET
                        ? ", on a sheet of " + layout().width() + " x " + layout().height()
                        : "");
    }

    List<String> remarks(Function<LoopNote, String> wording) {
        List<String> remarks = new ArrayList<>(clip.remarks());
        clip.loop().map(wording).ifPresent(remarks::add);
        remarks.addAll(plan.remarks());
        if (colours.filter(GifColours::anyReduced).isPresent()) {
            remarks.add("There are more colours than a GIF holds, so they are cut to 255. An APNG keeps them all.");
        }
        return remarks;
    }

    SpriteSheetLayout layout() throws BadInputException {
        return SpriteSheetLayout.of(clip.frames(), width(), height());
    }

    private int width() {
        return crop.width() * shrink * options.scale();
    }

    private int height() {
        return crop.height() * shrink * options.scale();
    }
}
