package juicebench.scenes.noodlebonk;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** One creature's rigid body: a capsule that jumps, tumbles, and reports what it hits. */
final class Creature {
    // Slower than this, in px/s, is a nudge and not a hit.
    private static final double HIT_SPEED = 110;
    // One bonk often lands on both ends in turn.
    private static final int TICKS_BETWEEN_HITS = 10;

    private static final double THINNEST = 12;
    private static final int PLACES_TRIED = 60;

    final Body body = new Body();
    final Figure figure;
    final Whim whim;
    final Muscles muscles = new Muscles(body);

    private final Arena arena;
    private Vec size = Vec.ZERO;

    private double angle;
    private double turn;
    private int facing;
    private List<Touch> touches = List.of();
    private int sinceHit = TICKS_BETWEEN_HITS;
    private Vec impact = Vec.ZERO;

    /** Joins the arena in the freest of several places. */
    Creature(long seed, Arena arena, Rig rig, Values values) {
        this.arena = arena;
        figure = new Figure(WhiteNoise.branch(seed, 0));
        whim = new Whim(WhiteNoise.branch(seed, 1));
        fit(rig, values);
        body.setAngularDamping(0.3);

        long places = WhiteNoise.branch(seed, 2);
        angle = 20 * WhiteNoise.signed(places, -1);
        body.rotate(Math.toRadians(angle));
        Vec place = IntStream.range(0, PLACES_TRIED)
                .mapToObj(i -> Arena.within(
                        new Vec(
                                NoodlebonkScene.WIDTH * WhiteNoise.unit(places, 2L * i),
                                Arena.FLOOR * (1 - 0.8 * WhiteNoise.unit(places, 2L * i + 1))),
                        size.y() / 2))
                .min(Comparator.comparingDouble(this::crowdingAt))
                .orElseThrow();
        body.getTransform().setTranslation(Arena.metres(place));
        facing = place.x() < NoodlebonkScene.WIDTH / 2.0 ? 1 : -1;
        arena.world.addBody(body);
    }

    private double crowdingAt(Vec place) {
        body.getTransform().setTranslation(Arena.metres(place));
        return arena.crowding(body);
    }

    /** Keeps the collider in step with the picture and the values. */
    void fit(Rig rig, Values values) {
        double scale = MotionParams.scale(values);
        Vec wanted = new Vec(Math.max(THINNEST, rig.length() * scale), Math.max(THINNEST, rig.thickness() * scale));
        if (!wanted.equals(size)) {
            size = wanted;
            body.removeAllFixtures();
            boolean round = Math.abs(size.x() - size.y()) < 1;
            body.addFixture(
                    round
                            ? Geometry.createCircle(Arena.metres(size.x() / 2))
                            : Geometry.createCapsule(Arena.metres(size.x()), Arena.metres(size.y())),
                    1,
                    0.6,
                    0);
            body.setMass(MassType.NORMAL);
        }
        body.getFixture(0).setRestitution(values.get(MotionParams.BOUNCE));
    }

    void jump(Whim.Leap leap, Values values) {
        facing = leap.sideways() == 0 ? facing : (int) Math.signum(leap.sideways());
        muscles.launch(leap, facing, values);
    }

    /** Catches up with the physics step. Returns the hardest new hit, if there is one. */
    Optional<Touch> feel() {
        turn = Math.IEEEremainder(Math.toDegrees(body.getTransform().getRotationAngle()) - angle, 360);
        angle += turn;
        touches = arena.touches(body);
        sinceHit++;
        Optional<Touch> hit = touches.stream()
                .filter(touch -> touch.speed() > HIT_SPEED && sinceHit >= TICKS_BETWEEN_HITS)
                .max(Comparator.comparingDouble(Touch::speed));
        hit.ifPresent(touch -> {
            sinceHit = 0;
            impact = touch.push().times(Math.min(0.3, touch.speed() / 1500));
        });
        return hit;
    }

    Vec centre() {
        return Arena.pixels(body.getWorldCenter());
    }

    /** In px/s. */
    Vec velocity() {
        return Arena.pixels(body.getLinearVelocity());
    }

    /** It counts whole turns. */
    double angle() {
        return angle;
    }

    /** In the last step. */
    double turn() {
        return turn;
    }

    int facing() {
        return facing;
    }

    boolean isTouching() {
        return !touches.isEmpty();
    }

    Optional<Touch> footing() {
        return touches.stream().filter(Touch::supports).findFirst();
    }

    /** How far {@code point} is outside the collider; negative inside. */
    double distanceTo(Vec point) {
        Vec local = Arena.pixels(body.getLocalPoint(Arena.metres(point)));
        double radius = Math.min(size.x(), size.y()) / 2;
        return new Vec(
                                Math.max(0, Math.abs(local.x()) - size.x() / 2 + radius),
                                Math.max(0, Math.abs(local.y()) - size.y() / 2 + radius))
                        .length()
                - radius;
    }

    Stance stance(Values values) {
        double left = values.get(Steps.BONKS) ? Math.max(0, 1 - (double) sinceHit / TICKS_BETWEEN_HITS) : 0;
        Vec squash = impact.times(left * left);
        // The flattened side stays against what it hit.
        return new Stance(
                centre().minus(squash.times(size.y() / 3)), angle, facing, MotionParams.scale(values), squash);
    }
}
