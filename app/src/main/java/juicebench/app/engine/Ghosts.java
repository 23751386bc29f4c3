package juicebench.app.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.context.DrawLock;

/** The subject as it was at the last few tenths of a second, to lay over a frame as a strobe photograph would. */
final class Ghosts implements AutoCloseable {
    private static final int TICKS_APART = 6;
    // Newest first.
    private static final int[] OPACITIES = {0x70, 0x50, 0x38, 0x24};
    // The present goes on top, but not wholly, or a subject that fills the frame would hide its ghosts.
    private static final int PRESENT = 0xa8ffffff;

    private record Exposure(int tick, Texture picture) {}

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
            Target subject = playhead.draw(subjects);
            Target kept =
                    copies.compute(slotOf(tick), (slot, old) -> Target.sized(old, subject.width(), subject.height()));
            DrawLock.take(() -> subject.copyTo(kept, false));
            bySlot.put(slotOf(tick), new Exposure(tick, kept.texture()));
        }
    }

    /** Whether the playhead has passed a ghost of {@code goal} without this seeing it. */
    boolean hasMissed(Playhead playhead, int goal) {
        return ticksBehind(goal).anyMatch(tick -> tick < playhead.tick() && at(tick).isEmpty());
    }

    /** Valid until the next call. */
    Target over(Target frame, Playhead playhead) {
        int[] ticks = ticksBehind(playhead.tick()).toArray();
        Texture present = playhead.draw(subjects).texture();
        return mixer.paint(frame.width(), frame.height(), () -> {
            mixer.item(frame.texture()).draw();
            for (int age = ticks.length - 1; age >= 0; age--) {
                int tint = (OPACITIES[age] << 24) | 0xffffff;
                at(ticks[age]).ifPresent(ghost -> mixer.item(ghost).tint(tint).draw());
            }
            mixer.item(present).tint(PRESENT).draw();
        });
    }

    private static IntStream ticksBehind(int tick) {
        return IntStream.iterate((tick - 1) / TICKS_APART * TICKS_APART, each -> each > 0, each -> each - TICKS_APART)
                .limit(OPACITIES.length);
    }

    private Optional<Texture> at(int tick) {
        return Optional.ofNullable(bySlot.get(slotOf(tick)))
                .filter(exposure -> exposure.tick() == tick)
                .map(Exposure::picture);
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
