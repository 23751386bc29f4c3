package juicebench.app.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.ClipRenderer;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.export.clip.LoopNote;
import juicebench.app.export.clip.MarginSearch;
import juicebench.app.export.clip.Progress;
import juicebench.app.export.picture.ApngWriter;
import juicebench.app.export.picture.FrameWriter;
import juicebench.app.export.picture.GifWriter;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.export.picture.SpriteSheetIndexes;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.file.BadInputException;

/** Exports a clip as a GIF, an APNG, numbered PNGs or a sheet. */
final class PictureExport {

    private static final double SHARE_OF_SURVEY = 0.35;

    private final Export export;
    private final Clip clip;
    private final ExportOptions options;

    PictureExport(Export export) throws BadInputException {
        this.export = export;
        options = export.options();
        clip = Clip.of(export.document(), export.assets(), options);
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
        FramePlan plan = new MarginSearch(clip, PictureFrames.planOf(export, clip), export.assets())
                .widened(share -> progress.reached(0));
        PictureFrames frames = new PictureFrames(export, clip, plan, 1);
        try (ExportTransaction transaction = new ExportTransaction(
                        options.format() == ExportFormat.FRAMES ? file : requireNonNull(file.getParent()));
                ClipRenderer renderer = frames.renderer(clip)) {
            boolean surveys = frames.needsSurvey();
            if (surveys) {
                frames.survey(renderer, progress.between(0, SHARE_OF_SURVEY));
            }
            try (FrameWriter writer = writer(frames, transaction, file, force)) {
                renderer.play(
                        progress.between(surveys ? SHARE_OF_SURVEY : 0, 1),
                        (index, frame) ->
                                writer.add(index, frames.finished(frame).enlarged(options.scale())));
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
                frames.summary(),
                frames.remarks(LoopNote::withKeys),
                options.format() == ExportFormat.SHEET ? SpriteSheetWriter.warningsAbout(file) : List.of());
    }

    private FrameWriter writer(PictureFrames frames, ExportTransaction transaction, Path out, boolean force)
            throws IOException, BadInputException {
        String name = String.valueOf(out.getFileName());
        return switch (options.format()) {
            case GIF -> new GifWriter(transaction.file(name), clip, frames.anyClear());
            case APNG -> new ApngWriter(transaction.file(name), clip);
            case SHEET ->
                new SpriteSheetWriter(
                        export, transaction, out, new SpriteSheetIndexes(name, clip, frames.layout()), force);
            case FRAMES -> new FramesWriter(export, transaction, out, clip.frames(), force);
            case GODOT -> throw new IllegalStateException("An export for Godot has no frames");
        };
    }
}
