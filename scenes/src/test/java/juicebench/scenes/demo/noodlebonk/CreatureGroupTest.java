package juicebench.scenes.demo.noodlebonk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The creatures' motion, which needs no drawing. */
class CreatureGroupTest {
    private static final Assets ASSETS = new Assets(file -> Optional.empty());
    private static final int MINUTE = 3600;
    private static final Set<Input.Key> BUTTON = Set.of(Input.Key.POINTER);

    private Document document;

    private NoodlebonkSimulation run;

    @ParameterizedTest
    @CsvSource({"1, 4", "2, 4", "3, 4", "4, 1", "5, 12", "6, 50"})
    void noneLeavesTheArenaOrSticksInTenMinutes(long seed, int count) {
        start(seed, "count=" + count);
        List<Vec> lastSeen = new ArrayList<>(centres());
        int[] movedAt = new int[count];
        for (int tick = 0; tick < 10 * MINUTE; tick++) {
            run.step(Input.NONE, document);
            List<Vec> centres = centres();
            for (int i = 0; i < count; i++) {
                Vec centre = centres.get(i);
                if (centre.minus(lastSeen.get(i)).length() > 40) {
                    lastSeen.set(i, centre);
                    movedAt[i] = tick;
                }
                if (!ToyBox.within(centre, 0).equals(centre) || tick - movedAt[i] > MINUTE) {
                    throw new AssertionError(
                            "creature " + i + " is outside or stuck at " + centre + " on tick " + tick);
                }
            }
        }
        assertThat(probe("jumps")).isGreaterThan(100.0 * count);
        if (count == 50) {
            assertThat(probe("bumps")).isGreaterThan(2000);
            assertThat(probe("happy") / probe("jumps")).isCloseTo(1.0 / 8, within(0.01));
            assertThat(probe("surprised") / probe("bumps")).isCloseTo(1.0 / 3, within(0.03));
        }
    }

    @Property(tries = 10, seed = "1")
    void noYankOfThePointerPullsOneOut(@ForAll long seed) {
        Random random = new Random(seed);
        start(seed, "count=8", "bounce=0.9");
        for (int yank = 0; yank < 20; yank++) {
            run.step(new Input(BUTTON, BUTTON, centres().get(random.nextInt(8))), document);
            Input far = new Input(BUTTON, Set.of(), new Vec(random.nextInt(-2000, 2000), random.nextInt(-2000, 2000)));
            for (int tick = random.nextInt(40); tick >= -10; tick--) {
                run.step(tick >= 0 ? far : Input.NONE, document);
                assertThat(centres())
                        .allMatch(centre -> ToyBox.within(centre, 0).equals(centre));
            }
        }
    }

    @Test
    void aGrabbedCreatureFollowsThePointerAndKeepsItsSpeedWhenLetGo() {
        startAlone();
        run.step(new Input(BUTTON, BUTTON, first().centre()), document);
        play(60, new Input(BUTTON, Set.of(), new Vec(150, 130)));
        assertThat(first().centre().minus(new Vec(150, 130)).length()).isLessThan(4);

        for (int tick = 1; tick <= 12; tick++) {
            run.step(new Input(BUTTON, Set.of(), new Vec(150 + 8.0 * tick, 130)), document);
        }
        play(5, Input.NONE);
        assertThat(first().velocity().x()).isCloseTo(8 * 60, within(40.0));
    }

    @ParameterizedTest
    @CsvSource({"LEFT, -1", "RIGHT, 1"})
    void anArrowMakesItHopAndFaceThatWay(Input.Key key, int way) {
        startAlone();
        assertThat(probe("jumps")).isZero();
        run.step(Input.press(key), document);
        assertThat(probe("jumps")).isOne();
        assertThat(probe("facing")).isEqualTo(way);
        assertThat(first().velocity().x() * way).isGreaterThan(100);
        assertThat(first().velocity().y()).isLessThan(-300);
    }

    @Test
    void aJumpFadesInSixTicksAndALandingInTwelve() {
        startAlone();
        run.step(Input.press(Input.Key.UP), document);
        List<Double> up = new ArrayList<>();
        for (int tick = 0; tick < 240; tick++) {
            run.step(Input.NONE, document);
            up.add(probe("weight_up"));
        }
        assertThat(up.indexOf(1.0) + 1).isEqualTo(6);
        assertThat(up.indexOf(0.0) - up.lastIndexOf(1.0)).isEqualTo(12);
    }

    @Test
    void underAHailOfJumpsThePoseNeverJumpsAndTheEyesStayUpright() {
        start(1, "jump.flip_chance=1");
        Random random = new Random(1);
        Set<List<Integer>> quadrantsAndFacings = new HashSet<>();
        List<String> weights = List.of("weight_rest", "weight_up", "weight_down");
        for (int tick = 0; tick < MINUTE; tick++) {
            double[] before = weights.stream().mapToDouble(this::probe).toArray();
            boolean jumps = tick % 200 < 60 && random.nextInt(3) == 0;
            run.step(
                    jumps ? Input.press(random.nextBoolean() ? Input.Key.LEFT : Input.Key.RIGHT) : Input.NONE,
                    document);
            double[] after = weights.stream().mapToDouble(this::probe).toArray();

            assertThat(after).containsExactly(before, within(1.0 / 6 + 1e-9));
            assertThat(Arrays.stream(after).sum()).isCloseTo(1, within(1e-12));
            assertThat(probe("eye_angle")).isCloseTo(0, within(1e-9));
            quadrantsAndFacings.add(List.of(Math.floorMod((int) probe("body_angle"), 360) / 90, (int) probe("facing")));
        }
        assertThat(quadrantsAndFacings).hasSize(8);
    }

    @Test
    void aHornFollowsItsRuleFromTheBodysRealTurns() {
        start(1, "step.wiggle=false", "horn.max_angle=20", "horn.resistance=0.1", "jump.flip_chance=0.5");
        double displacement = 0;
        int atTheLimit = 0;
        for (int tick = 0; tick < MINUTE; tick++) {
            double before = probe("body_angle");
            run.step(Input.NONE, document);
            displacement = new Range(-20, 20).clamp(displacement - (probe("body_angle") - before));
            assertThat(probe("horn_angle")).isCloseTo(displacement, within(1e-6));
            atTheLimit += Math.abs(displacement) == 20 ? 1 : 0;
            displacement *= 0.9;
        }
        assertThat(atTheLimit).isPositive();
    }

    @Test
    void changingTheCountLeavesTheOthersWhereTheyAre() {
        startAlone();
        Vec before = first().centre();
        document = document.with(MotionParams.COUNT, 2);
        run.step(Input.NONE, document);
        assertThat(centres()).hasSize(2);
        assertThat(first().centre().minus(before).length()).isLessThan(1);
    }

    private void start(long seed, String... assignments) {
        document = SceneFixture.document("noodlebonk", assignments);

        run = new NoodlebonkSimulation(seed, document.main(), ASSETS);
    }

    /** One creature, settled on the floor. */
    private void startAlone() {
        start(1, "count=1", "jump.by_themselves=false", "jump.flip_chance=0");
        play(240, Input.NONE);
    }

    private void play(int ticks, Input input) {
        for (int tick = 0; tick < ticks; tick++) {
            run.step(input, document);
        }
    }

    private Creature first() {
        return run.group.creatures.get(0);
    }

    private List<Vec> centres() {
        return run.group.creatures.stream().map(Creature::centre).toList();
    }

    private double probe(String name) {
        Map<String, Double> probes = new HashMap<>();
        run.probe(document, probes::put);
        return probes.get(name);
    }
}
