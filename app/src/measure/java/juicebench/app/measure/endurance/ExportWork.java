package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.await;
import static juicebench.app.measure.WindowThread.holdsWithin;
import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import juicebench.app.export.clip.ExportFormat;

/** Exports whatever is in front, through the export's window. Those for Godot go into the open project. */
record ExportWork(WindowDriver driver, Random random) {
    List<Action> actions() {
        List<ExportFormat> pictures = Stream.of(ExportFormat.values())
                .filter(format -> format != ExportFormat.GODOT)
                .toList();
        return List.of(
                new Action("picture exports", 1, () -> export(driver.pick(pictures), random.nextInt(5) == 0)),
                new Action("Godot exports", 1, () -> export(ExportFormat.GODOT, random.nextInt(5) == 0)));
    }

    /** One that takes long is cancelled too, so that it does not use up the run. */
    void export(ExportFormat format, boolean cancels) {
        driver.pressToShow("#export", KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.X);
        onFx(() -> WindowDriver.visible("#export .toggle-button").stream()
                .map(ToggleButton.class::cast)
                .filter(button -> button.getText().equals(format.title()))
                .findFirst()
                .orElseThrow()
                .fire());
        pause(300);
        // It may ask a question, and then does not return until that is answered.
        Platform.runLater(() -> fire("#export-start"));
        driver.agree();
        holdsWithin(cancels ? 0 : 15, () -> !driver.workspace.exporter.running().get());
        await("the export's end", () -> {
            // Whether to replace an earlier one may be asked only now, and the export waits for the answer.
            WindowDriver.agreeNow();
            fire("#export-cancel");
            return WindowDriver.visible("#export").isEmpty();
        });
    }

    private static void fire(String button) {
        WindowDriver.visible(button).forEach(found -> ((Button) found).fire());
    }
}
