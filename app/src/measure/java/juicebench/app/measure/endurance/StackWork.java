package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import juicebench.app.measure.SampleGame;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.sound.SoundEffect;
import juicebench.scenes.stack.model.Effects;
import juicebench.scenes.stack.model.StackEvents;

/** What a user does to a stack. */
final class StackWork {
    private static final int MOST_EFFECTS = 14;

    private final WindowDriver driver;
    private final OpenStack stack;
    private final SampleGame game;
    private final Random random;

    StackWork(WindowDriver driver, SampleGame game, Random random) {
        this.driver = driver;
        this.game = game;
        this.random = random;
        stack = driver.workspace.stack;
    }

    List<Action> actions() {
        return List.of(
                inStack("effects added", 2, () -> add(driver.pick(Effects.choices()))),
                inStack("galleries", 1, this::addFromGallery),
                inStack("effects removed", 1, () -> withAnEffect(stack::remove)),
                inStack(
                        "effects moved",
                        1,
                        () -> withAnEffect(
                                id -> stack.move(id, random.nextInt(stack.ids().size())))),
                inStack("effects muted", 1, () -> withAnEffect(id -> stack.toggle(id, Timing.MUTE))),
                inStack("effects tuned", 2, this::tune),
                inStack("events fired", 2, this::fire),
                inStack("events moved", 1, this::moveEvent),
                inStack(
                        "heroes",
                        1,
                        () -> onFx(() -> driver.workspace.pictures.use(
                                stack.openScene().subject(), game.file(SampleGame.HERO)))));
    }

    void add(EffectChoice choice) {
        makeRoom();
        Optional<Path> file = Optional.of(choice.effect())
                .filter(kind -> choice.needsFile() && !(kind instanceof SoundEffect))
                .map(kind -> game.file(kind instanceof ParticlesEffect ? SampleGame.EMBERS : SampleGame.SHADER));
        driver.attempt(() -> stack.add(choice, file));
    }

    void fire() {
        driver.press(driver.pick(List.of(KeyCode.DIGIT1, KeyCode.DIGIT2)));
        driver.press(KeyCode.CONTROL, KeyCode.T);
        driver.play();
    }

    private Action inStack(String name, int weight, Runnable action) {
        return new Action(name, weight, () -> {
            onFx(stack::openScene);
            action.run();
        });
    }

    private void addFromGallery() {
        makeRoom();
        driver.pressToShow("#gallery", KeyCode.F9);
        pause(random.nextInt(200, 1500));
        onFx(() -> ((Button) driver.pick(WindowDriver.visible("#gallery-grid .button"))).fire());
    }

    private void makeRoom() {
        while (onFx(() -> stack.ids().size() >= MOST_EFFECTS)) {
            withAnEffect(stack::remove);
        }
    }

    private void tune() {
        withAnEffect(stack::pick);
        String id = onFx(() -> stack.picked().get().orElse(""));
        driver.tune(param -> param.key().startsWith(id + "."));
    }

    private void moveEvent() {
        onFx(() -> stack.setEvent(
                random.nextInt(3),
                Optional.of(StackEvents.usual(stack.document(), StackEvents.USUAL_NAME)
                        .at(random.nextInt(30) / 10.0))));
    }

    private void withAnEffect(Consumer<String> edit) {
        onFx(() -> {
            if (!stack.ids().isEmpty()) {
                edit.accept(driver.pick(stack.ids()));
            }
        });
    }
}
