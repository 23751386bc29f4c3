package juicebench.app.engine;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.PlayheadGroup;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.picture.Bitmap;

/** The open scene, on the engine's thread: its playheads, and a renderer for each. */
final class OpenScene implements AutoCloseable {
    final PlayheadGroup group;

    private final List<PlayheadRenderer> renderers = new ArrayList<>();
    private final Map<Integer, Supplier<Bitmap>> lastDrawn = new HashMap<>();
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
                .map(Supplier::get)
                .toList();
    }

    private LiveFrame.Picture picture(
            int place, Playhead playhead, ViewRequest request, Scaler scaler, FrameSlot slot) {
        PlayheadRenderer renderer = renderer(place);
        Box share = request.parts().get(request.places().indexOf(place));
        IntBuffer pixels = slot.buffer(request.width() * request.height());
        ViewReader.Seen seen = new ViewReader(renderer, playhead, request, share, scaler).readInto(pixels);
        lastDrawn.put(place, seen.wholeFrame());
        return new LiveFrame.Picture(
                place,
                pixels,
                request.width(),
                request.height(),
                seen.underLoupe(),
                request.findsSubject() ? renderer.findSubject(playhead) : Optional.empty());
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
