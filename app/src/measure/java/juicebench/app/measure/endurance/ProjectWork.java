package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.await;
import static juicebench.app.measure.WindowThread.holdsWithin;
import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.scene.input.KeyCode;
import juicebench.app.measure.SampleGame;
import juicebench.app.preset.OpenRequest;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.ChoiceParam;
import org.apache.commons.lang3.function.Failable;

/** What a user does with a game: opening its files, tuning its nodes and emitters, applying, and saving from outside. */
final class ProjectWork {
    private record Tunable(String file, String node) {}

    private static final List<Tunable> NODES = List.of(
            new Tunable(SampleGame.ENEMY, "Sprite"),
            new Tunable(SampleGame.ENEMY, "Dust"),
            new Tunable(SampleGame.LEVEL, "Enemy/Sprite"),
            new Tunable(SampleGame.LEVEL, "Embers"));

    private final WindowDriver driver;
    private final Workspace workspace;
    private final SampleGame game;
    private final Random random;
    private int applied;
    private int undone;

    ProjectWork(WindowDriver driver, SampleGame game, Random random) {
        this.driver = driver;
        this.game = game;
        this.random = random;
        workspace = driver.workspace;
    }

    List<Action> actions() {
        return List.of(
                new Action("projects opened", 1, this::openProject),
                new Action("files opened", 3, () -> open(driver.pick(SampleGame.FILES))),
                new Action("nodes and emitters tuned", 2, this::tuneNode),
                new Action("saves from outside", 2, this::saveFromOutside),
                new Action("applies", 2, this::apply));
    }

    void openProject() {
        onFx(workspace.project::close);
        driver.attempt(() -> workspace.project.open(game.root()));
        await("the project's list", () -> workspace.project.entries().get().isPresent());
    }

    void open(String file) {
        driver.attempt(() -> workspace.documents.open(OpenRequest.ofFile(game.file(file))));
    }

    /** How many applies really changed the game. */
    int applied() {
        return applied;
    }

    int undone() {
        return undone;
    }

    private void tuneNode() {
        Tunable chosen = driver.pick(NODES);
        open(chosen.file());
        Optional<ChoiceParam> picker = onFx(() -> {
            Document document = workspace.documents.current();
            Optional<ChoiceParam> found =
                    workspace.documents.as(HasNodes.class).flatMap(scene -> scene.picker(document));
            found.ifPresent(param -> workspace.documents.history().look(document.with(param, chosen.node())));
            return found;
        });
        for (int time = 0; time < 4; time++) {
            driver.tune(param -> !picker.equals(Optional.of(param)));
        }
    }

    private void saveFromOutside() {
        open(driver.pick(SampleGame.FILES));
        Failable.run(() -> game.save(driver.pick(SampleGame.FILES), random.nextInt(1, 10_000)));
        pause(300);
    }

    /** Through the dialog. Half are undone, which must give each file back. */
    private void apply() {
        tuneNode();
        if (!onFx(this::hasChanges)) {
            onFx(workspace.presets::revert);
            return;
        }
        List<String> before = game.texts();
        driver.takeKeyboard();
        driver.press(KeyCode.CONTROL, KeyCode.ENTER);
        if (!holdsWithin(15, () -> !WindowDriver.visible("#changes").isEmpty())) {
            return;
        }
        driver.agree();
        if (!holdsWithin(15, () -> !game.texts().equals(before))) {
            return;
        }
        applied++;
        if (random.nextBoolean()) {
            pause(random.nextInt(400));
            driver.attempt(workspace.documents::undo);
            if (!game.texts().equals(before)) {
                throw new IllegalStateException("Undo did not take an apply back: "
                        + workspace.notices.problems().get());
            }
            undone++;
        }
    }

    private boolean hasChanges() {
        try {
            return !workspace.applier.plan().edit().changes().isEmpty();
        } catch (BadInputException refused) {
            return false;
        }
    }
}
