package juicebench.scenes.demo.rigidplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.preset.PresetFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each controller does to the seesaw, the crane and the ferry. */
class MachinesTest {
    @ParameterizedTest
    @CsvSource({"seesaw, 1", "seesaw_left, -1"})
    void rigidTipsTheSeesawWhichDrivesTheElevatorThatWay(String take, int side) {
        YardFixture run = new YardFixture(take);
        double start = run.now("elevator_y");
        assertThat(run.now("seesaw_angle")).isZero();
        run.watch(5);
        assertThat(side * run.now("seesaw_angle")).isGreaterThan(10);
        assertThat(side * (run.now("elevator_y") - start)).isGreaterThan(1);
        assertThat(run.now("player_x"))
                .as("it does not creep down the slope")
                .isCloseTo(run.all("player_x").get(0), within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"tour, 6, 0", "seesaw, 2, 1", "seesaw_left, 2, 1"})
    void anotherControllerFindsTheSeesawLevel(String take, double seconds, double lowestFeet) {
        YardFixture run = new YardFixture(take).watch(seconds);
        assertThat(Math.abs(run.now("seesaw_angle"))).isGreaterThan(10);

        run.playhead.edit(YardFixture.document(take, "controller=kinematic"));
        run.forget().watch(1);
        assertThat(run.all("seesaw_angle")).allMatch(angle -> Math.abs(angle) < 1);
        assertThat(run.least("player_y")).as("it is not left inside the plank").isGreaterThan(lowestFeet - 0.01);
    }

    @Test
    void everyPresetFindsTheSeesawLevelAndASliderDoesNot() {
        Scene scene = SceneFixture.scene("rigid-player");
        for (String preset : scene.presets().subList(1, scene.presets().size())) {
            YardFixture run = new YardFixture("seesaw").watch(2);
            run.playhead.edit(YardFixture.document("seesaw", "walk_speed=3"));
            assertThat(Math.abs(run.watch(0.05).now("seesaw_angle"))).isGreaterThan(10);
            run.playhead.edit(YardFixture.document("seesaw"));
            run.watch(0.05);

            run.playhead.edit(PresetFormat.of(scene)
                    .factory(preset)
                    .document()
                    .demonstrating(scene.take("seesaw").orElseThrow()));

            assertThat(run.watch(1 / 60.0).now("seesaw_angle")).as(preset).isCloseTo(0, within(1.0));
        }
    }

    @Test
    void anotherControllerOrDropFindsTheMachinesAtRest() {
        YardFixture run = new YardFixture("crane").watch(0.8);
        run.playhead.edit(YardFixture.document("crane", "controller=kinematic"));
        assertThat(run.forget().watch(2).all("platform_drop")).allMatch(drop -> Math.abs(drop) < 0.01);
        assertThat(run.now("player_y")).isCloseTo(0, within(0.02));

        run = new YardFixture("seesaw").watch(2);
        run.playhead.edit(YardFixture.document("ferry"));
        assertThat(run.watch(1).now("seesaw_angle")).isCloseTo(0, within(1.0));
    }

    @Test
    void theSeesawComesDownAboutAsFastAsGodots() {
        YardFixture run = new YardFixture("seesaw").watch(1);
        // Godot's reaches the ground 0.23 s after a fall of 1 m.
        assertThat(run.secondsUntil("seesaw_angle", 15) - run.secondsUntil("grounded", 0))
                .isCloseTo(0.23, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"seesaw", "seesaw_left", "tour"})
    void kinematicLeavesTheSeesawLevelAndTheElevatorStill(String take) {
        YardFixture run = new YardFixture(take, "controller=kinematic").watch(6);
        assertThat(run.all("seesaw_angle")).allMatch(angle -> Math.abs(angle) < 1);
        assertThat(run.least("elevator_y")).isEqualTo(run.most("elevator_y"));
        assertThat(run.all("player_y")).as("it stood on the plank").anyMatch(y -> Math.abs(y - 1) < 0.002);
    }

