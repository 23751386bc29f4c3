package juicebench.scenes.demo.rigidplayer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import juicebench.effects.player.Vector3;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.demo.rigidplayer.view.Lighting;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The 3D renderer, on cubes whose picture can be worked out. */
class SolidFrameTest {
    private static final int SIDE = 200;
    private static final Bitmap WHITE = Bitmap.solid(0xffffffff);
    // From above, ten pixels to a metre.
    private static final Matrix4f OVERHEAD =
            new Matrix4f().ortho(-10, 10, -10, 10, -20, 20).rotateX(Coordinates.radians(90));

    private final GlContext context = GlContext.open();
    private final Canvas canvas = new Canvas();

    @AfterEach
    void close() {
        canvas.close();
        context.close();
    }

    @Test
    void theNearerFaceWinsAndShadowsFollowWhatMovesAndTheSun() {
        List<SolidFrame.Piece> floor =
                List.of(cube(new Matrix4f().translate(0, -0.5f, 0).scale(12, 1, 10), WHITE));
        for (int sunSide : new int[] {-1, 1}) {
            Values sun =
                    Values.NONE.with(YardParams.SUN_DIRECTION, 90.0 * sunSide).with(YardParams.SUN_HEIGHT, 45.0);
            for (int z : new int[] {-2, 2}) {
                SolidFrame.Piece floating = cube(new Matrix4f().translate(0, 3, z), Bitmap.solid(0xffff0000));
                Bitmap frame = draw(Lighting.sunny(sun, new Vector3(0, -9, 0), 0), floor, List.of(floating));
                int row = SIDE / 2 + 10 * z;
                int shade = YardParams.SHADE_COLOUR.initial();
                assertThat(frame.pixel(SIDE / 2, row) & 0xffff)
                        .as("the red cube")
                        .isZero();
                assertThat(frame.pixel(SIDE / 2 - 30 * sunSide, row)).isEqualTo(shade);
                assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) == shade))
                        .as("a shadow of 2 by 1 m")
                        .isBetween(130L, 220L);
            }
        }
    }

    // Near 45 degrees every step is one pixel long, so the stairs say little about where the line runs.
    @ParameterizedTest
    @CsvSource({"9, 0.6", "17, 0.6", "30, 0.6", "40, 0.8"})
    void aSlantedEdgeIsCloserToItsTrueCoverageThanStairsAre(double degrees, double mostError) {
        Matrix4f pose = new Matrix4f().rotateY(Coordinates.radians(degrees)).scale(12);
        Bitmap frame = draw(Lighting.flat(0), List.of(cube(pose, WHITE)), List.of());
        Vec turn = Vec.heading(degrees);
        double ours = 0;
        double stairs = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            Vec local = new Vec(i % SIDE + 0.5 - SIDE / 2.0, row + 0.5 - SIDE / 2.0).turnedBy(turn);
            double inside = 60 - Math.max(Math.abs(local.x()), Math.abs(local.y()));
            double covered = Range.UNIT.clamp(0.5 + inside);
            ours += Math.abs((frame.pixels().get(i) >>> 24) / 255.0 - covered);
            stairs += Math.abs((inside > 0 ? 1 : 0) - covered);
        }
        assertThat(ours).isLessThan(mostError * stairs);
    }

    private Bitmap draw(SolidFrame.Light light, List<SolidFrame.Piece> still, List<SolidFrame.Piece> moving) {
        return canvas.paint(SIDE, SIDE, () -> canvas.solids(new SolidFrame(OVERHEAD, light, WHITE, still, moving)))
                .toBitmap();
    }

    private static SolidFrame.Piece cube(Matrix4f pose, Bitmap colour) {
        return new SolidFrame.Piece(Unwrap.solid(Model.CUBE), pose, colour, Sampling.NEAREST);
    }
}
