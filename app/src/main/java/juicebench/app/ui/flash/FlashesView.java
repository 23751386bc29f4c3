package juicebench.app.ui.flash;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import juicebench.app.flash.FlashWording;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.flash.FlashCheck;
import juicebench.app.workspace.flash.FlashFindings;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.watch.Watched;

/** The Flashes tab. While it is shown, each edit is checked. */
public final class FlashesView extends ScrollPane {
    private final VBox lines = new VBox(4);

    public FlashesView(FlashCheck check, Timeline timeline, Watched<Boolean> shown) {
        Label progress = Widgets.label("", "heading");
        progress.setId("flashes-progress");
        check.progress()
                .follow(share -> progress.setText(
                        share.isPresent() ? "Checking, " + (int) (100 * share.getAsDouble()) + "%" : ""));
        progress.setMinWidth(USE_PREF_SIZE);
        HBox footer = new HBox(
                8,
                Widgets.paragraph(FlashWording.NO_CERTIFICATE, "quiet"),
                Widgets.spacer(),
                progress,
                Widgets.shownWhen(
                        Watched.of(
                                () -> check.progress().get().isEmpty()
                                        && (timeline.recording().get().isPresent()
                                                || timeline.span().get() > FlashCheck.MOST_TICKS),
                                check.progress(),
                                timeline.recording(),
                                timeline.span()),
                        Widgets.textButton(
                                "check-flashes",
                                "Check here",
                                "Checks the 20 seconds round the playhead, with all that you have played",
                                check::checkTimeline)));
        footer.setAlignment(Pos.CENTER_LEFT);
        lines.setId("flashes-lines");
        VBox content = new VBox(4, lines, footer);
        content.setId("flashes");
        setContent(content);
        setFitToWidth(true);
        setAccessibleText("Flashes");
        check.findings().follow(this::show);
        shown.follow(check.asked::set);
    }

    private void show(FlashFindings findings) {
        lines.getChildren().clear();
        String ofVerdict = findings.isPastThresholds() ? "past-thresholds" : "heading";
        findings.lines()
                .forEach(line -> lines.getChildren()
                        .add(Widgets.paragraph(line, lines.getChildren().isEmpty() ? ofVerdict : "finding")));
    }
}
