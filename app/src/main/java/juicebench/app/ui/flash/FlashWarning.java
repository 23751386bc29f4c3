package juicebench.app.ui.flash;

import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.flash.FlashCheck;
import juicebench.app.workspace.flash.FlashFindings;
import juicebench.app.workspace.flash.ReducedMotion;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Beside the timeline: it names what flashes, and says why the picture is held. It takes no room otherwise. */
public final class FlashWarning extends HBox {
    public FlashWarning(FlashCheck check, ReducedMotion reduced, Runnable showDetails) {
        setId("flash-warning");
        Button warning = Widgets.textButton(
                "flash-cause", "", "The marked stretch is past WCAG's flash thresholds. Click for more.", showDetails);
        warning.setMnemonicParsing(false);
        warning.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
        check.findings().map(FlashFindings::caption).follow(warning::setText);
        getChildren()
                .addAll(
                        Widgets.shownWhen(reduced.holding(), Widgets.label("Held, to reduce flashes", "heading")),
                        Widgets.shownWhen(check.findings().map(FlashFindings::isPastThresholds), warning));
    }
}
