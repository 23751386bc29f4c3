package juicebench.app.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.ClipRenderer;
import juicebench.app.export.clip.LoopNote;
import juicebench.app.export.clip.MarginSearch;
import juicebench.app.export.clip.Progress;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The start of a clip, as it would be written but for its scale. The crop and the colours go by that part alone. */
record PicturePreview(Export export) {
    private static final int SIDE_OF_AN_OUTSIZE_PREVIEW = 512;
    private static final int SIDE_FOR_A_ROUGH_MARGIN = 64;

    Preview make(Vec room, Progress progress) throws IOException, BadInputException {
        Clip clip = Clip.of(export.document(), export.assets(), export.options());
        Clip sample = clip.sampled(Preview.MOST_SECONDS, Preview.MOST_FRAMES);
        PictureFrames frames = framesOf(clip, sample, progress);
        List<Bitmap> shown = new ArrayList<>();
        try (ClipRenderer renderer = frames.renderer(sample)) {
            if (frames.needsSurvey()) {
                frames.survey(renderer, progress);
            }
            renderer.play(progress, (index, frame) -> shown.add(fitted(frames.finished(frame), room)));
        }
        boolean guessed = export.options().transparent() && sample.frames() < clip.frames();
        return new Preview(
                shown,
                sample.seconds(),
                frames.summary() + (guessed ? ", or larger" : ""),
                frames.remarks(LoopNote::withLabels));
    }

    private PictureFrames framesOf(Clip clip, Clip sample, Progress progress) throws IOException, BadInputException {
        Assets assets = export.assets();
        FramePlan plan = PictureFrames.planOf(export, clip);
        Vec size = ClipRenderer.size(plan, assets);
        if (!Canvas.isOutsize(size)) {
            return new PictureFrames(export, clip, new MarginSearch(sample, plan, assets).widened(progress), 1);
        }
        // The margin comes before the shrinking, since it may be several times the frame.
        FramePlan rough = new MarginSearch(sample, plan.shrunkBy(longerSide(size) / SIDE_FOR_A_ROUGH_MARGIN), assets)
                .widened(progress);
        FramePlan widened = new FramePlan(rough.document(), plan.zoom(), false, plan.remarks());
        int shrink = longerSide(ClipRenderer.size(widened, assets)) / SIDE_OF_AN_OUTSIZE_PREVIEW;
        return new PictureFrames(export, clip, widened.shrunkBy(shrink), shrink);
    }

    private static Bitmap fitted(Bitmap frame, Vec room) {
        return FittedPicture.atMost(frame, Math.min(room.x() / frame.width(), room.y() / frame.height()))
                .bitmap();
    }

    private static int longerSide(Vec size) {
        return (int) Math.max(size.x(), size.y());
    }
}
