package juicebench.scenes.demo.noodlebonk.sim;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.squash.Squash;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** One creature's rigid body: a capsule that jumps, tumbles, and reports what it hits. */
public final class Creature {
    // Slower than this, in px/s, is a nudge and not a hit.
    public static final double HIT_SPEED = 110;
    public static final double FRICTION = 0.6;
    public static final double SPIN_DAMPING = 0.3;
    // One bonk often lands on both ends in turn.
    private static final int TICKS_BETWEEN_HITS = 10;

    private static final double THINNEST = 12;
    private static final int PLACES_TRIED = 60;

    final Body body = new Body();
    public final CreatureAnimation animation;
    final JumpPlanner planner;
    final JumpMotor motor = new JumpMotor(body);

    private final ToyBox box;
    private Vec size = Vec.ZERO;

    private double angle;
    private double turn;
    private int facing;
    private List<CreatureContact> touches = List.of();
    private int sinceHit = TICKS_BETWEEN_HITS;
    private Vec hitAxis = Vec.ZERO;
    private double hitShare;

    /** Joins the arena in the freest of several places. */
    Creature(long seed, ToyBox box, Rig rig, Values values) {
        this.box = box;
        animation = new CreatureAnimation(WhiteNoise.branch(seed, 0));
        planner = new JumpPlanner(WhiteNoise.branch(seed, 1));
        fit(rig, values);
        body.setAngularDamping(SPIN_DAMPING);

        long places = WhiteNoise.branch(seed, 2);
        angle = 20 * WhiteNoise.signed(places, -1);
        body.rotate(Math.toRadians(angle));
        Vec place = IntStream.range(0, PLACES_TRIED)
                .mapToObj(i -> ToyBox.within(
                        new Vec(
                                ToyBox.FRAME_WIDTH * WhiteNoise.unit(places, 2L * i),
                                ToyBox.FLOOR * (1 - 0.8 * WhiteNoise.unit(places, 2L * i + 1))),
                        size.y() / 2))
                .map(each -> Map.entry(each, crowdingAt(each)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        body.getTransform().setTranslation(ToyBox.metres(place));
        facing = place.x() < ToyBox.FRAME_WIDTH / 2.0 ? 1 : -1;
        box.world.addBody(body);
    }

    private double crowdingAt(Vec place) {
        body.getTransform().setTranslation(ToyBox.metres(place));
        return box.crowding(body);
    }

    /** Its collider's length and thickness. */
    public static Vec sizeOf(Rig rig, double scale) {
        return new Vec(Math.max(THINNEST, rig.length() * scale), Math.max(THINNEST, rig.thickness() * scale));
    }

    /** Keeps the collider in step with the picture and the values. */
    void fit(Rig rig, Values values) {
        Vec wanted = sizeOf(rig, MotionParams.scale(values));
        if (!wanted.equals(size)) {
            size = wanted;
            body.removeAllFixtures();
            boolean round = Math.abs(size.x() - size.y()) < 1;
            body.addFixture(
                    round
                            ? Geometry.createCircle(ToyBox.metres(size.x() / 2))
                            : Geometry.createCapsule(ToyBox.metres(size.x()), ToyBox.metres(size.y())),
                    1,
                    FRICTION,
                    0);
            body.setMass(MassType.NORMAL);
        }
        body.getFixture(0).setRestitution(values.get(MotionParams.BOUNCE));
    }

    void jump(JumpPlanner.Leap leap, Values values) {
        facing = leap.sideways() == 0 ? facing : (int) Math.signum(leap.sideways());
        motor.launch(leap, facing, values);
    }

    /** Catches up with the physics step. Returns the hardest new hit, if there is one. */
    Optional<CreatureContact> feel() {
        turn = Math.IEEEremainder(Math.toDegrees(body.getTransform().getRotationAngle()) - angle, 360);
        angle += turn;
        touches = box.touches(body);
        sinceHit++;
        Optional<CreatureContact> hit = touches.stream()
                .filter(touch -> touch.speed() > HIT_SPEED && sinceHit >= TICKS_BETWEEN_HITS)
                .max(Comparator.comparingDouble(CreatureContact::speed));
        hit.ifPresent(touch -> {
            sinceHit = 0;
            hitAxis = touch.push();
            hitShare = Math.min(0.3, touch.speed() / 1500);
        });
        return hit;
    }

    public Vec centre() {
        return ToyBox.pixels(body.getWorldCenter());
    }

    /** In px/s. */
    public Vec velocity() {
        return ToyBox.pixels(body.getLinearVelocity());
    }

    /** It counts whole turns. */
    public double angle() {
        return angle;
    }

    /** In the last step. */
    double turn() {
        return turn;
    }

    public int facing() {
        return facing;
    }

    boolean isTouching() {
        return !touches.isEmpty();
    }

    public Optional<CreatureContact> footing() {
        return touches.stream().filter(CreatureContact::supports).findFirst();
    }

    /** How far {@code point} is outside the collider; negative inside. */
    double distanceTo(Vec point) {
        Vec local = ToyBox.pixels(body.getLocalPoint(ToyBox.metres(point)));
        double radius = Math.min(size.x(), size.y()) / 2;
        return new Vec(
                                Math.max(0, Math.abs(local.x()) - size.x() / 2 + radius),
                                Math.max(0, Math.abs(local.y()) - size.y() / 2 + radius))
                        .length()
                - radius;
    }

    public CreaturePlacement placement(Values values) {
        Squash squash = values.get(CreatureSteps.BONKS)
                ? Squash.afterImpact(hitShare, sinceHit, TICKS_BETWEEN_HITS)
                : Squash.NONE;
        // The flattened side stays against what it hit.
        return new CreaturePlacement(
                centre().minus(hitAxis.times(squash.share() * size.y() / 3)),
                angle,
                facing,
                MotionParams.scale(values),
                squash,
                hitAxis);
    }
}
