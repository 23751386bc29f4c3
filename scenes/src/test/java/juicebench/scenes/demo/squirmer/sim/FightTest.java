package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import juicebench.effects.chain.Chain;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules, one at a time, on a fight that the test sets up. */
class FightTest {
    private final BurstEffects effects = new BurstEffects(1);
    private Values values = Values.NONE;

    @Test
    void onlyTheCurrentTailTakesDamage() {
        for (int joint = 0; joint <= 24; joint++) {
            Fight fight = begin("joint_length=30");
            stretchOut(fight.worm.chain, 16);
            assertThat(HitTests.strike(Joints.at(fight.worm.chain, joint), fight.worm, fight.boss, values))
                    .as("joint %d", joint)
                    .isEqualTo(joint == 24 ? HitTests.Impact.TAIL : HitTests.Impact.ARMOUR);
        }
    }

    @Test
    void shotsAtTheHeadDoNothingUntilTheLastSegmentIsGone() {
        Fight fight = begin("segments=6", "tail.health=2", "head.health=3", "size=0.4", "jaw.size=0.5");
        for (int document = 0; document < 20; document++) {
            shoot(fight, fight.worm.swimmer.at());
        }
        assertThat(List.of(fight.segments(), fight.tailHealth(values))).containsExactly(6, 2);
        assertThat(fight.bolts).as("shots that flew on").isEmpty();

        List<Integer> left = new ArrayList<>();
        while (fight.outcome() == Fight.Outcome.OPEN && left.size() < 100) {
            int blocked = fight.blocked();
            shoot(fight, fight.worm.tail());
            if (fight.blocked() == blocked) {
                left.add(fight.segments());
            }
        }
        assertThat(left).containsExactly(6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0, 0);
        assertThat(fight.outcome()).isEqualTo(Fight.Outcome.WON);
    }

    @Test
    void aJawBlocksAShotThatWouldHaveHitTheTail() {
        Fight fight = begin("start_phase=2");
        idle(fight, 40);
        Vec jaw = fight.boss.jaws.get(0).at();
        fight.worm.chain.place(fight.segments(), jaw.x(), jaw.y());
        assertThat(HitTests.strike(jaw, fight.worm, fight.boss, values)).isEqualTo(HitTests.Impact.JAW);
        fight.boss.jaws.clear();
        assertThat(HitTests.strike(jaw, fight.worm, fight.boss, values)).isEqualTo(HitTests.Impact.TAIL);
    }

    @Test
    void aBlockedShotIsSpentAndDoesNoDamage() {
        Fight fight = begin("start_phase=2");
        idle(fight, 40);
        shoot(fight, fight.boss.jaws.get(1).at());
        assertThat(List.of(fight.blocked(), fight.bolts.size(), fight.tailHealth(values)))
                .containsExactly(1, 0, FightParams.TAIL_HEALTH.initial());
    }

    @Test
    void anEggHatchesAfterItsFuseIntoAMiniThatFindsTheShip() {
        Fight fight = begin("egg.fuse=1", "egg.interval=8", "speed=1");
        until(fight, () -> !fight.boss.eggs.isEmpty());
        assertThat(effects.sounds).contains(WormSound.EGG_FIRED);
        assertThat(fight.boss.eggs.get(0).at().distanceTo(fight.worm.mouth(values)))
                .isLessThan(12);

        assertThat(until(fight, () -> !fight.boss.minis.isEmpty())).isCloseTo(60, within(1));
        assertThat(effects.sounds).contains(WormSound.EGG_HATCHED);
        assertThat(fight.boss.eggs).isEmpty();

        until(fight, fight.boss.minis::isEmpty);
        assertThat(fight.ship.health(values)).isEqualTo(FightParams.SHIP_HEALTH.initial() - 1);
    }

