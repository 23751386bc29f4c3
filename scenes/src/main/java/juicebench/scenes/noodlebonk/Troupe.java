package juicebench.scenes.noodlebonk;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.WiggleSettings;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The creatures in their box, tick by tick. */
final class Troupe {
    final List<Creature> creatures = new ArrayList<>();
    final Sparks sparks = new Sparks();
    final Jolts jolts = new Jolts();
    final Hand hand;

    private final long seed;
    private final Arena arena = new Arena();
    private int jumps;
    private int happy;
    private int bumps;
    private int surprised;
    private int blinks;

    Troupe(long seed, Rig rig, Values values) {
        this.seed = seed;
        hand = new Hand(arena);
        muster(rig, values);
    }

    void step(Input input, Rig rig, Values values) {
        muster(rig, values);
        sparks.step();
        jolts.step();
        hand.step(input, creatures);

        Set<Creature> jumped = new HashSet<>();
        for (Creature creature : creatures) {
            leapOf(creature, input, values).ifPresent(leap -> {
                creature.footing()
                        .filter(ground -> ground.with() != Touch.With.CREATURE)
                        .ifPresent(ground -> sparks.dust(
                                new Vec(creature.centre().x(), ground.point().y()), MotionParams.scale(values)));
                creature.jump(leap, values);
                jumped.add(creature);
            });
        }
        creatures.forEach(creature -> creature.muscles.flex(creature.isTouching(), hand.holds(creature), values));
        arena.step(values.get(MotionParams.GRAVITY));
        hand.follow();
        creatures.forEach(creature -> animate(creature, jumped.contains(creature), rig, values));
    }

    /** Creatures come and go with the count, while the others play on. */
    private void muster(Rig rig, Values values) {
        while (creatures.size() > values.get(MotionParams.COUNT)) {
            arena.world.removeBody(creatures.remove(creatures.size() - 1).body);
        }
        creatures.forEach(creature -> creature.fit(rig, values));
        while (creatures.size() < values.get(MotionParams.COUNT)) {
            creatures.add(new Creature(WhiteNoise.branch(seed, creatures.size()), arena, rig, values));
        }
    }

    /** A fresh key works in mid-air too, and a held one on each landing. */
    private Optional<Whim.Leap> leapOf(Creature creature, Input input, Values values) {
        if (hand.holds(creature)) {
            return Optional.empty();
        }
        Predicate<Input.Key> asked = key -> input.pressed().contains(key)
                || (input.held().contains(key) && creature.footing().isPresent());
        if (Stream.of(Input.Key.LEFT, Input.Key.RIGHT, Input.Key.UP).anyMatch(asked)) {
            return Optional.of(creature.whim.leap(input.arrows().x(), 1, values));
        }
        if (asked.test(Input.Key.ACTION)) {
            return Optional.of(creature.whim.leap(creature.facing(), 1, values));
        }
        if (input.pressed().contains(Input.Key.POINTER) && !hand.isClosed()) {
            double towards = new Range(-1.5, 1.5)
                    .clamp((input.pointer().x() - creature.centre().x()) / 120);
            return Optional.of(creature.whim.leap(towards, 1, values));
        }
        return creature.whim.isRestless(creature, values)
                ? Optional.of(creature.whim.wander(creature, values))
                : Optional.empty();
    }

    private void animate(Creature creature, boolean jumped, Rig rig, Values values) {
        Figure figure = creature.figure;
        WiggleSettings wiggle = BodyParams.wiggle(values);
        EyeSettings eyes = BodyParams.eyeSettings(values);
        Optional<Touch> hit = creature.feel();

        figure.wiggle.step(wiggle, creature.footing().isPresent(), creature.angle(), Simulation.TICK);
        boolean wasOpen = figure.eyes.look() == Eyes.Look.OPEN;
        figure.eyes.step(eyes, Simulation.TICK);
        blinks += wasOpen && figure.eyes.look() == Eyes.Look.BLINK ? 1 : 0;
        if (jumped) {
            figure.wiggle.jump(wiggle);
            jumps++;
            happy += figure.eyes.jump(eyes) ? 1 : 0;
        }
        hit.filter(touch -> touch.with() == Touch.With.BARRIER).ifPresent(touch -> {
            bumps++;
            surprised += figure.eyes.bump(eyes) ? 1 : 0;
            sparks.stars(touch, MotionParams.scale(values));
            jolts.add(touch);
        });
        figure.swingHorns(rig, values, creature.turn(), creature.facing());
    }

    void probeTotals(ObjDoubleConsumer<String> out) {
        out.accept("jumps", jumps);
        out.accept("happy", happy);
        out.accept("bumps", bumps);
        out.accept("surprised", surprised);
        out.accept("blinks", blinks);
    }
}
