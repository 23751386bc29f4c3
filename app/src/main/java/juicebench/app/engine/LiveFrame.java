package juicebench.app.engine;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Lineup;

/**
 * One tick's pictures for the window, and what the window shows around them.
 *
 * @param document the lead's, with all that the user has played
 * @param takeovers how often the user has taken the controls since the take started
 * @param replays changes with each seek or replay
 * @param probes of each playhead, the lead first
 * @param size of the lead's frame, in the scene's pixels
 */
public record LiveFrame(
        List<Picture> pictures,
        Lineup lineup,
        Document document,
        int tick,
        boolean userHasControls,
        int takeovers,
        int replays,
        List<Map<String, Double>> probes,
        Vec size,

        boolean loopsCutShort,
        int drawCalls,
        Guides guides) {

    /**
     * One playhead's frame, cut and scaled as the window asked.
     *
     * @param place in the lineup
     * @param pixels premultiplied 0xAARRGGBB, top row first
     * @param colour of the pixel under the loupe, as the scene drew it
     * @param subject its middle in the scene's pixels, if that was asked for and it can be seen
     */
    public record Picture(
            int place, IntBuffer pixels, int width, int height, OptionalInt colour, Optional<Vec> subject) {}

    public Optional<Picture> picture(int place) {
        return pictures.stream().filter(picture -> picture.place() == place).findFirst();
    }
}
