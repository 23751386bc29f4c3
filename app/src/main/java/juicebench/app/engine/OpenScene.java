package juicebench.app.engine;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.PlayheadGroup;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Target;
import juicebench.shaders.picture.Bitmap;

/** The open scene, on the engine's thread: its playheads, and a renderer for each. */
final class OpenScene implements AutoCloseable {
    // A frame with over so many times the pixels of its picture is drawn only where it is in view, if its scene can.
    private static final int FAR_LARGER = 4;

    final PlayheadGroup group;

    private final List<PlayheadRenderer> renderers = new ArrayList<>();
    private final Map<Integer, Supplier<Target>> lastDrawn = new HashMap<>();
    private boolean ghosts;
    private int replays;

    OpenScene(Lineup lineup, Assets assets) {
        group = new PlayheadGroup(
                lineup,
                place -> place == 0 ? assets : assets.copy(),
                (place, playhead, goal) ->
                        renderer(place).ghosts().ifPresent(earlier -> earlier.watch(playhead, goal)));
    }

    Scene scene() {
        return group.lineup().lead().scene();
    }

    /** While paused, the ghosts have to be fetched by a replay. While playing, they come by themselves. */
    void showGhosts(boolean show, boolean playing) {
        if (show && !ghosts && !playing) {
            group.replay();
        }
        ghosts = show;
    }

    void catchUp(BooleanSupplier stop) {
        List<Playhead> playheads = group.playheads();
        for (int place = 0; place < playheads.size(); place++) {
            Playhead playhead = playheads.get(place);
            if (renderer(place)
                    .ghosts()
                    .filter(earlier -> earlier.hasMissed(playhead, group.tick()))
                    .isPresent()) {
                playhead.rewind();
            }
        }
        group.catchUp(stop);
        replays++;
    }

    LiveFrame draw(ViewRequest request, Scaler scaler, FrameSlot slot) {
        List<Playhead> playheads = group.playheads();
        keepRenderers(playheads.size());
        lastDrawn.clear();
        List<LiveFrame.Picture> pictures = new ArrayList<>();
        for (int place : request.places()) {
            if (place < playheads.size()) {
                pictures.add(picture(place, playheads.get(place), request, scaler, slot));
            }
        }
        Playhead lead = playheads.get(0);
        return new LiveFrame(
                pictures,
                group.lineup(),
                lead.document(),
                lead.tick(),
                lead.userHasControls(),
                group.takeovers(),
                replays,
                playheads.stream().map(Playhead::probes).toList(),
                lead.size(),
                renderer(0).loopsCutShort(),
                lastDrawn.keySet().stream()
                        .mapToInt(place -> renderer(place).drawCalls())
                        .sum(),
                lead.guides());
    }

    /** The whole frames behind the last {@link #draw}, in the order of {@code places}. */
    List<Bitmap> stills(List<Integer> places) {
        return places.stream()
                .map(lastDrawn::get)
                .filter(Objects::nonNull)
                .map(frame -> frame.get().toBitmap())
                .toList();
    }

    private LiveFrame.Picture picture(
            int place, Playhead playhead, ViewRequest request, Scaler scaler, FrameSlot slot) {
        PlayheadRenderer renderer = renderer(place);
        Vec size = playhead.size();
        Box share = request.parts().get(request.places().indexOf(place));
        int shrink = request.preview() ? request.coarseness(size, share) : 1;
        IntBuffer pixels = slot.buffer(request.width() * request.height());
        Supplier<Target> afresh = () -> renderer.draw(playhead, shrink).shown();
        OptionalInt colour;
        if (playhead.drawsInParts() && !ghosts && size.x() * size.y() > (double) FAR_LARGER * pixels.limit()) {
            colour = colourUnderLoupe(
                    request,
                    new Box(0, 0, size.x(), size.y()),
                    (x, y) ->
                            renderer.drawPart(playhead, 1, new Box(x, y, 1, 1)).pixel(0, 0));
            readInView(renderer, playhead, share, request, scaler, pixels);
            lastDrawn.put(place, afresh);
        } else {
            // An outsize frame that is only looked at needs no more than two pixels each way for one of the picture's.
            int coarsest = Canvas.isOutsize(size) && !ghosts && request.loupe().isEmpty()
                    ? Math.max(shrink, request.coarseness(size, share) / 2)
                    : shrink;
            PlayheadRenderer.Drawing drawing = renderer.draw(playhead, coarsest);
            Target frame = drawing.shown();
            scaler.read(frame, partOf(frame.whole(), share), request.width(), request.height(), pixels);
            colour = colourUnderLoupe(request, frame.whole(), drawing.plain()::pixel);
            lastDrawn.put(place, coarsest == shrink ? drawing::shown : afresh);
        }
        return new LiveFrame.Picture(
                place,
                pixels,
                request.width(),
                request.height(),
                colour,
                request.findsSubject() ? renderer.findSubject(playhead) : Optional.empty());
    }

    /** Draws only what is in view, with fewer than two pixels each way for one of the picture's. */
    private static void readInView(
            PlayheadRenderer renderer,
            Playhead playhead,
            Box share,
            ViewRequest request,
            Scaler scaler,
            IntBuffer pixels) {
        Vec size = playhead.size();
        int shrink = request.coarseness(size, share);
        Box shrunk = new Box(0, 0, Math.max(1, (int) size.x() / shrink), Math.max(1, (int) size.y() / shrink));
        Box inView = partOf(shrunk, share);
        // With the pixels round it, which are blended into its edge.
        Box drawn = new Box(
                        Math.floor(inView.x()) - 1,
                        Math.floor(inView.y()) - 1,
                        Math.ceil(inView.width()) + 3,
                        Math.ceil(inView.height()) + 3)
                .within(shrunk);
        scaler.read(
                renderer.drawPart(playhead, shrink, drawn),
                inView.moved(-drawn.x(), -drawn.y()),
                request.width(),
                request.height(),
                pixels);
    }

    private static Box partOf(Box frame, Box share) {
        return new Box(
                share.x() * frame.width(),
                share.y() * frame.height(),
                share.width() * frame.width(),
                share.height() * frame.height());
    }

    private static OptionalInt colourUnderLoupe(ViewRequest request, Box frame, IntBinaryOperator colourAt) {
        return request.loupe().stream()
                .filter(at -> frame.contains(at.x(), at.y()))
                .mapToInt(at -> colourAt.applyAsInt((int) at.x(), (int) at.y()))
                .findFirst();
    }

    private PlayheadRenderer renderer(int place) {
        while (renderers.size() <= place) {
            renderers.add(new PlayheadRenderer());
        }
        renderers.get(place).showGhosts(ghosts);
        return renderers.get(place);
    }

    /** For when the context is lost. The playheads hold nothing of it, and new renderers are made as they are needed. */
    void dropRenderers() {
        lastDrawn.clear();
        keepRenderers(0);
    }

    private void keepRenderers(int count) {
        while (renderers.size() > count) {
            renderers.remove(renderers.size() - 1).close();
        }
    }

    @Override
    public void close() {
        group.close();
        keepRenderers(0);
    }
}
