package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.onFx;

import java.util.List;
import java.util.Random;
import javafx.scene.input.KeyCode;
import juicebench.app.preset.Draft;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;

/** What a user does in any scene: switching, tuning, scrubbing, the tools and presets. */
record SceneWork(WindowDriver driver, Random random) {
    static final List<KeyCode> TOOLS = List.of(KeyCode.K, KeyCode.J, KeyCode.I, KeyCode.P, KeyCode.U, KeyCode.L);

    List<Action> actions() {
        return List.of(
                new Action(
                        "switches",
                        4,
                        () -> shortcut(KeyCode.valueOf("DIGIT" + random.nextInt(1, Catalogue.SCENES.size() + 1)))),
                new Action("drags", 4, () -> driver.drag(".sheet .slider")),
                new Action(
                        "clicks",
                        3,
                        () -> driver.drag(".sheet .box, .sheet .toggle-button, .sheet .titled-pane > .title")),
                new Action("scrolls", 2, () -> driver.scrollSheet(random.nextDouble())),
                new Action("tunings", 2, () -> driver.tune(any -> true)),
                new Action("undos", 2, () -> shortcut(KeyCode.Z)),
                new Action("scrubs", 4, () -> driver.drag("#timeline")),
                new Action("plays", 2, this::play),
                new Action("tools", 4, () -> shortcut(driver.pick(TOOLS))),
                new Action(
                        "plots",
                        2,
                        () -> driver.press(KeyCode.CONTROL, KeyCode.SHIFT, driver.pick(List.of(KeyCode.P, KeyCode.G)))),
                new Action("presets", 2, this::openFactoryPreset),
                new Action(
                        "saves",
                        2,
                        () -> shortcut(random.nextBoolean() || !onFx(this::isStored) ? KeyCode.E : KeyCode.S)));
    }

    private void shortcut(KeyCode key) {
        driver.press(KeyCode.CONTROL, key);
    }

    private void play() {
        driver.drag("#viewport");
        driver.press(driver.pick(List.of(KeyCode.SPACE, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP)));
    }

    private void openFactoryPreset() {
        Scene scene = driver.pick(Catalogue.SCENES);
        driver.open(new PresetRef.Factory(scene, driver.pick(scene.presets())));
    }

    private boolean isStored() {
        Draft draft = driver.workspace.documents.draft();
        return draft.source() instanceof PresetRef.Stored && !draft.isChangedOutside();
    }
}
