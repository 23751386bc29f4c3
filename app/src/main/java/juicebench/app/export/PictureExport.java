package juicebench.app.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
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
import juicebench.app.export.clip.MarginSearch;
import juicebench.app.export.clip.Progress;
import juicebench.app.export.picture.ApngWriter;
import juicebench.app.export.picture.FrameWriter;
import juicebench.app.export.picture.GifColours;
import juicebench.app.export.picture.GifWriter;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.export.picture.SpriteSheetIndexes;
import juicebench.app.export.picture.SpriteSheetLayout;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.ColourBleed;
import juicebench.shaders.picture.PictureFiles;

/** Exports a clip as a GIF, an APNG, numbered PNGs or a sheet. */
final class PictureExport {

    private static final double SHARE_OF_SURVEY = 0.35;
    private static final int SIDE_OF_AN_OUTSIZE_PREVIEW = 512;
    private static final int SIDE_FOR_A_ROUGH_MARGIN = 64;

    private final Export export;
    private final Clip clip;
    private final ExportOptions options;
    private final Assets assets;
    private final Optional<GifColours> colours;
    private FramePlan plan;
    private Extent crop = new Extent();
    // How many of the export's pixels one that is drawn stands for, each way.
    private int shrink = 1;

    PictureExport(Export export) throws BadInputException {
        this.export = export;
        assets = export.assets();
        options = export.options();
        clip = Clip.of(export.document(), assets, options);
        colours = options.format() == ExportFormat.GIF ? Optional.of(new GifColours()) : Optional.empty();
        plan = clip.document()
                .scene()
                .as(HasOwnArt.class)
                .map(scene -> scene.framePlan(clip.document(), assets, options.transparent()))
                .orElse(FramePlan.of(clip.document()));
    }

    Exported run(Path out, boolean force, Progress progress) throws IOException, BadInputException {
        Path file = out.toAbsolutePath().normalize();
        if (options.format() == ExportFormat.SHEET) {
            SpriteSheetWriter.requireUsableName(file);
        }
        if (options.format() != ExportFormat.FRAMES) {
            export.requireNoSource(file);
            if (!force) {
                PictureMark.requireReplaceable(file);
            }
        }
        frame(clip, share -> progress.reached(0));
        try (ExportTransaction transaction = new ExportTransaction(
                        options.format() == ExportFormat.FRAMES ? file : requireNonNull(file.getParent()));
                ClipRenderer renderer = new ClipRenderer(clip, plan, assets, options.transparent())) {
            boolean surveys = options.transparent() || colours.isPresent();
            if (surveys) {
                renderer.play(progress.between(0, SHARE_OF_SURVEY), (index, frame) -> survey(frame));
                requireFit();
            }
            try (FrameWriter writer = writer(transaction, file, force)) {
                renderer.play(
                        progress.between(surveys ? SHARE_OF_SURVEY : 0, 1),
                        (index, frame) -> writer.add(index, finished(frame).enlarged(options.scale())));
                writer.finish();
            }
            if (options.format() == ExportFormat.GIF || options.format() == ExportFormat.APNG) {
                PictureMark.addTo(transaction.file(String.valueOf(file.getFileName())), options.format());
            }
            progress.reached(1);
            transaction.commit();
        }
        return new Exported(
                out,
                summary(),
                remarks(LoopNote::withKeys),
                options.format() == ExportFormat.SHEET ? SpriteSheetWriter.warningsAbout(file) : List.of());
    }

    /** The start of the clip, as it would be written but for its scale. The crop and the colours go by that part alone. */
    Preview preview(int longestSide, Progress progress) throws IOException, BadInputException {
        Clip sample = clip.sampled(Preview.MOST_SECONDS, Preview.MOST_FRAMES);
        List<Bitmap> frames = new ArrayList<>();
        if (Canvas.isOutsize(ClipRenderer.size(plan, assets))) {
            shrinkForPreview(sample, progress);
        }
        frame(sample, progress);
        try (ClipRenderer renderer = new ClipRenderer(sample, plan, assets, options.transparent())) {
            if (options.transparent() || colours.isPresent()) {
                renderer.play(progress, (index, frame) -> survey(frame));
                // An effect that draws nothing at first can still go into a game.
                crop = crop.isEmpty() && options.format() == ExportFormat.GODOT ? Extent.ofSize(1, 1) : crop;
                requireFit();
            }
            renderer.play(
                    progress,
                    (index, frame) -> frames.add(new FittedPicture.Capped(finished(frame), longestSide)
                            .make()
                            .bitmap()));
        }
        boolean guessed = options.transparent() && sample.frames() < clip.frames();
        return new Preview(
                frames, sample.seconds(), summary() + (guessed ? ", or larger" : ""), remarks(LoopNote::withLabels));
    }

