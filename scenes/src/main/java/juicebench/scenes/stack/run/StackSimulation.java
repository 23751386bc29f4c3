package juicebench.scenes.stack.run;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.Subjects;
import juicebench.shaders.gl.Transform;

/** A stack on its stage, with the events of its timeline and those that the user fires. */
public final class StackSimulation implements Simulation {
    private final Assets assets;
    private final StackPlayer player;
    private final HandFiring hand = new HandFiring();
    private Document used;
    private PlayableStack stack;
    private Subject subject;
    private int tick;
    private double lastBlow = Double.NEGATIVE_INFINITY;
    private Optional<Vec> aim = Optional.empty();

    public StackSimulation(Document document, Assets assets) {
        this.assets = assets;
        player = new StackPlayer(document.seed(), assets);
        used = document;
        stack = PlayableStack.of(document);
        subject = Subjects.of(document, assets);
        use();
    }

    public StackPlayer player() {
        return player;
    }

    @Override
    public void step(Input input, Document document) {
        follow(document);
        document.arrangement().events().stream()
                .filter(event -> event.tick() == tick)
                .forEach(this::fire);
        byHand(input, document);
        player.step(TICK);
        tick++;
    }

    @Override
    public Optional<Vec> size(Document document) {
        Vec margin = new Vec(2, 2).times(document.framing().margin());
        return Optional.of(
                Subjects.stageSize(document, Subjects.of(document, assets)).plus(margin));
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        // A picture may have been read since the last step, and a paused window takes no other.
        follow(document);
        int ticksToBlow = document.arrangement().events().stream()
                .filter(event -> Backdrops.isBlow(event) && event.tick() >= tick)
                .mapToInt(event -> event.tick() - tick)
                .min()
                .orElse(Integer.MAX_VALUE);
        new StackView(canvas, document, assets, stack, player)
                .draw(subject, Backdrops.foeFrame(ticksToBlow, player.gameTime() - lastBlow, player.gameTime()));
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        player.probe(out);
    }

    @Override
    public Guides guides(Document document) {
        Vec size = size(document).orElseThrow();
        // Without the camera, so that they hold still through a shake.
        Transform view = StackView.through(new Pose(), size);
        return new Guides(
                player.players().stream()
                        .flatMap(each -> each.handles(player.placing(), view, size).stream())
                        .toList(),
                Map.of());
    }

    @Override
    public Set<Sound> sounds() {
        return player.pose().sounds();
    }

    @SuppressWarnings("ReferenceEquality") // An equal document would only cost the time of looking at it again.
    private void follow(Document document) {
        Subject now = Subjects.of(document, assets);
        if (document != used || !now.equals(subject)) {
            used = document;
            stack = PlayableStack.of(document);
            subject = now;
            use();
        }
    }

    private void use() {
        player.use(stack, subject, Subjects.stageSize(used, subject));
        if (tick == 0) {
            player.step(0);
        }
    }

    /** A click also aims what follows. */
    private void byHand(Input input, Document document) {
        if (input.pressed().contains(Input.Key.POINTER)) {
            Transform place = player.placing().rest();
            Vec away = input.pointer()
                    .minus(Subjects.stageSize(document, subject).times(0.5))
                    .minus(subject.middle().plus(new Vec(place.right(), place.down())));
            aim = Optional.of(away).filter(each -> each.length() > 0).map(each -> each.times(1 / each.length()));
        }
        hand.eventsOf(input, document)
                .forEach(usual -> fire(aim.map(usual::aimed).orElse(usual)));
    }

    private void fire(Arrangement.Event event) {
        player.fire(event);
        lastBlow = Backdrops.isBlow(event) ? player.gameTime() : lastBlow;
    }
}
