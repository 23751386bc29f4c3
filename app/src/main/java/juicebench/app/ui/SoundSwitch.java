package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import juicebench.app.sound.Speaker;

/** Whether sound is on. It is off until the user asks for it, and no device is touched before then. */
final class SoundSwitch implements AutoCloseable {
    final BooleanProperty on = new SimpleBooleanProperty();

    private final Workbench bench;
    private final Speaker.Device device;
    private volatile Optional<Speaker> speaker = Optional.empty();

    SoundSwitch(Workbench bench, Speaker.Device device) {
        this.bench = bench;
        this.device = device;
        on.set(bench.settings().flag("sound", false));
        on.addListener((property, before, now) -> {
            bench.remember("sound", now);
            connect();
        });
        bench.scene().addListener((property, before, now) -> connect());
        bench.engine().onSounds(sounds -> speaker.ifPresent(open -> open.play(sounds)));
        connect();
    }

    /** The device is held only while a scene with sound is open. */
    private void connect() {
        close();
        if (on.get() && bench.scene().get().hasSound()) {
            speaker = Optional.of(new Speaker(
                    device,
                    List.of(),
                    reason -> Platform.runLater(() -> {
                        on.set(false);
                        bench.notices().warn("Sound is off, because " + reason + ".");
                    })));
        }
    }

    @Override
    public void close() {
        speaker.ifPresent(Speaker::close);
        speaker = Optional.empty();
    }
}
