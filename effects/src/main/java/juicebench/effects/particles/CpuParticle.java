package juicebench.effects.particles;

import juicebench.effects.noise.GodotRandom;
import juicebench.effects.particles.ParticleEmitter.Place;
import juicebench.effects.particles.ParticleSettings.Forces;
import juicebench.effects.particles.ParticleSettings.Look;
import juicebench.effects.particles.ParticleSettings.Varying;

/** One slot of a CPUParticles2D. A step only moves it: its looks follow from its age, when it is drawn. */
final class CpuParticle {
    private static final double LEAST_SCALE = 1e-5;

    boolean alive;
    double age;
    double life;
    // The first of the waiting steps that it has yet to move through.
    int nextStep;

    // What its seed gives in each step, and the most that a step can take.
    private final float[] stepDraws = new float[7];
    // How many draws the last step's forces took. The spin's and the flipbook's come after those.
    private int drawsTaken;
    // Its age after the last step that it has moved through.
    private double movedAge;
    private float angleDraw;
    private float scaleDraw;
    private float hueDraw;
    private float frameDraw;
    private float colourDraw;
    private float x;
    private float y;
    private float velocityX;
    private float velocityY;
    // The way that it last went, for a picture that follows its velocity.
    private float wayX;
    private float wayY;
    private EmissionShape.Point point = EmissionShape.Point.NONE;

    /** {@code own} is for its own seed. Points and rings take theirs from {@code shared}, the game's generator. */
    void bear(ParticleSettings settings, double heading, Place place, int seed, GodotRandom own, GodotRandom shared) {
        ParticleDraws.fill(stepDraws, seed);
        own.reseed(Integer.toUnsignedLong(seed));
        angleDraw = own.nextFloat();
        scaleDraw = own.nextFloat();
        hueDraw = own.nextFloat();
        frameDraw = own.nextFloat();
        colourDraw = settings.look().colouring().initial().isSet() ? own.nextFloat() : 0;
        double turn = heading + (2.0 * own.nextFloat() - 1) * settings.launch().spread() / 360;
        double speed = settings.launch().speed().of(own.nextFloat());
        life = settings.births().lifetime()
                * (float) (1 - own.nextFloat() * settings.births().lifetimeRandomness());
        age = 0;
        movedAge = 0;
        alive = true;
        drawsTaken = 0;
        placeIn(settings.shape(), own, shared);

        double along = speed * Turns.cos(turn);
        double aside = speed * Turns.sin(turn);
        boolean directed = settings.shape().form() == EmissionShape.Form.DIRECTED_POINTS;
        double across = directed ? along * point.normalX() + aside * point.normalY() : along;
        double down = directed ? along * point.normalY() - aside * point.normalX() : aside;
        velocityX = (float) (place.xx() * across + place.xy() * down);
        velocityY = (float) (place.yx() * across + place.yy() * down);
        moveTo(place.xx() * x + place.xy() * y + place.x(), place.yx() * x + place.yy() * y + place.y());
        wayX = (float) place.xy();
        wayY = (float) place.yy();
    }

    private void placeIn(EmissionShape shape, GodotRandom own, GodotRandom shared) {
        point = shape.hasPoints() && !shape.points().isEmpty()
                ? shape.points().get((int) (shared.next() % shape.points().size()))
                : EmissionShape.Point.NONE;
        switch (shape.form()) {
            case SPHERE -> moveRound(own.nextFloat(), shape.radius() * own.nextFloat());
            case SPHERE_SURFACE -> {
                double depth = own.nextFloat();
                moveRound(own.nextFloat(), shape.radius() * Math.sqrt(1 - depth * depth));
            }
            case BOX -> {
                // Godot's Linux builds draw y first.
                double down = shape.extents().y() * (2.0 * own.nextFloat() - 1);
                moveTo(shape.extents().x() * (2.0 * own.nextFloat() - 1), down);
            }
            case RING -> moveRound(shared.unit(), shape.ring().distance(shared.unit()));
            case POINT, POINTS, DIRECTED_POINTS -> moveTo(point.x(), point.y());
        }
    }

