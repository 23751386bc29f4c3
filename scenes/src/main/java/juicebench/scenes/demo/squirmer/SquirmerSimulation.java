package juicebench.scenes.demo.squirmer;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.param.WormSteps;
import juicebench.scenes.demo.squirmer.sim.BurstEffects;
import juicebench.scenes.demo.squirmer.sim.Fight;
import juicebench.scenes.demo.squirmer.sim.FollowSteering;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.demo.squirmer.view.BurstView;
import juicebench.scenes.demo.squirmer.view.CavernView;
import juicebench.scenes.demo.squirmer.view.ChainView;
import juicebench.scenes.demo.squirmer.view.FightView;
import juicebench.scenes.demo.squirmer.view.GlowView;
import juicebench.scenes.demo.squirmer.view.HudView;
import juicebench.scenes.demo.squirmer.view.Tints;
import juicebench.scenes.demo.squirmer.view.WormArt;
import juicebench.scenes.demo.squirmer.view.WormPartsView;
import juicebench.scenes.demo.squirmer.view.WormSprites;
import juicebench.scenes.demo.squirmer.view.WormView;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A run of the squirmer scene: a worm that follows, or one fight after another. */
final class SquirmerSimulation implements Simulation {
    private final long seed;
    private final Assets assets;
    private final FollowSteering steering;
    private final BurstEffects effects;
    private final ChainView chainView = new ChainView();
    private Worm worm;
    private Optional<Fight> fight = Optional.empty();
    private Optional<Vec> pointer = Optional.empty();
    private int fights;
    private int tick;

    SquirmerSimulation(long seed, Values values, Assets assets) {
        this.seed = seed;
        this.assets = assets;
        steering = new FollowSteering(WhiteNoise.branch(seed, -1));
        effects = new BurstEffects(WhiteNoise.branch(seed, -2));
        worm = begin(values);
    }

    private Worm begin(Values values) {
        fight = WormParams.FIGHTS.test(values)
                ? Optional.of(new Fight(WhiteNoise.branch(seed, fights++), values, effects))
                : Optional.empty();
        return fight.map(begun -> begun.worm).orElseGet(() -> new Worm(values.get(WormParams.SEGMENTS), values));
    }

    @Override
    public void step(Input input, Document document) {
        Values values = document.main();
        tick++;
        effects.step();
        pointer = Optional.of(input.pointer()).filter(unused -> input.isDown(Input.Key.HOVER));
        if (mustBeginAgain(input, values)) {
            worm = begin(values);
        }
        if (fight.isPresent()) {
            fight.get().step(input, values);
        } else {
            worm.chain.resize(values.get(WormParams.SEGMENTS));
            worm.step(steering.next(input, worm.swimmer.at()), topSpeed(values), values, effects.sounds);
        }
        chainView.record(worm);
    }

    private boolean mustBeginAgain(Input input, Values values) {
        boolean asked =
                input.pressed().contains(Input.Key.ACTION) || input.pressed().contains(Input.Key.POINTER);
        return WormParams.FIGHTS.test(values) != fight.isPresent()
                || fight.filter(current -> !current.suits(values) || (current.isOver() && asked))
                        .isPresent();
    }

    Optional<Fight> fight() {
        return fight;
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        Values values = document.main();
        WormSprites sprites = WormSprites.of(canvas, values, document.framing(), assets, tick * TICK);
        switch (values.get(WormSteps.VIEW)) {
            case "glow" -> GlowView.draw(sprites, worm);
            case "parts" -> WormPartsView.draw(sprites);
            case "chain" -> {
                new Pen(canvas, 1).paper();
                drawActors(sprites.bare());
                canvas.on(Layer.OVERLAY, () -> chainView.draw(canvas, worm));
                drawHud(sprites);
            }
            default -> {
                canvas.on(Layer.BACKDROP, () -> CavernView.draw(sprites, assets, tick, effects.offset(values)));
                drawActors(sprites);
                drawHud(sprites);
            }
        }
    }

    private void drawActors(WormSprites sprites) {
        Canvas canvas = sprites.canvas();
        Vec shake = effects.offset(sprites.values());
        canvas.on(
                Layer.SUBJECT,
                () -> canvas.group().at(shake.x(), shake.y()).holding(() -> {
                    if (fight.isPresent()) {
                        FightView.draw(sprites, fight.get(), tick);
                    } else {
                        WormView.draw(sprites, worm, Tints.NONE);
                    }
                    BurstView.draw(sprites, effects.shown);
                }));
    }

    private void drawHud(WormSprites sprites) {
        sprites.canvas().on(Layer.OVERLAY, () -> {
            BurstView.drawFlash(sprites, effects.shown);
            fight.ifPresent(current -> HudView.draw(sprites, current, pointer));
        });
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        Values values = document.main();
        out.accept("segments", worm.chain.segments());
        out.accept("longest_link", worm.chain.longestLink());
        out.accept("speed", topSpeed(values));
        out.accept("phase", inFight(Fight::phase));
        out.accept("eggs", inFight(it -> it.boss.eggs.size()));
        out.accept("minis", inFight(it -> it.boss.minis.size()));
        out.accept("jaws", inFight(it -> it.boss.jaws.size()));
        out.accept("lasers", inFight(it -> it.boss.lasers.size()));
        out.accept("boss_alive", 1 - inFight(it -> it.outcome() == Fight.Outcome.WON ? 1 : 0));
        out.accept("tail_health", inFight(it -> it.tailHealth(values)));
        out.accept("ship_health", inFight(it -> it.ship.health(values)));
        out.accept("blocked", inFight(Fight::blocked));
        out.accept("head_x", worm.swimmer.at().x());
        out.accept("head_y", worm.swimmer.at().y());
        out.accept("tail_x", worm.tail().x());
        out.accept("tail_y", worm.tail().y());
        out.accept("ship_x", inFight(it -> it.ship.at().x()));
        out.accept("ship_y", inFight(it -> it.ship.at().y()));
    }

    private double inFight(ToDoubleFunction<Fight> reading) {
        return fight.map(reading::applyAsDouble).orElse(0.0);
    }

    private double topSpeed(Values values) {
        return fight.map(current -> current.topSpeed(values)).orElseGet(() -> values.get(WormParams.SPEED));
    }

    @Override
    public Set<Sound> sounds() {
        return Set.copyOf(effects.sounds);
    }

    @Override
    public Guides guides(Document document) {
        Values values = document.main();
        Map<String, String> notes = WormArtParams.FACING.info().applies().test(values)
                        && WormArtParams.FACING.is("auto").test(values)
                ? Map.of(
                        WormArtParams.FACING.key(),
                        "Taken as facing "
                                + WormArt.of(values, assets).facing().name().toLowerCase(Locale.ROOT))
                : Map.of();
        return new Guides(WormSteps.VIEW.is("parts").test(values) ? WormPartsView.anchors(values) : List.of(), notes);
    }
}
