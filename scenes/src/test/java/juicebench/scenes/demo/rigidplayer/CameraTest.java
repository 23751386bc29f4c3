package juicebench.scenes.demo.rigidplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.FollowCamera;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "camera.distance=3",
                "camera.distance=15.5",
                "camera.distance=34",
                "camera.pitch=85",
                "camera.yaw=170"
            })
    void itKeepsThePlayerInTheFrameThroughoutTheTour(String value) {
        Values values = YardFixture.document("tour", value).main();
        try (YardWorld yard = new YardWorld(1, values)) {
            int lost = 0;
            for (int tick = 0; tick < 1500; tick++) {
                yard.step(yard.tour.keys(), values);
                lost += Coordinates.project(
                                        yard.camera.view(values),
                                        yard.player.body().at())
                                .filter(at -> Math.abs(at.x() - 480) < 480 && Math.abs(at.y() - 270) < 270)
                                .isEmpty()
                        ? 1
                        : 0;
            }
            assertThat(lost).isZero();
        }
    }

    @Test
    void orbitingBesideAWallNeverHidesThePlayerBehindIt() {
        Values values = YardFixture.document("wall").main();
        try (YardWorld yard = new YardWorld(1, values)) {
            for (int stop = 0; stop < 12; stop++) {
                for (int tick = 0; tick < 100; tick++) {
                    yard.step(tick < 15 ? Input.press(Input.Key.ORBIT_LEFT) : Input.NONE, values);
                }
                Vector3f eye = yard.camera.view(values).perspectiveOrigin(new Vector3f());
                Vector3 face = yard.player.feet().plus(Vector3.UP.times(Courier.HEIGHT));
                assertThat(yard.world.clearance(face, new Vector3(eye.x, eye.y, eye.z)))
                        .as("stop %d", stop)
                        .isEqualTo(1);
            }
        }
    }

    @Test
    void aDragOrbitsAndTheWheelZooms() {
        FollowCamera camera = new FollowCamera(Vector3.ZERO);
        camera.steer(new Input(Set.of(Input.Key.POINTER), Set.of(Input.Key.POINTER), new Vec(500, 200)), Values.NONE);
        assertThat(camera.yaw(Values.NONE)).as("on the press").isEqualTo(-14);
        camera.steer(new Input(Set.of(Input.Key.POINTER), Set.of(), new Vec(400, 200)), Values.NONE);
        camera.steer(new Input(Set.of(), Set.of(), new Vec(0, 0)), Values.NONE);
        assertThat(camera.yaw(Values.NONE)).isCloseTo(16, within(1e-9));

        try (World empty = new World()) {
            double before = heightOnScreen(camera);
            for (int tick = 0; tick < 60; tick++) {
                camera.steer(tick < 6 ? Input.press(Input.Key.ZOOM_IN) : Input.NONE, Values.NONE);
                camera.follow(Vector3.ZERO, empty, Values.NONE);
            }
            assertThat(heightOnScreen(camera) / before).isCloseTo(2, within(0.2));
        }
    }

    private static double heightOnScreen(FollowCamera camera) {
        Matrix4f view = camera.view(Values.NONE);
        return Coordinates.project(view, Vector3.UP)
                .orElseThrow()
                .distanceTo(Coordinates.project(view, Vector3.ZERO).orElseThrow());
    }
}
