package juicebench.app.engine;

import java.nio.IntBuffer;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.Scaler;

/** The open scene, on the engine's thread: its playhead, and the painter that owns its GL objects. */
final class OpenScene implements AutoCloseable {
    final Playhead playhead;
    private final Painter painter = new Painter();

    OpenScene(Shot shot, Assets assets) {
        playhead = new Playhead(shot, assets);
    }

    Frame draw(Scaler scaler, int width, int height, FrameSlot slot) {
        IntBuffer pixels = slot.buffer(width * height);
        scaler.read(playhead.draw(painter), width, height, pixels);
        return new Frame(
                pixels,
                width,
                height,
                playhead.shot(),
                playhead.tick(),
                playhead.userHasControls(),
                painter.drawCalls(),
                playhead.guides());
    }

    @Override
    public void close() {
        playhead.close();
        painter.close();
    }
}
