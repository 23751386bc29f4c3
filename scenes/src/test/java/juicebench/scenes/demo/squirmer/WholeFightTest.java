package juicebench.scenes.demo.squirmer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.AnyValues;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Fight;
import juicebench.scenes.demo.squirmer.sim.Jaw;
import juicebench.scenes.demo.squirmer.sim.Joints;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fights from start to end, seen through the probes and played through the inputs. */
class WholeFightTest {
    private static final Assets ASSETS = new Assets(file -> Optional.empty());
    private static final Document UNPILOTED = SceneFixture.document("squirmer", "mode=fight");
    private static final Take TAKE = UNPILOTED.scene().take("fight").orElseThrow();

    private final List<Input> inputs = new ArrayList<>();
    private final List<Map<String, Double>> rows = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theTakeWinsWithinNinetySecondsAndEachPhaseKeepsToItsAttacks(long seed) {
        runTheTake(seed);
        assertThat(last()).containsEntry("boss_alive", 0.0).containsEntry("segments", 0.0);
        assertThat(last().get("ship_health")).isPositive();
        assertThat(phasesWith("eggs")).containsExactly(1.0);
        assertThat(phasesWith("minis")).containsExactly(1.0);
        assertThat(phasesWith("jaws")).containsExactly(2.0, 3.0);
        assertThat(phasesWith("lasers")).containsExactly(3.0);
        assertThat(rows)
                .allSatisfy(row -> assertThat(row.get("phase"))
                        .isEqualTo(row.get("segments") > 16 ? 1 : row.get("segments") > 8 ? 2 : 3));
    }

    @Test
    void topSpeedRisesWithEveryLossAndMoreWithEveryPhase() {
        runTheTake(1);
        List<Double> gains = new ArrayList<>();
        for (int i = 1; i < rows.size(); i++) {
            double gain = rows.get(i).get("speed") - rows.get(i - 1).get("speed");
            if (rows.get(i).get("segments") < rows.get(i - 1).get("segments")) {
                gains.add(gain);
            } else {
                assertThat(gain).isZero();
            }
        }
        assertThat(gains).hasSize(24).allMatch(gain -> gain > 0);
        assertThat(IntStream.rangeClosed(1, 24).filter(loss -> gains.get(loss - 1) > 2 * gains.get(0)))
                .containsExactly(8, 16);
    }

