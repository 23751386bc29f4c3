package juicebench.effects.leaves;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import juicebench.effects.Samples;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.leaves.EmitterSettings.Air;
import juicebench.effects.leaves.EmitterSettings.Launch;
import juicebench.effects.leaves.EmitterSettings.Look;
import juicebench.effects.leaves.EmitterSettings.Varied;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected figures were read from pictures that Godot 3.2.3 rendered. Its frame n is n + 1 steps. */
class LeafEmitterTest {
    private static final Varied NONE = new Varied(0, 0);
    private static final Varied ONE = new Varied(1, 0);
    private static final ColourRamp WHITE = ColourRamp.solid(-1);
    private static final Look PLAIN = new Look(NONE, NONE, ONE, CubicCurve.flat(1), WHITE);
    private static final Launch AT_REST = new Launch(0, 0, 0, 0, NONE);
    private static final int MANY = 20_000;

    @ParameterizedTest
    @CsvSource({
        "0, 4",
        "10, 44",
        "15, 4 64",
        "30, 4 64 124",
        "45, 4 64 124 184",
        "55, 44 104 164 224",
        "60, 4 64 124 184",
        "70, 44 104 164 224"
    })
    void birthsAreEvenAndANewbornIsOneStepAlong(int frame, String inGodot) {
        List<Leaf> leaves = after(frame + 1, emitter(4, new Launch(0, 0, 0, 0, new Varied(240, 0)), PLAIN, Air.STILL));

        assertThat(leaves.stream()
                        .map(leaf -> Math.round(leaf.x()))
                        .sorted()
                        .map(String::valueOf)
                        .collect(joining(" ")))
                .isEqualTo(inGodot);
    }

    @Test
    void spreadIsAHalfAngle() {
        double[] headings = measure(
                new Launch(0, 0, 0, 20, new Varied(200, 0)),
                PLAIN,
                leaf -> Math.toDegrees(Math.atan2(leaf.y(), leaf.x())));
        assertUniform(headings, -20, 20, 11.7507);
    }

    @Test
    void speedRandomnessOnlySlows() {
        double[] full = measure(new Launch(0, 0, 0, 0, new Varied(200, 0)), PLAIN, Leaf::x);
        double[] varied = measure(new Launch(0, 0, 0, 0, new Varied(200, 0.5)), PLAIN, Leaf::x);
        assertUniform(
                IntStream.range(0, MANY).mapToDouble(i -> varied[i] / full[i]).toArray(), 0.5, 1, 0.1425);
    }

    @Test
    void birthsFillTheBox() {
        assertUniform(measure(new Launch(100, 40, 0, 0, NONE), PLAIN, Leaf::x), -100, 100, 56.7527);
        assertUniform(measure(new Launch(100, 40, 0, 0, NONE), PLAIN, Leaf::y), -40, 40, 22.9822);
    }

    @Test
    void aFullyRandomAngleIsNeverNegative() {
        Look look = new Look(new Varied(720, 1), NONE, ONE, CubicCurve.flat(1), WHITE);
        assertUniform(measure(AT_REST, look, Leaf::angle), 0, 720, 207.5785);
    }

    @Test
    void aFullyRandomSpinTurnsEitherWay() {
        double[] full =
                measure(AT_REST, new Look(NONE, new Varied(720, 0), ONE, CubicCurve.flat(1), WHITE), Leaf::angle);
        double[] varied =
                measure(AT_REST, new Look(NONE, new Varied(720, 1), ONE, CubicCurve.flat(1), WHITE), Leaf::angle);
        assertUniform(
                IntStream.range(0, MANY)
                        .filter(i -> full[i] > 0)
                        .mapToDouble(i -> 720 * varied[i] / full[i])
                        .toArray(),
                -720,
                720,
                414.7654);
    }

    @Test
    void scaleRandomnessPullsTowardsOne() {
        Look look = new Look(NONE, NONE, new Varied(3, 0.5), CubicCurve.flat(1), WHITE);
        assertUniform(measure(AT_REST, look, Leaf::scale), 2, 3, 1 / Math.sqrt(12));
    }

    @Test
    void theScaleCurveIsReadAtTheLeafsAge() {
        assertShrinks(0, 1.0, 0.96, 0.88, 0.76, 0.62, 0.48, 0.33, 0.2, 0.09, 0.02);
        assertShrinks(-3, 1.0, 1.0, 0.99, 0.97, 0.93, 0.86, 0.77, 0.63, 0.46, 0.23);
    }