    @Test
    void rigidDipsTheHangingPlatformALittleAndStaysOn() {
        YardFixture run = new YardFixture("crane").watch(1);
        assertThat(run.most("platform_drop")).isBetween(0.05, 0.5);
        run.forget().watch(20);
        assertThat(run.most("platform_drop")).isLessThan(0.5);
        assertThat(run.all("grounded")).containsOnly(1.0);
        assertThat(run.most("player_x") - run.least("player_x")).as("the swing").isBetween(0.2, 1.5);
    }

    @Test
    void kinematicDoesNotMoveItAndHeavyDrivesItDown() {
        assertThat(new YardFixture("crane", "controller=kinematic").watch(3).most("platform_drop"))
                .isLessThan(0.01);
        YardFixture heavy = new YardFixture("crane", "controller=kinematic_heavy").watch(15);
        assertThat(heavy.most("platform_drop")).isGreaterThan(1);
        assertThat(heavy.now("platform_drop")).as("it recovers").isCloseTo(0, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"keep_gravity, true", "snap, false"})
    void eachWorkaroundTipsTheSeesawButNeitherRescuesThePlatform(String workaround, boolean losesItsFooting) {
        String[] values = {"controller=kinematic", "kinematic.workaround=" + workaround};
        YardFixture seesaw = new YardFixture("seesaw", values).watch(2);
        assertThat(seesaw.now("seesaw_angle")).isGreaterThan(10);
        assertThat(seesaw.all("grounded").stream().dropWhile(on -> on == 0).anyMatch(on -> on == 0))
                .isEqualTo(losesItsFooting);
        assertThat(new YardFixture("crane", values).watch(4).most("platform_drop"))
                .isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"controller=rigid", "ferry.speed=5", "controller=kinematic"})
    void theFerryCarriesItsRider(String value) {
        YardFixture run = new YardFixture("ferry", value).watch(1).forget().watch(5);
        assertThat(run.most("ferry_x") - run.least("ferry_x")).isGreaterThan(3);
        assertThat(run.most("ferry_slip")).isLessThan(0.1);
        List<Double> player = run.all("player_x");
        List<Double> ferry = run.all("ferry_x");
        for (int i = 0; i < 300; i++) {
            assertThat(player.get(i) - player.get(0)).isCloseTo(ferry.get(i) - ferry.get(0), within(0.1));
        }
    }

    @Test
    void aRiderWalksAndJumpsAboutTheFerryAsOnTheGround() {
        YardFixture run = new YardFixture("ferry").hold(0.6);
        double goal = run.now("player_x") - run.now("ferry_x") - 0.1 * 5.5;
        run.hold(0.1, Input.Key.LEFT);
        assertThat(run.now("player_x") - run.now("ferry_x")).isCloseTo(goal, within(0.05));
        assertThat(run.now("ferry_slip")).isLessThan(0.05);
        run.jump().hold(1);
        assertThat(run.now("player_x") - run.now("ferry_x")).isCloseTo(goal, within(0.15));
    }

    @Test
    void withoutTheRuleItLeavesThemBehind() {
        YardFixture run = new YardFixture("ferry", "step.ride_platforms=false").watch(5);
        assertThat(run.now("ferry_slip")).isGreaterThan(1);
        assertThat(run.now("falls")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theTourVisitsEverythingUprightAndWithoutAFall(long seed) {
        YardFixture run = new YardFixture("tour");
        Document document = run.playhead.document();
        run.playhead.edit(document.withSeed(seed));
        run.playhead.rewind();
        run.watch(35);
        assertThat(run.least("seesaw_angle")).isLessThan(-10);
        assertThat(run.most("seesaw_angle")).isGreaterThan(10);
        assertThat(run.all("player_y")).as("the roof").anyMatch(y -> Math.abs(y - Layout.ROOF) < 0.01);
        assertThat(run.most("platform_drop")).isBetween(0.05, 0.5);
        assertThat(run.most("ferry_slip")).isStrictlyBetween(0.0, 0.1);
        assertThat(run.most("player_tilt")).isLessThan(0.001);
        assertThat(run.now("falls")).isZero();
        assertThat(run.now("player_x")).isCloseTo(run.all("player_x").get(0), within(0.3));
    }
}
