package juicebench.app.ui.viewport;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import javafx.geometry.Point2D;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/**
 * Where the pictures lie in the viewport, and what part of the scene they show.
 *
 * @param panes in the viewport's units, row by row
 * @param zoom the screen's pixels for each of the scene's
 * @param fit the zoom at which all of the scene shows
 * @param density the screen's pixels for each of the viewport's units
 * @param part in the scene's pixels
 * @param firstPart what the first pane shows, which is the same unless it has had to go after its own subject
 */
public record PaneLayout(
        List<Box> panes, int width, int height, double zoom, double fit, double density, Box part, Box firstPart) {
    // A whole zoom needs no blended seams, so it is worth a slightly smaller picture.
    private static final double WHOLE_ZOOM_SLACK = 0.07;
    private static final double WORTH_STACKING = 1.2;

    /** A wish to see {@code centre} at this zoom. Any zoom that would show the whole scene means: as large as fits. */
    record Closeness(double zoom, Vec centre) {
        static final Closeness FIT = new Closeness(0, Vec.ZERO);
    }

    /** {@code count} panes for a frame of the size {@code scene}, in rows of {@code columns}, edge to edge in the middle of {@code area}. Each row has {@code caption} of free height above it. */
    static PaneLayout of(Vec scene, Vec area, double density, int count, int columns, double caption, Closeness wish) {
        int rows = (count + columns - 1) / columns;
        double roomAcross = Math.floor(density * area.x() / columns);
        double gap = Math.rint(density * caption);
        double roomDown = Math.floor(density * area.y() / rows) - gap;
        double fits = Math.max(1e-3, Math.min(roomAcross / scene.x(), roomDown / scene.y()));
        double fit = Math.floor(fits) >= fits * (1 - WHOLE_ZOOM_SLACK) ? Math.floor(fits) : fits;
        double zoom = Math.max(fit, wish.zoom());
        int width = (int) Math.max(1, Math.min(roomAcross, scene.x() * zoom));
        int height = (int) Math.max(1, Math.min(roomDown, scene.y() * zoom));
        Box part = zoom == fit
                ? new Box(0, 0, scene.x(), scene.y())
                : new Box(
                        edge(wish.centre().x(), width, scene.x(), zoom),
                        edge(wish.centre().y(), height, scene.y(), zoom),
                        width / zoom,
                        height / zoom);
        double left = Math.rint((density * area.x() - columns * width) / 2);
        double top = Math.rint((density * area.y() - rows * (height + gap)) / 2) + gap;
        List<Box> panes = new ArrayList<>();
        for (int pane = 0; pane < count; pane++) {
            int row = pane / columns;
            panes.add(new Box(left + pane % columns * width, top + row * (height + gap), width, height)
                    .times(1 / density));
        }
        return new PaneLayout(panes, width, height, zoom, fit, density, part, part);
    }

    /** With the first pane's view moved by so many of the scene's pixels. */
    PaneLayout withFirstMoved(Vec by, Vec scene) {
        if (by.equals(Vec.ZERO) || zoom == fit) {
            return this;
        }
        Vec centre = Vec.centreOf(part).plus(by);
        Box moved = new Box(
                edge(centre.x(), width, scene.x(), zoom),
                edge(centre.y(), height, scene.y(), zoom),
                part.width(),
                part.height());
        return new PaneLayout(panes, width, height, zoom, fit, density, part, moved);
    }

    Box partIn(Box pane) {
        return pane.equals(panes.get(0)) ? firstPart : part;
    }

    /** For two panes: 2 if they stand beside each other, or 1 if they show much more with one above the other. */
    static int columnsForTwo(IntFunction<PaneLayout> inColumns) {
        PaneLayout beside = inColumns.apply(2);
        PaneLayout above = inColumns.apply(1);
        return above.width * above.height > WORTH_STACKING * beside.width * beside.height ? 1 : 2;
    }

    /** On a whole pixel of the screen, so that each of the scene's is a crisp square. */
    private static double edge(double centre, int shown, double whole, double zoom) {
        return new Range(0, whole * zoom - shown).clamp(Math.rint(centre * zoom - shown / 2.0)) / zoom;
    }

    /** The viewport's units for each of the scene's pixels. */
    double scale() {
        return panes.get(0).width() / part.width();
    }

    /** The pane that is nearest. */
    Box paneAt(Point2D point) {
        return Collections.min(
                panes,
                Comparator.comparingDouble(pane -> Vec.centreOf(pane).distanceTo(new Vec(point.getX(), point.getY()))));
    }

    Vec toScene(Box pane, Point2D point) {
        Box shown = partIn(pane);
        return new Vec(
                shown.x() + (point.getX() - pane.x()) / scale(), shown.y() + (point.getY() - pane.y()) / scale());
    }

    Point2D fromScene(Box pane, Vec point) {
        Box shown = partIn(pane);
        return new Point2D(pane.x() + (point.x() - shown.x()) * scale(), pane.y() + (point.y() - shown.y()) * scale());
    }
}