    /** Each step takes the same draws again. A force that has no direction takes none, which shifts the later ones. */
    void accelerate(ParticleSettings settings, Place place, double delta) {
        movedAge += delta;
        double share = movedAge / life;
        Forces forces = settings.forces();
        double awayX = x - place.x();
        double awayY = y - place.y();
        double forceX = forces.gravity().x();
        double forceY = forces.gravity().y();
        int taken = velocityX != 0 || velocityY != 0 ? 1 : 0;
        if (taken > 0 && !forces.linear().isZero()) {
            double push = perLength(drawn(forces.linear(), 0, share), velocityX, velocityY);
            forceX += push * velocityX;
            forceY += push * velocityY;
        }
        if (awayX != 0 || awayY != 0) {
            if (!forces.radial().isZero() || !forces.tangential().isZero()) {
                double unit = perLength(1, awayX, awayY);
                double out = unit * drawn(forces.radial(), taken, share);
                double round = unit * drawn(forces.tangential(), taken + 1, share);
                forceX += out * awayX - round * awayY;
                forceY += out * awayY + round * awayX;
            }
            taken += 2;
        }
        velocityX += (float) (forceX * delta);
        velocityY += (float) (forceY * delta);

        if (!settings.steering().orbit().isZero()) {
            double orbit = drawn(settings.steering().orbit(), taken, share) * delta;
            double cos = Turns.cos(orbit);
            double sin = Turns.sin(orbit);
            moveTo(place.x() + awayX * cos + awayY * sin, place.y() - awayX * sin + awayY * cos);
        }
        boolean damps = forces.damping().max() + forces.damping().curve().at(share) > 0;
        if (damps && !forces.damping().isZero()) {
            double lost = perLength(drawn(forces.damping(), taken + 1, share) * delta, velocityX, velocityY);
            float kept = lost < 1 ? (float) (1 - lost) : 0;
            velocityX *= kept;
            velocityY *= kept;
        }
        drawsTaken = taken + (damps ? 2 : 1);
    }

    void move(double delta) {
        x += velocityX * (float) delta;
        y += velocityY * (float) delta;
        if (velocityX != 0 || velocityY != 0) {
            wayX = velocityX;
            wayY = velocityY;
        }
    }

    void addTo(ParticleFrame frame, int slot, ParticleSettings settings) {
        Look look = settings.look();
        double share = age > 0 ? (float) (age / life) : 0;
        double turns = (look.angle().at(angleDraw, share) + age * drawn(look.spin(), drawsTaken, share)) / 360;
        double length = look.alignsY() ? perLength(1, wayX, wayY) : 0;
        double downX = look.alignsY() ? wayX * length : Turns.sin(turns);
        double downY = look.alignsY() ? wayY * length : Turns.cos(turns);
        double scale = look.scale().of(scaleDraw);
        double width = Math.max(LEAST_SCALE, scale * look.scale().curve().at(share, 0));
        double height = Math.max(LEAST_SCALE, scale * look.scale().curve().at(share, 1));
        frame.add(slot, x, y);
        frame.setAxes(downY * width, -downX * width, downX * height, downY * height);

        frame.setColour(look.colouring().colour());
        frame.tint(look.colouring().ramp(), share);
        frame.turnHue(look.hue().curve().isSet() ? look.hue().at(hueDraw, share) : 0);
        frame.tint(look.colouring().initial(), colourDraw);
        frame.tint(point.colour(), 0);

        // At birth, Godot reads the angle's curve in place of the offset's.
        LifeTable offsetCurve = (age > 0 ? look.frameOffset() : look.angle()).curve();
        double lifetime = settings.births().lifetime();
        frame.setCustom(
                0,
                age / lifetime,
                look.frameOffset().of(frameDraw) * offsetCurve.at(share)
                        + share * drawn(look.frameSpeed(), drawsTaken + 1, share),
                life / lifetime);
    }

    private double drawn(Varying quantity, int others, double share) {
        return quantity.at(stepDraws[others], share);
    }

    /** The factor that gives a vector this length. */
    private static double perLength(double length, double x, double y) {
        return length == 0 || (x == 0 && y == 0) ? 0 : length / Math.sqrt(x * x + y * y);
    }

    private void moveRound(double turns, double radius) {
        moveTo(radius * Turns.cos(turns), radius * Turns.sin(turns));
    }

    private void moveTo(double across, double down) {
        x = (float) across;
        y = (float) down;
    }
}
