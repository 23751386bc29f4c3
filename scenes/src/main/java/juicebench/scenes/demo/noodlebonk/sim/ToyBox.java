package juicebench.scenes.demo.noodlebonk.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** The physics world, with the box and its toys. dyn4j works in metres, so all conversion goes through here. */
public final class ToyBox {
    public static final int FRAME_WIDTH = 480;
    public static final int FRAME_HEIGHT = 270;

    /** Inside the walls, the lid and the floor. */
    public static final Box INSIDE = new Box(10, 8, 460, 228);

    public static final double FLOOR = INSIDE.y() + INSIDE.height();
    /** In px/s. At 15 px a tick, nothing gets half way through a toy. */
    static final double TOP_SPEED = 900;

    private static final double PIXELS_PER_METRE = 48;
    private static final double ELBOW_ROOM = metres(100);
    // Far thicker than a creature is long, so that a crushed one is always pushed back inwards.
    private static final double WALL = 600;

    final World<Body> world = new World<>();
    private final Body floor;

    ToyBox() {
        // Not needed below the top speed, and it visits bodies in an order that differs from run to run.
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        world.getSettings().setAtRestDetectionEnabled(false);
        world.getSettings().setMaximumTranslation(metres(TOP_SPEED * Simulation.TICK));

        Vec middle = Vec.centreOf(INSIDE);
        Vec across = new Vec((INSIDE.width() + WALL) / 2, 0);
        Vec down = new Vec(0, (INSIDE.height() + WALL) / 2);
        floor = fix(rectangle(3 * WALL, WALL), middle.plus(down), 0);
        fix(rectangle(3 * WALL, WALL), middle.minus(down), 0.3);
        fix(rectangle(WALL, 3 * WALL), middle.plus(across), 0.5);
        fix(rectangle(WALL, 3 * WALL), middle.minus(across), 0.5);
        for (Toy toy : Toy.values()) {
            fix(shapeOf(toy), new Vec(toy.x, toy.y), toy.bounce).setUserData(toy);
        }
    }

    static double metres(double pixels) {
        return pixels / PIXELS_PER_METRE;
    }

    static Vector2 metres(Vec pixels) {
        return new Vector2(metres(pixels.x()), metres(pixels.y()));
    }

    static Vec pixels(Vector2 metres) {
        return new Vec(metres.x, metres.y).times(PIXELS_PER_METRE);
    }

    /** The nearest point that is inside by {@code margin}. */
    public static Vec within(Vec point, double margin) {
        return point.within(INSIDE, margin);
    }

    void step(double gravity) {
        world.setGravity(0, metres(gravity));
        world.step(1, Simulation.TICK);
    }

    /** What {@code body} touches after a step. The next step resolves these, so their speeds are those of the impact. */
    List<CreatureContact> touches(Body body) {
        List<CreatureContact> touches = new ArrayList<>();
        for (ContactConstraint<Body> contact : world.getContacts(body)) {
            Body other = contact.getOtherBody(body);
            Vector2 point = contact.getContacts().get(0).getPoint();
            Vector2 normal = contact.getNormal().product(contact.getBody1().equals(body) ? 1 : -1);
            Vec push = new Vec(normal.x, normal.y);
            double speed = pixels(other.getLinearVelocity(point).difference(body.getLinearVelocity(point)))
                    .dot(push);
            CreatureContact.With with = other.equals(floor)
                    ? CreatureContact.With.FLOOR
                    : other.isStatic() ? CreatureContact.With.BARRIER : CreatureContact.With.CREATURE;
            touches.add(new CreatureContact(
                    with, Optional.ofNullable((Toy) other.getUserData()), pixels(point), push, speed));
        }
        return touches;
    }

    /** How bad a place a body would have if it were added where it is: by its overlaps, then by who is above or below. */
    double crowding(Body body) {
        Sat test = new Sat();
        Penetration found = new Penetration();
        double crowding = 0;
        for (Body other : world.getBodies()) {
            if (!other.isStatic()) {
                crowding += Math.max(0, ELBOW_ROOM - Math.abs(other.getWorldCenter().x - body.getWorldCenter().x));
            }
            if (test.detect(
                    body.getFixture(0).getShape(),
                    body.getTransform(),
                    other.getFixture(0).getShape(),
                    other.getTransform(),
                    found)) {
                crowding += found.getDepth() * (other.isStatic() ? 1000 : 100);
            }
        }
        return crowding;
    }

    private Body fix(Convex shape, Vec centre, double bounce) {
        Body body = new Body();
        body.addFixture(shape, 1, 0.7, bounce);
        body.setMass(MassType.INFINITE);
        body.translate(metres(centre));
        world.addBody(body);
        return body;
    }

    private static Convex rectangle(double width, double height) {
        return Geometry.createRectangle(metres(width), metres(height));
    }

    /** One that stands reaches into the floor, and into a wall beside it, which leaves no seam to be wedged in. */
    private static Convex shapeOf(Toy toy) {
        double right = toy.width / 2;
        double bottom = toy.height / 2;
        double left = toy.x - right <= INSIDE.x() ? -right - WALL / 2 : -right;
        return switch (toy.form) {
            case ROUND -> Geometry.createCircle(metres(right));
            case BOX ->
                polygon(
                        new Vec(left, -bottom),
                        new Vec(right, -bottom),
                        new Vec(right, WALL / 2),
                        new Vec(left, WALL / 2));
            case WEDGE ->
                polygon(
                        new Vec(-3 * right, 3 * bottom),
                        new Vec(3 * right, -3 * bottom),
                        new Vec(3 * right, 3 * bottom));
        };
    }

    private static Convex polygon(Vec... corners) {
        return Geometry.createPolygon(Stream.of(corners).map(ToyBox::metres).toArray(Vector2[]::new));
    }
}