    /** The margin comes first, since it may be several times the frame. */
    private void shrinkForPreview(Clip sample, Progress progress) throws IOException, BadInputException {
        FramePlan rough = new MarginSearch(sample, plan.shrunkBy(longerSide() / SIDE_FOR_A_ROUGH_MARGIN), assets)
                .widened(progress);
        plan = new FramePlan(rough.document(), plan.zoom(), false, plan.remarks());
        shrink = longerSide() / SIDE_OF_AN_OUTSIZE_PREVIEW;
        plan = plan.shrunkBy(shrink);
    }

    private int longerSide() {
        Vec size = ClipRenderer.size(plan, assets);
        return (int) Math.max(size.x(), size.y());
    }

    /** Settles the frame's size. Only the crop of a transparent one has to wait for the survey. */
    private void frame(Clip played, Progress progress) throws IOException, BadInputException {
        plan = new MarginSearch(played, plan, assets).widened(progress);
        Vec size = ClipRenderer.size(plan, assets);
        if (Math.max(size.x(), size.y()) > PictureFiles.LARGEST_SIDE) {
            throw new BadInputException("With your art at its own size a frame is " + (int) size.x() + " x "
                    + (int) size.y() + ", and the limit is " + PictureFiles.LARGEST_SIDE + " a side.");
        } else if (!options.transparent()) {
            crop = Extent.ofSize((int) size.x(), (int) size.y());
            requireFit();
        }
    }

    private void survey(Bitmap frame) {
        colours.ifPresent(gif -> gif.count(frame));
        if (options.transparent()) {
            crop.includeVisible(frame);
        }
    }

    private Bitmap finished(Bitmap frame) {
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

    private FrameWriter writer(ExportTransaction transaction, Path out, boolean force)
            throws IOException, BadInputException {
        String name = String.valueOf(out.getFileName());
        return switch (options.format()) {
            case GIF ->
                new GifWriter(
                        transaction.file(name), clip, colours.orElseThrow().anyClear());
            case APNG -> new ApngWriter(transaction.file(name), clip);
            case SHEET ->
                new SpriteSheetWriter(export, transaction, out, new SpriteSheetIndexes(name, clip, layout()), force);
            case FRAMES -> new FramesWriter(export, transaction, out, clip.frames(), force);
            case GODOT -> throw new IllegalStateException("An export for Godot has no frames");
        };
    }

    private String summary() throws BadInputException {
        return clip.frames() + (clip.frames() == 1 ? " frame of " : " frames of ") + (shrink > 1 ? "about " : "")
                + width() + " x " + height() + " in "
                + Clip.brief(clip.seconds()) + " s"
                + (options.format() == ExportFormat.SHEET
                        ? ", on a sheet of " + layout().width() + " x " + layout().height()
                        : "");
    }

    private List<String> remarks(Function<LoopNote, String> wording) {
        List<String> remarks = new ArrayList<>(clip.remarks());
        clip.loop().map(wording).ifPresent(remarks::add);
        remarks.addAll(plan.remarks());
        if (colours.filter(GifColours::anyReduced).isPresent()) {
            remarks.add("There are more colours than a GIF holds, so they are cut to 255. An APNG keeps them all.");
        }
        return remarks;
    }

    private SpriteSheetLayout layout() throws BadInputException {
        return SpriteSheetLayout.of(clip.frames(), width(), height());
    }

    private int width() {
        return crop.width() * shrink * options.scale();
    }

    private int height() {
        return crop.height() * shrink * options.scale();
    }
}