    @Test
    void aRampIsReadAtTheLeafsAge() {
        ColourRamp ramp =
                new ColourRamp(List.of(new ColourRamp.Stop(0, 0xff00ff00), new ColourRamp.Stop(1, 0xff0000ff)));
        int colour = after(32, emitter(1, AT_REST, new Look(NONE, NONE, ONE, CubicCurve.flat(1), ramp), Air.STILL))
                .get(0)
                .colour();

        assertThat((colour >> 8) & 0xff).isCloseTo(123, within(1));
        assertThat(colour & 0xff).isCloseTo(131, within(1));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "10, 9", "29, 72", "50, 212"})
    void gravityDropsALeafAsFarAsInGodot(int frame, double inGodot) {
        assertThat(after(frame + 1, emitter(1, AT_REST, PLAIN, new Air(0, 600, 0, 1, 0, 1)))
                        .get(0)
                        .y())
                .isCloseTo(inGodot, within(0.6));
    }

    @Test
    void aLeafBornBetweenTwoFramesHasFlownOnlySinceItsBirth() {
        List<Leaf> leaves = after(27, emitter(7, new Launch(0, 0, 0, 0, new Varied(480, 0)), PLAIN, Air.STILL));
        assertThat(leaves.stream().map(leaf -> Math.round(leaf.x()))).containsExactly(216L, 147L, 79L, 10L);
    }

    @Test
    void aWholeGustCarriesALeafAtHalfItsPeakSpeed() {
        Leaf leaf = after(30, emitter(1, AT_REST, PLAIN, new Air(0, 0, 80, 0.5, 0, 1)))
                .get(0);
        assertThat(leaf.x()).isCloseTo(20, within(1e-6));
    }

    @Property(tries = 100, seed = "1")
    void flutterSwingsAcrossTheHeadingWithinItsReach(@ForAll @IntRange(min = 1, max = 400) int steps) {
        assertThat(after(steps, emitter(20, AT_REST, PLAIN, new Air(0, 0, 0, 1, 5, 2))))
                .isNotEmpty()
                .allSatisfy(leaf -> {
                    assertThat(leaf.x()).isZero();
                    assertThat(Math.abs(leaf.y())).isPositive().isLessThanOrEqualTo(5);
                });
    }

    @Property(tries = 200, seed = "1")
    void oneLeafIsBornEveryLifetimeOverAmount(
            @ForAll @IntRange(min = 1, max = 500) int amount,
            @ForAll @IntRange(min = 1, max = 200) int lifeTicks,
            @ForAll @IntRange(max = 300) int steps) {
        EmitterSettings settings = new EmitterSettings(amount, lifeTicks / 60.0, 0, AT_REST, PLAIN, Air.STILL);
        assertThat(after(steps, settings)).hasSize(Math.min(amount, (steps * amount + lifeTicks - 1) / lifeTicks));
    }

    @Test
    void preprocessIsTimeAlreadyRun() {
        Launch launch = new Launch(9, 9, 0, 20, new Varied(50, 1));
        Air air = new Air(0, 9, 30, 2, 3, 1);
        assertThat(after(10, new EmitterSettings(7, 1, 1.5, launch, PLAIN, air)).stream()
                        .mapToDouble(Leaf::x)
                        .toArray())
                .containsExactly(
                        after(100, emitter(7, launch, PLAIN, air)).stream()
                                .mapToDouble(Leaf::x)
                                .toArray(),
                        within(1e-6));
    }

    private static void assertShrinks(double endSlope, double... inGodot) {
        CubicCurve curve =
                new CubicCurve(List.of(new CubicCurve.Point(0, 1, 0, 0), new CubicCurve.Point(1, 0, endSlope, 0)));
        EmitterSettings settings = emitter(1, AT_REST, new Look(NONE, NONE, ONE, curve, WHITE), Air.STILL);
        assertThat(IntStream.range(0, 10)
                        .mapToDouble(i -> after(2 + 6 * i, settings).get(0).scale())
                        .toArray())
                .containsExactly(inGodot, within(0.011));
    }

    private static void assertUniform(double[] values, double from, double to, double deviation) {
        double slack = (to - from) / 100;
        assertThat(Samples.min(values)).isBetween(from, from + slack);
        assertThat(Samples.max(values)).isBetween(to - slack, to);
        assertThat(Samples.mean(values)).isCloseTo((from + to) / 2, within(slack));
        assertThat(Samples.deviation(values)).isCloseTo(deviation, withinPercentage(3));
    }

    private static double[] measure(Launch launch, Look look, ToDoubleFunction<Leaf> figure) {
        return after(60, emitter(MANY, launch, look, Air.STILL)).stream()
                .mapToDouble(figure)
                .toArray();
    }

    private static EmitterSettings emitter(int amount, Launch launch, Look look, Air air) {
        return new EmitterSettings(amount, 1, 0, launch, look, air);
    }

    private static List<Leaf> after(int steps, EmitterSettings settings) {
        LeafEmitter emitter = new LeafEmitter(1);
        for (int i = 0; i < steps; i++) {
            emitter.step(settings, 1.0 / 60);
        }
        return IntStream.range(0, emitter.alive(settings))
                .mapToObj(i -> emitter.leaf(settings, i))
                .toList();
    }
}