    @Test
    void theHeadReallySwimsFasterLaterAndNeverPassesItsTopSpeed() {
        runTheTake(1);
        double[] fastest = new double[Fight.PHASES + 1];
        for (int i = 1; i < rows.size(); i++) {
            double speed = 60 * head(rows.get(i)).distanceTo(head(rows.get(i - 1)));
            assertThat(speed).isLessThanOrEqualTo(rows.get(i).get("speed") + 1e-6);
            int phase = rows.get(i).get("phase").intValue();
            fastest[phase] = Math.max(fastest[phase], speed);
        }
        assertThat(fastest).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aPersonWhoPressedTheSameKeysWouldWinTheSameFightAndHearEverySound() {
        runTheTake(1);
        Playhead person = new Playhead(UNPILOTED, ASSETS);
        Set<Sound> heard = new HashSet<>();
        for (int tick = 0; tick < inputs.size(); tick++) {
            heard.addAll(person.play(inputs.get(tick)));
            assertThat(person.probes()).isEqualTo(rows.get(tick));
        }
        assertThat(person.userHasControls()).isTrue();
        assertThat(heard).containsExactlyInAnyOrder(WormSound.values());
        assertThat(inputs)
                .allMatch(input -> CavernBounds.inFrame(
                        input.pointer().x(), input.pointer().y(), 0));
    }

    @Test
    void anIdleShipIsWornDownAndLosesAndAPressStartsAgain() {
        Playhead playhead = new Playhead(UNPILOTED, ASSETS);
        Map<String, Double> start = playhead.probes();
        List<Integer> hurtAt = new ArrayList<>();
        while (playhead.probes().get("ship_health") > 0 && playhead.tick() < 3600) {
            double health = playhead.probes().get("ship_health");
            playhead.play(Input.NONE);
            if (playhead.probes().get("ship_health") < health) {
                hurtAt.add(playhead.tick());
            }
        }
        assertThat(hurtAt).hasSize(FightParams.SHIP_HEALTH.initial());
        assertThat(IntStream.range(1, hurtAt.size()).map(i -> hurtAt.get(i) - hurtAt.get(i - 1)))
                .as("the shield between hits")
                .allMatch(gap -> gap >= 90);

        playhead.play(Input.press(Input.Key.ACTION));
        assertThat(playhead.probes()).as("a press straight after the end").containsEntry("ship_health", 0.0);
        IntStream.range(0, 90).forEach(tick -> playhead.play(Input.NONE));
        assertThat(playhead.probes()).containsEntry("boss_alive", 1.0).containsEntry("segments", 24.0);

        playhead.play(Input.press(Input.Key.POINTER));
        assertThat(playhead.probes()).containsEntry("ship_health", start.get("ship_health"));
    }

    @Test
    void afterAWinAPressStartsAgainAndTheDemonstrationLoops() {
        Playhead demonstration = new Playhead(UNPILOTED.withSeed(1).withTake(TAKE), ASSETS);
        IntStream.range(0, TAKE.length() - 1).forEach(tick -> demonstration.play(Input.NONE));
        assertThat(demonstration.tick()).isLessThan(TAKE.length() / 2);

        demonstration.seek(TAKE.length());
        assertThat(demonstration.probes()).containsEntry("boss_alive", 0.0);
        demonstration.play(Input.press(Input.Key.ACTION));
        assertThat(demonstration.probes())
                .containsAllEntriesOf(Map.of("boss_alive", 1.0, "segments", 24.0, "phase", 1.0));
    }

    @Property(tries = 40, seed = "1")
    void everyChainKeepsItsLengthAndItsPinWhateverTheValuesAndInputs(@ForAll long seed) {
        Random random = new Random(seed);
        Document document = AnyValues.of(UNPILOTED, random).with(WormParams.SEGMENTS, 1 + random.nextInt(80));
        SquirmerSimulation run = new SquirmerSimulation(seed, document.main(), ASSETS);
        for (int tick = 0; tick < 400; tick++) {
            Set<Input.Key> keys = Stream.of(Input.Key.values())
                    .filter(key -> random.nextInt(3) == 0)
                    .collect(Collectors.toSet());
            run.step(new Input(keys, keys, new Vec(random.nextGaussian(), random.nextGaussian()).times(900)), document);
            Map<String, Double> probes = new HashMap<>();
            run.probe(document, probes::put);
            assertThat(probes.get("longest_link")).isLessThanOrEqualTo(document.get(WormParams.JOINT_LENGTH) + 1e-9);
            for (Jaw jaw : run.fight().map(fight -> fight.boss.jaws).orElse(List.of())) {
                assertThat(Joints.at(jaw.stalk, jaw.stalk.segments())).isEqualTo(head(probes));
                assertThat(jaw.at().distanceTo(head(probes))).isLessThanOrEqualTo(jaw.reach(document.main()) + 1e-9);
            }
        }
    }

    private void runTheTake(long seed) {
        Document document = Document.defaults(UNPILOTED.scene()).withTake(TAKE).withTakeSetup();
        SquirmerSimulation run = new SquirmerSimulation(seed, document.main(), ASSETS);
        for (int tick = 0; tick < 90 * Simulation.TICKS_PER_SECOND; tick++) {
            inputs.add(TAKE.pilot().steer(tick, run));
            run.step(inputs.get(tick), document);
            rows.add(new HashMap<>());
            run.probe(document, last()::put);
        }
    }

    private Map<String, Double> last() {
        return rows.get(rows.size() - 1);
    }

    private Stream<Double> phasesWith(String probe) {
        return rows.stream()
                .filter(row -> row.get(probe) > 0)
                .map(row -> row.get("phase"))
                .distinct();
    }

    private static Vec head(Map<String, Double> row) {
        return new Vec(row.get("head_x"), row.get("head_y"));
    }
}
