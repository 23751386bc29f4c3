package juicebench.app.workspace.flash;

import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Watched;

/** The setting under which nothing moves until it is asked to, and the picture is held while it would flash. */
public final class ReducedMotion {
    public static final String SETTING = "reduce_motion";

    public final Settable<Boolean> on;

    private final Settable<Boolean> holding = new Settable<>(false);
    private final ScreenWatch watch = new ScreenWatch();
    private final PictureHold hold = new PictureHold();
    private boolean showsFrame = true;

    /** Make it after whatever starts play when the scene changes, and before whatever shows frames. */
    public ReducedMotion(Preferences preferences, Playback playback, Signal sceneSwitches) {
        on = preferences.flag(SETTING, false);
        Runnable pause = () -> playback.playing.set(playback.playing.get() && !on.get());
        sceneSwitches.listen(pause);
        on.follow(now -> pause.run());
        playback.onFrame(frame -> {
            double time = System.nanoTime() / 1e9;
            // A paused frame is the last that comes, so it must be shown.
            boolean limited = on.get() && playback.playing.get();
            watch.add(frame.pictures(), time);
            showsFrame = !limited || hold.letsThrough(watch, time);
            holding.set(limited && hold.isHolding(time));
        });
    }

    /** Whether the frame that is being handed round may reach the screen. */
    public boolean showsFrame() {
        return showsFrame;
    }

    public Watched<Boolean> holding() {
        return holding;
    }

    /** It sees each frame, whether or not the setting is on. */
    public ScreenWatch watch() {
        return watch;
    }
}
