package juicebench.app.engine;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.playback.Cast;
import juicebench.scenes.playback.Ensemble;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Target;
import juicebench.shaders.picture.Bitmap;

/** The open scene, on the engine's thread: its playheads, and an easel for each. */
final class OpenScene implements AutoCloseable {
    final Ensemble ensemble;

    private final List<Easel> easels = new ArrayList<>();
    private final Map<Integer, Target> lastDrawn = new HashMap<>();
    private boolean ghosts;
    private int replays;

    OpenScene(Cast cast, Assets assets) {
        ensemble = new Ensemble(
                cast,
                place -> place == 0 ? assets : assets.copy(),
                (place, playhead, goal) -> easel(place).ghosts().ifPresent(earlier -> earlier.watch(playhead, goal)));
    }

    DemoScene scene() {
        return ensemble.cast().lead().scene();
    }

    /** While paused, the ghosts have to be fetched by a replay. While playing, they come by themselves. */
    void showGhosts(boolean show, boolean playing) {
        if (show && !ghosts && !playing) {
            ensemble.replay();
        }
        ghosts = show;
    }

    void catchUp(BooleanSupplier stop) {
        List<Playhead> playheads = ensemble.playheads();
        for (int place = 0; place < playheads.size(); place++) {
            Playhead playhead = playheads.get(place);
            if (easel(place)
                    .ghosts()
                    .filter(earlier -> earlier.hasMissed(playhead, ensemble.tick()))
                    .isPresent()) {
                playhead.rewind();
            }
        }
        ensemble.catchUp(stop);
        replays++;
    }

    Frame draw(Lens lens, Scaler scaler, FrameSlot slot) {
        List<Playhead> playheads = ensemble.playheads();
        keepEasels(playheads.size());
        lastDrawn.clear();
        List<Frame.Picture> pictures = new ArrayList<>();
        for (int place : lens.places()) {
            if (place < playheads.size()) {
                pictures.add(picture(place, playheads.get(place), lens, scaler, slot));
            }
        }
        Playhead lead = playheads.get(0);
        return new Frame(
                pictures,
                ensemble.cast(),
                lead.shot(),
                lead.tick(),
                lead.userHasControls(),
                ensemble.takeovers(),
                replays,
                playheads.stream().map(Playhead::probes).toList(),
                lead.size(),
                easel(0).loopsCutShort(),
                lastDrawn.keySet().stream()
                        .mapToInt(place -> easel(place).drawCalls())
                        .sum(),
                lead.guides());
    }

    /** The whole frames behind the last {@link #draw}, in the order of {@code places}. */
    List<Bitmap> stills(List<Integer> places) {
        return places.stream()
                .map(lastDrawn::get)
                .filter(Objects::nonNull)
                .map(Target::toBitmap)
                .toList();
    }

    private Frame.Picture picture(int place, Playhead playhead, Lens lens, Scaler scaler, FrameSlot slot) {
        int shrink = lens.preview() ? Math.max(1, (int) playhead.size().x() / lens.width()) : 1;
        Easel.Drawing drawing = easel(place).draw(playhead, shrink);
        Target frame = drawing.shown();
        lastDrawn.put(place, frame);
        Box part = lens.part();
        IntBuffer pixels = slot.buffer(lens.width() * lens.height());
        scaler.read(
                frame,
                new Box(
                        part.x() * frame.width(),
                        part.y() * frame.height(),
                        part.width() * frame.width(),
                        part.height() * frame.height()),
                lens.width(),
                lens.height(),
                pixels);
        OptionalInt colour = lens.loupe().stream()
                .filter(at -> at.x() >= 0 && at.y() >= 0 && at.x() < frame.width() && at.y() < frame.height())
                .mapToInt(at -> drawing.plain().pixel((int) at.x(), (int) at.y()))
                .findFirst();
        return new Frame.Picture(place, pixels, lens.width(), lens.height(), colour);
    }

    private Easel easel(int place) {
        while (easels.size() <= place) {
            easels.add(new Easel());
        }
        easels.get(place).showGhosts(ghosts);
        return easels.get(place);
    }

    /** For when the context is lost. The playheads hold nothing of it, and new easels are made as they are needed. */
    void dropEasels() {
        lastDrawn.clear();
        keepEasels(0);
    }

    private void keepEasels(int count) {
        while (easels.size() > count) {
            easels.remove(easels.size() - 1).close();
        }
    }

    @Override
    public void close() {
        ensemble.close();
        keepEasels(0);
    }
}