    @Test
    void aShotEggNeverHatches() {
        Fight fight = begin("egg.interval=8", "speed=1");
        until(fight, () -> !fight.boss.eggs.isEmpty());
        idle(fight, 60);
        shoot(fight, fight.boss.eggs.get(0).at());
        assertThat(fight.boss.eggs).isEmpty();
        idle(fight, 60);
        assertThat(fight.boss.minis).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void aLaserWarnsFirstAndThenBurnsAShipThatHasNotMoved(boolean dodges, int wounds) {
        Fight fight = begin("start_phase=3", "speed=1", "laser.count=1", "laser.warning=1");
        until(fight, () -> !fight.boss.lasers.isEmpty());
        Laser laser = fight.boss.lasers.get(0);
        until(fight, laser::isLocked);
        Input input = dodges ? Input.press(Input.Key.UP) : Input.NONE;
        while (!laser.isBurning()) {
            assertThat(fight.ship.shielded()).isZero();
            step(fight, input);
        }
        assertThat(effects.sounds).contains(WormSound.LASER);
        until(fight, fight.boss.lasers::isEmpty);
        assertThat(fight.ship.health(values)).isEqualTo(FightParams.SHIP_HEALTH.initial() - wounds);
    }

    @Test
    void phaseThreeRaisesTheJawsSizeReachAndRateOfAttack() {
        double[] second = jawFigures(false);
        double[] third = jawFigures(true);
        for (int figure = 0; figure < second.length; figure++) {
            assertThat(third[figure]).isGreaterThan(1.1 * second[figure]);
        }
    }

    /** Its radius, the furthest that it gets from the head, and its bites in a minute, at prey just out of reach. */
    private static double[] jawFigures(boolean frenzied) {
        Placement head = new Placement(Vec.ZERO, 0, 1);
        Jaw jaw = new Jaw(0, head);
        double furthest = 0;
        int bites = 0;
        for (int tick = 0; tick < 3600; tick++) {
            Set<WormSound> sounds = new HashSet<>();
            jaw.step(head, new Vec(150, 0), frenzied, true, Values.NONE, sounds);
            furthest = Math.max(furthest, jaw.at().length());
            bites += sounds.size();
        }
        assertThat(furthest).isCloseTo(jaw.reach(Values.NONE), within(1.0));
        return new double[] {jaw.radius(Values.NONE), furthest, bites};
    }

    @Test
    void theShipFiresAtItsRateAtThePointerOrAtTheTail() {
        Ship ship = new Ship();
        Vec above = ship.at().plus(new Vec(0, -50));
        Vec right = ship.at().plus(new Vec(50, 0));
        Input click = new Input(Set.of(Input.Key.POINTER), Set.of(), above);
        List<Bolt> tenSeconds = IntStream.range(0, 600)
                .mapToObj(tick -> ship.step(click, right, Values.NONE.with(FightParams.FIRE_RATE, 7.0)))
                .flatMap(Optional::stream)
                .toList();
        assertThat(tenSeconds).hasSizeBetween(70, 71).allMatch(bolt -> bolt.degrees() == -90);
        assertThat(new Ship()
                        .step(Input.press(Input.Key.ACTION), right, Values.NONE)
                        .map(Bolt::degrees))
                .contains(0.0);
    }

    @ParameterizedTest
    @CsvSource({"24, 2, 16", "24, 3, 8", "10, 2, 6", "10, 3, 3", "1, 2, 0"})
    void startPhaseSkipsWholeThirds(int segments, int phase, int left) {
        Fight fight = begin("segments=" + segments, "start_phase=" + phase);
        idle(fight, 1);
        assertThat(List.of(fight.phase(), fight.segments())).containsExactly(phase, left);
    }

    private Fight begin(String... assignments) {
        values = SceneFixture.document("squirmer", assignments).main();
        return new Fight(1, values, effects);
    }

    private static void stretchOut(Chain chain, double link) {
        IntStream.rangeClosed(0, chain.segments()).forEach(joint -> chain.place(joint, 440 - link * joint, 100));
    }

    /** A shot that arrives at {@code target} in the next tick. */
    private void shoot(Fight fight, Vec target) {
        fight.bolts.add(new Bolt(target.minus(new Vec(Bolt.SPEED * TICK, 0)), 0));
        step(fight, Input.NONE);
    }

    private void step(Fight fight, Input input) {
        effects.step();
        fight.step(input, values);
    }

    private void idle(Fight fight, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> step(fight, Input.NONE));
    }

    /** Returns how many ticks it took. */
    private int until(Fight fight, BooleanSupplier condition) {
        int ticks = 0;
        while (!condition.getAsBoolean()) {
            assertThat(++ticks).isLessThan(600);
            step(fight, Input.NONE);
        }
        return ticks;
    }
}
