package juicebench.app.workspace.play;

import java.util.Optional;
import juicebench.app.engine.Engine;
import juicebench.app.sound.Speaker;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasSounds;
import juicebench.scenes.document.Scene;

/** Whether sound is on. It is off until the user asks for it, and no device is touched before then. */
public final class SoundSwitch implements AutoCloseable {
    public final Settable<Boolean> on;

    private final Watched<Optional<HasSounds>> scene;
    private final Speaker.Device device;
    private final Notices notices;
    private volatile Optional<Speaker> speaker = Optional.empty();

    public SoundSwitch(
            Watched<Scene> inFront, Engine engine, Speaker.Device device, Preferences preferences, Notices notices) {
        this.device = device;
        this.notices = notices;
        scene = inFront.map(each -> each.as(HasSounds.class));
        on = preferences.flag("sound", false);
        on.listen(this::connect);
        scene.listen(this::connect);
        engine.onSounds(sounds -> speaker.ifPresent(open -> open.play(sounds)));
        connect();
    }

    /** Whether the scene in front makes any. */
    public Watched<Boolean> applies() {
        return scene.map(Optional::isPresent);
    }

    /** The device is held only while a scene with sound is open. */
    private void connect() {
        close();
        speaker = scene.get()
                .filter(unused -> on.get())
                .map(loud -> new Speaker(
                        device,
                        loud.sounds(),
                        reason -> notices.windowThread().execute(() -> {
                            on.set(false);
                            notices.warn("Sound is off, because " + reason + ".");
                        })));
    }

    @Override
    public void close() {
        speaker.ifPresent(Speaker::close);
        speaker = Optional.empty();
    }
}
