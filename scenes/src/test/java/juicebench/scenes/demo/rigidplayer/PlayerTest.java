package juicebench.scenes.demo.rigidplayer;

import static juicebench.scenes.document.Simulation.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;
import juicebench.scenes.AnyValues;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walking, jumping and falling, and what each rule of the integrator adds. */
class PlayerTest {
    @ParameterizedTest
    @ValueSource(strings = {"rigid", "kinematic", "kinematic_heavy"})
    void itWalksAtFullSpeedAtOnceStopsDeadAndJumpsToItsHeight(String controller) {
        YardFixture run = new YardFixture("tour", "controller=" + controller).hold(0.2);
        double start = run.now("player_x");
        run.hold(0.4, Input.Key.LEFT).hold(0.5);
        assertThat(run.now("player_x") - start).isCloseTo(-0.4 * 5.5, within(0.01));
        assertThat(run.now("player_yaw")).isCloseTo(-90, within(0.01));

        run.forget().jump().hold(0.2).jump().hold(1);
        assertThat(run.most("player_y")).as("with no second jump in the air").isCloseTo(1.6, within(0.02));
        assertThat(TICK * Collections.frequency(run.all("grounded"), 0.0))
                .isCloseTo(2 * Math.sqrt(2 * 1.6 / 39.2), within(0.04));
    }

    @Test
    void rigidFallsAtFullSpeedAgainstAWallAndOrdinaryFrictionHoldsItThere() {
        YardFixture run = new YardFixture("wall").watch(0.3);
        assertThat(run.now("player_z")).as("pressed against it").isCloseTo(-1.45, within(0.02));
        double free = 39.2 * TICK * TICK * 18 * 19 / 2;
        assertThat(2.2 - run.now("player_y")).isCloseTo(free, within(0.01 * free));
        assertThat(new YardFixture("wall", "step.low_friction=false").watch(1).now("player_y"))
                .isGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tour", "seesaw", "crane", "ferry"})
    void plainFallsOverAndSoDoesRigidWithItsRotationFree(String take) {
        assertThat(new YardFixture(take, "controller=plain").watch(4).most("player_tilt"))
                .isGreaterThan(80);
        assertThat(new YardFixture(take, "step.lock_rotation=false").watch(4).most("player_tilt"))
                .isGreaterThan(80);
    }

    @Test
    void theOtherRulesEachTakeAwayTheirOwnPart() {
        YardFixture sliding = new YardFixture("tour", "step.override_velocity=false").hold(0.3, Input.Key.LEFT);
        double released = sliding.now("player_x");
        assertThat(sliding.hold(0.3).now("player_x")).isLessThan(released - 0.5);

        assertThat(new YardFixture("tour", "step.face_movement=false")
                        .hold(0.5, Input.Key.LEFT)
                        .now("player_yaw"))
                .isCloseTo(0, within(0.01));

        YardFixture floating = new YardFixture("tour", "step.extra_gravity=false")
                .hold(0.2)
                .forget()
                .jump()
                .hold(2);
        assertThat(TICK * Collections.frequency(floating.all("grounded"), 0.0))
                .isCloseTo(2 * Math.sqrt(2 * 1.6 / 9.8), within(0.06));
    }

    @ParameterizedTest
    @CsvSource({"0.1, true", "0, false"})
    void aLateJumpOffALedgeNeedsCoyoteTime(double coyoteTime, boolean jumps) {
        YardFixture run = new YardFixture("tour", "coyote_time=" + coyoteTime).hold(0.1);
        while (run.now("grounded") == 1) {
            run.hold(TICK, Input.Key.DOWN);
        }
        assertThat(run.hold(3 * TICK, Input.Key.DOWN).jump().hold(0.3).most("player_y") > 0.5)
                .isEqualTo(jumps);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rigid", "kinematic", "kinematic_heavy", "plain"})
    void aPlayerWhoFallsOutOfTheWorldComesBack(String controller) {
        YardFixture run = new YardFixture("tour", "controller=" + controller)
                .hold(1.2, Input.Key.DOWN)
                .hold(4);
        assertThat(run.least("player_y")).isLessThan(-5);
        assertThat(run.now("falls")).isEqualTo(1);
        assertThat(run.now("grounded")).isEqualTo(1);
    }

    @Test
    void theControllerAndTheSpotChangeInTheMiddleOfPlay() {
        YardFixture run = new YardFixture("seesaw", "controller=kinematic").watch(1);
        run.playhead.edit(run.playhead.document().with(PlayerParams.CONTROLLER, "rigid"));
        assertThat(run.watch(1).now("seesaw_angle")).isGreaterThan(10);
        run.playhead.edit(run.playhead.document().with(PlayerParams.CONTROLLER, "plain"));
        assertThat(run.watch(2).most("player_tilt")).isGreaterThan(80);
        run.playhead.edit(
                run.playhead.document().with(PlayerParams.CONTROLLER, "rigid").with(PlayerParams.START, "crane"));
        assertThat(run.watch(1).most("platform_drop")).isGreaterThan(0.05);
        assertThat(run.now("player_tilt")).isLessThan(0.001);
        assertThat(run.playhead.tick()).isEqualTo(300);
    }

    @Test
    void theKeysWalkTheWayThatTheCameraHasBeenTurned() {
        YardFixture run = new YardFixture("tour", "camera.yaw=0").hold(45 * TICK, Input.Key.ORBIT_RIGHT);
        double x = run.now("player_x");
        assertThat(run.hold(0.2, Input.Key.UP).now("player_x") - x).isCloseTo(-1.1, within(0.01));
    }

    @Property(tries = 30, seed = "1")
    void whateverThePlayRigidNeverTiltsAndEverythingStaysInBounds(@ForAll long seed) {
        Random random = new Random(seed);
        YardFixture run = new YardFixture("tour");
        for (int burst = 0; burst < 40; burst++) {
            if (burst % 10 == 0) {
                run.playhead.edit(AnyValues.of(run.playhead.document(), random));
            }
            Input.Key[] keys = Stream.of(Input.Key.values())
                    .filter(key -> random.nextInt(3) == 0)
                    .toArray(Input.Key[]::new);
            run.forget().jump(keys).hold(random.nextDouble(0.6), keys);
            Values values = run.playhead.document().main();
            if (PlayerParams.RIGID.test(values) && values.get(PlayerParams.LOCK_ROTATION)) {
                assertThat(run.most("player_tilt")).isLessThan(0.001);
            }
            assertThat(run.all("player_y")).allMatch(y -> y > -11 && y < 200);
            assertThat(run.all("platform_drop")).allMatch(drop -> Math.abs(drop) < 40);
        }
    }
}
