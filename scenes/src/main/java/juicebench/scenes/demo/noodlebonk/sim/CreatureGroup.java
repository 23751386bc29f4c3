package juicebench.scenes.demo.noodlebonk.sim;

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
import juicebench.scenes.demo.noodlebonk.param.BodyParams;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.context.Cancellation;

/** The creatures in their box, tick by tick. */
public final class CreatureGroup {
    public final List<Creature> creatures = new ArrayList<>();
    public final Sparks sparks = new Sparks();
    public final ToyShakes toyShakes = new ToyShakes();
    public final PointerGrip grip;

    private final long seed;
    private final ToyBox box = new ToyBox();
    private int jumps;
    private int happy;
    private int bumps;
    private int surprised;
    private int blinks;

    public CreatureGroup(long seed, Rig rig, Values values) {
        this.seed = seed;
        grip = new PointerGrip(box);
        muster(rig, values);
    }

    public void step(Input input, Rig rig, Values values) {
        muster(rig, values);
        sparks.step();
        toyShakes.step();
        grip.step(input, creatures);

        Set<Creature> jumped = new HashSet<>();
        for (Creature creature : creatures) {
            leapOf(creature, input, values).ifPresent(leap -> {
                creature.footing()
                        .filter(ground -> ground.with() != CreatureContact.With.CREATURE)
                        .ifPresent(ground -> sparks.dust(
                                new Vec(creature.centre().x(), ground.point().y()), MotionParams.scale(values)));
                creature.jump(leap, values);
                jumped.add(creature);
            });
        }
        creatures.forEach(creature -> creature.motor.flex(creature.isTouching(), grip.holds(creature), values));
        box.step(values.get(MotionParams.GRAVITY));
        grip.follow();
        creatures.forEach(creature -> animate(creature, jumped.contains(creature), rig, values));
    }

    /** Creatures come and go with the count, while the others play on. */
    private void muster(Rig rig, Values values) {
        while (creatures.size() > values.get(MotionParams.COUNT)) {
            box.world.removeBody(creatures.remove(creatures.size() - 1).body);
        }
        creatures.forEach(creature -> creature.fit(rig, values));
        while (creatures.size() < values.get(MotionParams.COUNT)) {
            Cancellation.check();
            creatures.add(new Creature(WhiteNoise.branch(seed, creatures.size()), box, rig, values));
        }
    }

    /** A fresh key works in mid-air too, and a held one on each landing. */
    private Optional<JumpPlanner.Leap> leapOf(Creature creature, Input input, Values values) {
        if (grip.holds(creature)) {
            return Optional.empty();
        }
        Predicate<Input.Key> asked = key -> input.pressed().contains(key)
                || (input.held().contains(key) && creature.footing().isPresent());
        if (Stream.of(Input.Key.LEFT, Input.Key.RIGHT, Input.Key.UP).anyMatch(asked)) {
            return Optional.of(creature.planner.leap(input.arrows().x(), 1, values));
        }
        if (asked.test(Input.Key.ACTION)) {
            return Optional.of(creature.planner.leap(creature.facing(), 1, values));
        }
        if (input.pressed().contains(Input.Key.POINTER) && !grip.isClosed()) {
            double towards = new Range(-1.5, 1.5)
                    .clamp((input.pointer().x() - creature.centre().x()) / 120);
            return Optional.of(creature.planner.leap(towards, 1, values));
        }
        return creature.planner.isRestless(creature, values)
                ? Optional.of(creature.planner.wander(creature, values))
                : Optional.empty();
    }

    private void animate(Creature creature, boolean jumped, Rig rig, Values values) {
        CreatureAnimation animation = creature.animation;
        WiggleSettings wiggle = BodyParams.wiggle(values);
        EyeSettings eyes = BodyParams.eyeSettings(values);
        Optional<CreatureContact> hit = creature.feel();

        animation.wiggle.step(wiggle, creature.footing().isPresent(), creature.angle(), Simulation.TICK);
        boolean wasOpen = animation.eyes.look() == Eyes.Look.OPEN;
        animation.eyes.step(eyes, Simulation.TICK);
        blinks += wasOpen && animation.eyes.look() == Eyes.Look.BLINK ? 1 : 0;
        if (jumped) {
            animation.wiggle.jump(wiggle);
            jumps++;
            happy += animation.eyes.jump(eyes) ? 1 : 0;
        }
        hit.filter(touch -> touch.with() == CreatureContact.With.BARRIER).ifPresent(touch -> {
            bumps++;
            surprised += animation.eyes.bump(eyes) ? 1 : 0;
            sparks.stars(touch, MotionParams.scale(values));
            toyShakes.add(touch);
        });
        animation.swingHorns(rig, values, creature.turn(), creature.facing());
    }

    public void probeTotals(ObjDoubleConsumer<String> out) {
        out.accept("jumps", jumps);
        out.accept("happy", happy);
        out.accept("bumps", bumps);
        out.accept("surprised", surprised);
        out.accept("blinks", blinks);
    }
}
