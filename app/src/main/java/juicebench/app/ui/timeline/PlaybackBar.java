package juicebench.app.ui.timeline;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.flash.FlashFindings;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.play.SoundSwitch;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Recording;
import juicebench.scenes.param.Numbers;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bars under the scene: the timeline, its buttons, the take, and the scene's own controls. */
public final class PlaybackBar extends VBox {
    // Redrawing text sixty times a second costs more than it tells.
    private static final int TICKS_PER_UPDATE = 6;
    private static final double WIDTH_FOR_ONE_ROW = 860;
    private final Playback playback;
    private final Notices notices;
    private final Timeline timeline;
    private final Label time = new Label();
    private final Label remark = Widgets.label("", "heading");

    public PlaybackBar(
            Playback playback,
            Notices notices,
            Timeline timeline,
            SceneControls controls,
            Node takePicker,
            SoundSwitch sound,
            Watched<FlashFindings> flashes,
            Node flashWarning) {
        this.playback = playback;
        this.notices = notices;
        this.timeline = timeline;
        time.setId("time");
        remark.setId("timeline-remark");
        remark.setMinWidth(USE_PREF_SIZE);
        Button play = Widgets.iconButton("play", Feather.PAUSE, "Play or pause", timeline::togglePlay);
        playback.playing.follow(playing -> play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY)));
        HBox row = new HBox(
                Widgets.iconButton("restart", Feather.SKIP_BACK, "Back to the start", timeline::restart),
                Widgets.iconButton("step-back", Feather.CHEVRON_LEFT, "One tick back", timeline::stepBack),
                play,
                Widgets.iconButton("step", Feather.CHEVRON_RIGHT, "One tick on", timeline::stepOn),
                time,
                speedPicker(),
                loopButton(),
                takePicker,
                soundButton(sound),
                remark,
                flashWarning,
                Widgets.spacer(),
                controls);
        row.getStyleClass().add("playback-bar");
        row.getChildren().forEach(part -> {
            if (part instanceof MenuButton picker) {
                picker.setMinWidth(USE_PREF_SIZE);
            }
        });
        getChildren().addAll(new TimelineBar(playback, timeline, flashes), row);
        setMinSize(0, USE_PREF_SIZE);
        widthProperty().addListener((property, before, now) -> {
            Pane holder = now.doubleValue() < WIDTH_FOR_ONE_ROW ? this : row;
            if (!holder.getChildren().contains(controls)) {
                holder.getChildren().add(controls);
            }
        });
        Stream.<Signal>of(timeline.position(), playback.playing, playback.seekProgress())
                .forEach(cause -> cause.listen(this::showTime));
        showTime();
    }

    private static String speedName(double speed) {
        return Numbers.format(speed) + "x";
    }

    private MenuButton speedPicker() {
        MenuItems items = new MenuItems(notices, this, false);
        MenuButton picker = Widgets.picker("speed", "Speed", menu -> {
            menu.clear();
            for (double speed : Timeline.SPEEDS) {
                menu.add(
                        items.option(speedName(speed), speed == timeline.speed.get(), () -> timeline.speed.set(speed)));
            }
        });
        timeline.speed.follow(speed -> picker.setText(speedName(speed)));
        return picker;
    }

    private ToggleButton loopButton() {
        ToggleButton button = Widgets.iconToggle("loop", Feather.REPEAT, "Loop a range");
        button.setOnAction(event -> timeline.setLooping(button.isSelected()));
        timeline.loop().onChange(now -> button.setSelected(now.isPresent()));
        return button;
    }

    private Button soundButton(SoundSwitch sound) {
        Button button =
                Widgets.iconButton("sound", Feather.VOLUME_X, "Sound on or off", () -> sound.on.set(!sound.on.get()));
        sound.on.follow(on -> button.setGraphic(new FontIcon(on ? Feather.VOLUME_2 : Feather.VOLUME_X)));
        return Widgets.shownWhen(sound.applies(), button);
    }

    private void showTime() {
        int tick = timeline.position().get();
        boolean brisk = playback.playing.get() && timeline.speed.get() >= 1;
        time.setText(Spelling.seconds(brisk ? tick / TICKS_PER_UPDATE * TICKS_PER_UPDATE : tick));
        if (playback.seekProgress().get() < 1) {
            remark.setText("Seeking " + (int) (100 * playback.seekProgress().get()) + "%");
        } else {
            remark.setText(tick > Recording.LIMIT ? "Not recorded past 5 minutes" : "");
        }
    }
}
