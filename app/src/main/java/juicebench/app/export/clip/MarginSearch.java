package juicebench.app.export.clip;

import java.io.IOException;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.PictureFiles;

/** Finds how far an effect reaches beyond its frame, by playing the clip with ever more room round it. */
public record MarginSearch(Clip clip, FramePlan plan, Assets assets) {
    private static final int LEAST_MARGIN = 32;

    /** With the least margin that cuts nothing off. */
    public FramePlan widened(Progress progress) throws IOException, BadInputException {
        if (!plan.mayOverflow()) {
            return plan;
        }
        Vec size = ClipRenderer.size(plan, assets);
        int side = (int) Math.max(size.x(), size.y());
        int most = (PictureFiles.LARGEST_SIDE - side) / 2 + 1;
        Extent before = new Extent();
        for (int margin = Math.min(most, Math.max(LEAST_MARGIN, side / 2)); ; margin = Math.min(most, 2 * margin)) {
            Extent seen = new Extent();
            try (ClipRenderer renderer = new ClipRenderer(clip, plan.withMargin(margin), assets, true)) {
                renderer.play(progress, (index, frame) -> seen.includeVisible(frame));
            }
            // One that is no larger with more room holds on to the frame itself, as with skip_vertex_transform.
            if (seen.isEmpty() || (seen.overhang(size, margin) == margin && seen.isAsLargeAs(before))) {
                return plan;
            } else if (seen.overhang(size, margin) < margin) {
                return plan.withMargin(Math.max(0, seen.overhang(size, margin)));
            } else if (margin == most) {
                throw new BadInputException("The shader draws an area of more than " + PictureFiles.LARGEST_SIDE
                        + " pixels a side, which is the limit.");
            }
            before = seen;
        }
    }
}
