package juicebench.app.ui.viewport;

import java.util.List;
import java.util.Optional;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.watch.Settable;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Looking closely: the zoom, and the pixel under the loupe. While it is on, the pointer does not play the scene. */
public final class Inspection {
    private static final List<Integer> ZOOMS = List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64);

    public final Settable<Boolean> on = new Settable<>(false);

    private final Viewport viewport;

    public Inspection(OpenDocuments documents, VariationGrid grid, Viewport viewport) {

        this.viewport = viewport;
        on.onChange(now -> {
            fit();
            viewport.requestFocus();
            viewport.loupe.set(now ? Optional.of(centre().rounded()) : Optional.empty());
            if (!now) {
                viewport.ghosts.set(false);
            } else {
                grid.on.set(false);
            }
        });
        grid.on.onChange(varying -> on.set(on.get() && !varying));
        documents.scene().listen(() -> on.set(false));
    }

    public void fit() {
        viewport.closeness.set(PaneLayout.Closeness.FIT);
    }

    /** One step in for 1, or out for -1, about the pixel under the loupe. */
    public void zoom(int direction) {
        on.set(true);
        zoomAbout(
                viewport.loupe.get().map(pixel -> pixel.plus(new Vec(0.5, 0.5))).orElse(centre()), direction);
    }

    /** The point stays where it is on the screen. */
    void zoomAbout(Vec point, int direction) {
        on.set(true);
        double before = viewport.panes().get().zoom();
        double after = direction > 0
                ? ZOOMS.stream()
                        .mapToDouble(Integer::doubleValue)
                        .filter(zoom -> zoom > before)
                        .min()
                        .orElse(before)
                : ZOOMS.stream()
                        .mapToDouble(Integer::doubleValue)
                        .filter(zoom -> zoom < before)
                        .max()
                        .orElse(0);
        viewport.closeness.set(
                after <= viewport.panes().get().fit()
                        ? PaneLayout.Closeness.FIT
                        : new PaneLayout.Closeness(after, point.towards(centre(), before / after)));
    }

    /** The middle of what is shown, in the scene's pixels. */
    Vec centre() {
        return Vec.centreOf(viewport.panes().get().part());
    }

    void centreOn(Vec point) {
        viewport.closeness.set(new PaneLayout.Closeness(viewport.closeness.get().zoom(), point));
    }

    void putLoupeAt(Vec point) {
        Vec size = viewport.frameSize();
        viewport.loupe.set(Optional.of(new Vec(
                new Range(0, size.x() - 1).clamp(Math.floor(point.x())),
                new Range(0, size.y() - 1).clamp(Math.floor(point.y())))));
    }

    /** By whole pixels. The view follows once the loupe would leave it. */
    public void moveLoupe(Vec by) {
        Vec to = viewport.loupe.get().orElse(centre()).plus(by);
        putLoupeAt(to);
        Box part = viewport.panes().get().part();
        if (!part.contains(to.x(), to.y()) || !part.contains(to.x() + 1, to.y() + 1)) {
            centreOn(centre().plus(by));
        }
    }
}
