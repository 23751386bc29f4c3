package juicebench.scenes.stack.run;

import java.util.List;
import java.util.function.Predicate;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.file.Wording;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.sound.SoundEffect;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackedEffect;

/** One event of a stack, for a GIF or a sheet. */
public final class BakedEvent {
    private BakedEvent() {}

    /** The subject alone stays in its place, since the game that plays the sheet moves it. */
    public static Cycle of(Document document, Assets assets, String name, boolean subjectAlone) throws UnfitException {
        List<String> names = StackEvents.names(document);
        if (!names.contains(name)) {
            throw new UnfitException("The stack has no event " + Wording.quoted(name)
                    + (names.isEmpty() ? ", or any other." : "; it has " + Wording.some(names, 20) + "."));
        }
        Arrangement.Event usual = StackEvents.usual(document, name).at(0);
        Arrangement.Event event = subjectAlone ? usual.inPlace() : usual;
        Document alone = document.arranged(document.arrangement().withEvents(List.of(event)))
                .withTake(Recording.builtInOf(document.take()));
        Predicate<StackedEffect> shows = effect -> !(effect.kind() instanceof SoundEffect)
                && !(subjectAlone
                        && (effect.kind().about().actsOn() == ActsOn.CAMERA || PlayableStack.actsOnScreen(effect)));
        double moving = event.equals(event.inPlace()) ? 0 : event.over();
        StackSimulation simulation = new StackSimulation(alone, assets);
        int ticks = 0;
        do {
            simulation.step(Input.NONE, alone);
            ticks++;
        } while ((simulation.player().isBusy(shows) || simulation.player().gameTime() < moving)
                && ticks < Recording.LIMIT);
        return new Cycle(alone, 1, ticks);
    }
}
