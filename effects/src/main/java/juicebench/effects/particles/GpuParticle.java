package juicebench.effects.particles;

import java.util.List;
import juicebench.effects.particles.ParticleSettings.Colouring;
import juicebench.effects.particles.ParticleSettings.Look;

/** One slot of a GPUParticles2D. A step only moves it: its looks follow from its age, when it is drawn. */
final class GpuParticle {
    private static final double LEAST_SCALE = 0.001;

    boolean alive;
    // Both are shares of the emitter's lifetime.
    float age;
    float life;
    float x;
    float y;
    float velocityX;
    float velocityY;
    float velocityZ;
    // With all that steers it.
    float speed;
    // Its picture's axes, where its angle does not decide them.
    float acrossX;
    float acrossY;
    float downX;
    float downY;
    EmissionShape.Point point = EmissionShape.Point.NONE;

    float launchDraw;
    float directionalDraw;
    float outwardDraw;
    float orbitDraw;
    float turbulenceDraw;
    float linearDraw;
    float radialDraw;
    float tangentialDraw;
    float dampingDraw;
    // The generator after those. Its birth and each of its steps go on from here.
    int restOfDraws;

    private float scaleDraw;
    private float hueDraw;
    private float frameSpeedDraw;
    private float frameDraw;
    private float colourDraw;
    private float angleDraw;
    private float spinDraw;

    /** In the shader's order. A feature that is off takes no draw, so switching it on changes the later ones. */
    void draw(ParticleSettings settings, ParticleDraws draws) {
        scaleDraw = draws.next();
        hueDraw = draws.next();
        frameSpeedDraw = draws.next();
        frameDraw = draws.next();
        life = 1 - (float) settings.births().lifetimeRandomness() * draws.next();
        colourDraw = settings.look().colouring().initial().isSet() ? draws.next() : 0;
        List<EmissionShape.Point> points = settings.shape().points();
        int place =
                settings.shape().hasPoints() ? Math.min(points.size() - 1, (int) (draws.next() * points.size())) : -1;
        point = place < 0 ? EmissionShape.Point.NONE : points.get(place);
        angleDraw = draws.next();
        spinDraw = draws.next();
        launchDraw = draws.next();
        directionalDraw = draws.next();
        outwardDraw = draws.next();
        orbitDraw = draws.next();
        turbulenceDraw = settings.steering().turbulence().enabled() ? draws.next() : 0;
        linearDraw = draws.next();
        radialDraw = draws.next();
        tangentialDraw = draws.next();
        dampingDraw = draws.next();
        restOfDraws = draws.state;
    }

    void setVelocity(Triple velocity) {
        velocityX = (float) velocity.x;
        velocityY = (float) velocity.y;
        velocityZ = (float) velocity.z;
    }

    /** It is drawn where its velocity takes it in {@code glide} seconds. */
    void addTo(ParticleFrame frame, int slot, ParticleSettings settings, double glide) {
        Look look = settings.look();
        float share = age / life;
        double turns = (look.angle().at(angleDraw, share)
                        + age * settings.births().lifetime() * look.spin().at(spinDraw, share))
                / 360;
        double width = side(look, share, 0);
        double height = side(look, share, 1);
        frame.add(slot, x + velocityX * glide, y + velocityY * glide);
        boolean flat = settings.launch().flat();
        if (flat && !look.alignsY()) {
            double cos = Turns.cos(turns);
            double sin = Turns.sin(turns);
            frame.setAxes(cos * width, -sin * width, sin * height, cos * height);
        } else if (!flat && look.turnsAboutY()) {
            frame.setAxes(Turns.cos(turns) * width, 0, 0, height);
        } else {
            frame.setAxes(acrossX * width, acrossY * width, downX * height, downY * height);
        }

        Colouring colouring = look.colouring();
        frame.setColour(colouring.colour());
        frame.tint(colouring.initial(), colourDraw);
        frame.tint(point.colour(), 0);
        frame.tint(colouring.ramp(), share);
        frame.turnHue(look.hue().at(hueDraw, share));
        frame.tint(
                colouring.emission().isSet() ? 1 + colouring.emission().at(share) : 1,
                colouring.alpha().at(share));

        // This one curve adds.
        LifeTable offsetCurve = look.frameOffset().curve();
        frame.setCustom(
                2 * Math.PI * turns,
                age,
                look.frameOffset().of(frameDraw)
                        + (offsetCurve.isSet() ? offsetCurve.at(share) : 0)
                        + share * look.frameSpeed().at(frameSpeedDraw, share),
                life);
    }

    private double side(Look look, double share, int axis) {
        ParticleSettings.Varying bySpeed = look.scaleBySpeed();
        double scale = look.scale().of(scaleDraw)
                * look.scale().curve().at(share, axis)
                * bySpeed.curve().at(speed > 0.001 ? speed / (bySpeed.max() - bySpeed.min()) : 0, axis);
        return scale < 0 ? Math.min(scale, -LEAST_SCALE) : Math.max(scale, LEAST_SCALE);
    }
}
