package juicebench.app.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.solid.SolidFrame;

/** The subject as it was at the last few tenths of a second, to lay over a frame as a strobe photograph would.
 * In 3D the camera moves too, so there the earlier poses are drawn again, as the present camera sees them. */
final class Ghosts implements AutoCloseable {
    private static final int TICKS_APART = 6;
    // Newest first.
    private static final int[] OPACITIES = {0x70, 0x50, 0x38, 0x24};
    // The present goes on top, but not wholly, or a subject that fills the frame would hide its ghosts.
    private static final int PRESENT = 0xa8ffffff;
    private static final int IN_3D = 0x60ffffff;
    // Four whole copies of such a frame could take a gigabyte.
    private static final int SIDE_FOR_AN_OUTSIZE_FRAME = 1024;

    /** The picture has what is flat, and {@code poses} what moves in 3D. */
    private record Exposure(int tick, Texture picture, List<SolidFrame.Piece> poses) {}

    private final Canvas subjects = new Canvas(Set.of(Layer.SUBJECT));
    private final Canvas mixer = new Canvas();

    private final Map<Integer, Target> copies = new HashMap<>();
    private final Map<Integer, Exposure> bySlot = new HashMap<>();

    /** Call it before each step towards {@code goal}. It draws only what the goal's frame will show. */
    void watch(Playhead playhead, int goal) {
        int tick = playhead.tick();
        if (tick == 0) {
            bySlot.clear();
        } else if (tick % TICKS_APART == 0 && goal - tick <= TICKS_APART * OPACITIES.length) {
            List<SolidFrame.Piece> poses = new ArrayList<>();
            Vec size = playhead.size();
            int shrink = Canvas.isOutsize(size) ? (int) Math.max(size.x(), size.y()) / SIDE_FOR_AN_OUTSIZE_FRAME : 1;
            Target subject = drawFlatSubject(playhead, Detail.whole(shrink), poses);
            Target kept =
                    copies.compute(slotOf(tick), (slot, old) -> Target.sized(old, subject.width(), subject.height()));
            DrawLock.take(() -> subject.copyTo(kept, false));
            bySlot.put(slotOf(tick), new Exposure(tick, kept.texture(), poses));
        }
    }

    /** Whether the playhead has passed a ghost of {@code goal} without this seeing it. */
    boolean hasMissed(Playhead playhead, int goal) {
        return ticksBehind(goal).anyMatch(tick -> tick < playhead.tick() && at(tick).isEmpty());
    }

    /** {@code detail} is how the frame was drawn. Valid until the next call. */
    Target over(Target frame, Playhead playhead, Detail detail) {
        int[] ticks = ticksBehind(playhead.tick()).toArray();
        List<SolidFrame.Piece> poses = new ArrayList<>();
        Texture present = drawFlatSubject(playhead, detail, poses).texture();
        return mixer.paint(frame.width(), frame.height(), () -> {
            mixer.item(frame.texture()).draw();
            if (!poses.isEmpty()) {
                mixInPoses(frame, playhead, ticks, poses);
            }
            for (int age = ticks.length - 1; age >= 0; age--) {
                int tint = (OPACITIES[age] << 24) | 0xffffff;
                at(ticks[age])
                        .ifPresent(ghost -> mixer.item(ghost.picture())
                                .over(detail.placeOfFrame(playhead.size()))
                                .tint(tint)
                                .draw());
            }
            mixer.item(present).tint(PRESENT).draw();
        });
    }

    private Target drawFlatSubject(Playhead playhead, Detail detail, List<SolidFrame.Piece> poses) {
        subjects.changeSolids(solids -> {
            poses.addAll(solids.moving());
            return Optional.empty();
        });
        return detail.draw(playhead, subjects);
    }

    /**
     * Mixes in a whole frame that also has the earlier poses, so that walls hide a ghost and all else stays as it is. They
     * do not fade with age, which would take such a frame for each.
     */
    private void mixInPoses(Target frame, Playhead playhead, int[] ticks, List<SolidFrame.Piece> present) {
        Set<SolidFrame.Piece> pieces = new LinkedHashSet<>(present);
        IntStream.of(ticks).forEach(tick -> at(tick).ifPresent(ghost -> pieces.addAll(ghost.poses())));
        mixer.changeSolids(solids -> Optional.of(new SolidFrame(
                solids.camera(), solids.light(), solids.occlusion(), solids.still(), List.copyOf(pieces))));
        mixer.item(mixer.offscreen(frame.width(), frame.height(), () -> playhead.drawOn(mixer)))
                .tint(IN_3D)
                .draw();
    }

    private static IntStream ticksBehind(int tick) {
        return IntStream.iterate((tick - 1) / TICKS_APART * TICKS_APART, each -> each > 0, each -> each - TICKS_APART)
                .limit(OPACITIES.length);
    }

    private Optional<Exposure> at(int tick) {
        return Optional.ofNullable(bySlot.get(slotOf(tick))).filter(exposure -> exposure.tick() == tick);
    }

    private static int slotOf(int tick) {
        return tick / TICKS_APART % OPACITIES.length;
    }

    @Override
    public void close() {
        subjects.close();
        mixer.close();
        DrawLock.take(() -> copies.values().forEach(Target::close));
    }
}
