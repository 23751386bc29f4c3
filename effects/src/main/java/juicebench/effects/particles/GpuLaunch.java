package juicebench.effects.particles;

import juicebench.effects.particles.ParticleSettings.Launch;
import juicebench.effects.player.Vector3;

/** Draws where a GPUParticles2D's particle is born, and which way it sets out. Both are in 3D. */
final class GpuLaunch {
    // The shader has π to five places. Turbulence magnifies even that difference.
    private static final double TURN = 3.14159 / Math.PI;

    private final ParticleDraws draws;
    private final Triple first = new Triple();
    private final Triple second = new Triple();
    private final Triple third = new Triple();
    private Vector3 direction = new Vector3(1, 0, 0);
    private double heading;

    GpuLaunch(ParticleDraws draws) {
        this.draws = draws;
    }

    Triple position(EmissionShape shape, EmissionShape.Point point, Triple into) {
        Vector3 extents = shape.extents();
        switch (shape.form()) {
            case SPHERE -> onSphere(shape.radius(), into).scale(draws.next());
            case SPHERE_SURFACE -> onSphere(shape.radius(), into);
            case BOX ->
                into.set(
                        extents.x() * draws.nextSigned(),
                        extents.y() * draws.nextSigned(),
                        extents.z() * draws.nextSigned());
            case RING -> inRing(shape.ring(), into);
            case POINT, POINTS, DIRECTED_POINTS -> into.set(point.x(), point.y(), 0);
        }
        return into.set(
                into.x * shape.scale().x() + shape.offset().x(),
                into.y * shape.scale().y() + shape.offset().y(),
                into.z * shape.scale().z() + shape.offset().z());
    }

    /** Of length 1, within so many degrees of the launch's direction. */
    @SuppressWarnings("ReferenceEquality") // It only spares an arc tangent for each particle.
    Triple heading(Launch launch, double spread, Triple into) {
        double aside = draws.nextSigned() * spread / 360 * TURN;
        if (launch.flat()) {
            heading = launch.direction() == direction
                    ? heading
                    : Turns.of(launch.direction()) * (launch.direction().x() == 0 ? TURN : 1);
            direction = launch.direction();
            return into.set(Turns.cos(heading + aside), Turns.sin(heading + aside), 0);
        }
        double up = draws.nextSigned() * spread / 360 * (1 - launch.flatness());
        // The root keeps them from crowding at the poles.
        double level = Turns.cos(up) / Math.max(0.0001, Math.sqrt(Math.abs(Turns.cos(up))));
        Triple ahead = first.set(launch.direction()).length() > 0 ? first.resize(1) : first.set(0, 0, 1);
        Triple side = second.set(ahead.z, 0, -ahead.x).length() < 0.0001 ? second.set(0, 0, 1) : second.resize(1);
        return into.set(side)
                .cross(ahead)
                .scale(Turns.sin(up))
                .add(side, Turns.sin(aside) * level)
                .add(ahead, Turns.cos(aside) * level)
                .resize(1);
    }

    /** Turns a velocity to a point's normal. In the plane that is from x, and in 3D from z. */
    void direct(Triple velocity, EmissionShape.Point point, boolean flat) {
        double x = point.normalX();
        double y = point.normalY();
        if (flat) {
            velocity.set(velocity.x * x + velocity.y * y, velocity.x * y - velocity.y * x, 0);
        } else {
            Triple tangent = first.set(-y, x, 0).resize(velocity.x);
            velocity.set(velocity.z * x, velocity.z * y, -velocity.y).add(tangent, 1);
        }
    }

    private Triple onSphere(double radius, Triple into) {
        double depth = draws.nextSigned();
        double turns = draws.next() * TURN;
        double round = Math.sqrt(1 - depth * depth);
        return into.set(round * Turns.cos(turns), round * Turns.sin(turns), depth)
                .scale(radius);
    }

    /** A ring that is drawn out along its axis, and narrows to a cone. Its wide end gets more particles. */
    private void inRing(EmissionShape.Ring ring, Triple into) {
        double base = Math.max(0.001, ring.radius());
        double slant = 0.25 - ring.coneAngle() / 360;
        double narrowing = Math.max(0, 1 - Turns.sin(slant) / Turns.cos(slant) * ring.height() / base);
        double along = 1 - StrictMath.pow(draws.next(), Math.max(0.5, narrowing));
        double turns = draws.next() * TURN;
        double distance = ring.distance(draws.next()) * (1 + (narrowing - 1) * along);
        Triple axis = first.set(ring.axis()).length() > 0 ? first.resize(1) : first.set(0, 0, 1);
        Triple spoke = Math.abs(axis.x) == 1
                ? second.set(0, 0, axis.x)
                : second.set(0, axis.z, -axis.y).resize(1);
        into.set(axis)
                .scale((along - 0.5) * ring.height())
                .add(spoke, distance * Turns.cos(turns))
                .add(third.set(spoke).cross(axis), distance * Turns.sin(turns));
    }
}
