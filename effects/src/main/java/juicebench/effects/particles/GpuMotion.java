package juicebench.effects.particles;

import juicebench.effects.particles.ParticleEmitter.Place;
import juicebench.effects.particles.ParticleSettings.Forces;
import juicebench.effects.particles.ParticleSettings.Launch;
import juicebench.effects.particles.ParticleSettings.Steering;
import org.jspecify.annotations.Nullable;

/**
 * What a ParticleProcessMaterial does to one particle in a step. Forces change its velocity. What steers it is worked
 * out afresh in each step, and only added to that.
 */
final class GpuMotion {
    // Godot steers nothing in a shorter step.
    private static final float SHORTEST = 0.001f;

    private final ParticleDraws draws = new ParticleDraws();
    private final GpuLaunch launcher = new GpuLaunch(draws);
    private final Triple position = new Triple();
    private final Triple velocity = new Triple();
    private final Triple steered = new Triple();
    private final Triple away = new Triple();
    private final Triple part = new Triple();
    private final Triple other = new Triple();
    private @Nullable CurlField field;

    void step(GpuParticle particle, int slot, int seed, GpuStep step) {
        double since = step.sinceBirthOf(slot);
        if (since >= 0) {
            // Godot counts cycles in 16 bits.
            draws.state = ParticleDraws.hash(
                    (step.cycle & 0xffff) * step.settings.births().amount() + slot + 1 + seed);
            bear(particle, step);
        } else if (particle.alive) {
            position.set(particle.x, particle.y, 0);
            velocity.set(particle.velocityX, particle.velocityY, particle.velocityZ);
        }
        if (particle.alive) {
            move(particle, slot, step, since >= 0 ? (float) since : step.delta);
        }
    }

    private void bear(GpuParticle particle, GpuStep step) {
        ParticleSettings settings = step.settings;
        Launch launch = settings.launch();
        Turbulence turbulence = settings.steering().turbulence();
        particle.draw(settings, draws);
        particle.age = 0;
        particle.alive = draws.next() <= settings.births().amountRatio();
        launcher.position(settings.shape(), particle.point, position);
        double displacement = turbulence.enabled() ? turbulence.displacement().of(draws.next()) : 0;
        if (displacement != 0) {
            position.add(swirl(turbulence, step.time, CurlCache.NONE, 0), displacement * turbulence.strength() / 10);
        }
        position.moveBy(step.place);
        launcher.heading(launch, launch.spread(), velocity).scale(launch.speed().of(particle.launchDraw));
        if (settings.shape().form() == EmissionShape.Form.DIRECTED_POINTS) {
            launcher.direct(velocity, particle.point, launch.flat());
        }
        velocity.turnBy(step.place).add(step.emitterVelocity, launch.inherited());
        position.z = launch.flat() ? 0 : position.z;
        setAxes(
                particle,
                part.set(1, 0, 0).turnBy(step.place).resize(1),
                other.set(0, 1, 0).turnBy(step.place).resize(1));
    }

    private void move(GpuParticle particle, int slot, GpuStep step, float delta) {
        ParticleSettings settings = step.settings;
        Steering steering = settings.steering();
        particle.age += delta / (float) settings.births().lifetime();
        particle.age += (1 - particle.age) * settings.births().towardsEnd();
        particle.alive = particle.age <= particle.life;
        double share = particle.age / particle.life;

        away.set(position.x - step.place.x(), position.y - step.place.y(), position.z);
        steer(particle, step, share, delta);
        accelerate(particle, settings, share, delta);
        if (steering.turbulence().enabled() && delta > 0) {
            double influence =
                    Math.max(0, Math.min(1, steering.turbulence().influence().at(particle.turbulenceDraw, share)));
            // Blending two directions loses speed, so a little is given back.
            double gain = influence * (1 + 0.2 * (1 - influence));
            Triple swirl = swirl(steering.turbulence(), step.time, step.cache, step.cacheEntryOf(slot));
            double speed = velocity.length();
            double steeredSpeed = steered.length();
            velocity.scale(1 - influence).add(swirl, speed * gain);
            steered.scale(1 - influence).add(swirl, steeredSpeed * gain);
        }
        particle.setVelocity(velocity);

        steered.add(velocity, 1);
        if (steering.limit().isSet()) {
            steered.resize(Math.min(steered.length(), Math.abs(steering.limit().at(share))));
        }
        steered.z = settings.launch().flat() ? 0 : steered.z;
        particle.x = (float) (position.x + steered.x * delta);
        particle.y = (float) (position.y + steered.y * delta);
        particle.speed = (float) steered.length();
        if (settings.look().alignsY()) {
            align(particle, settings.launch().flat());
        }
    }

    private void steer(GpuParticle particle, GpuStep step, double share, float delta) {
        Steering steering = step.settings.steering();
        Launch launch = step.settings.launch();
        steered.set(0, 0, 0);
        double orbit = steering.orbit().of(particle.orbitDraw);
        if (Math.abs(orbit) >= 0.01 && delta >= SHORTEST) {
            orbit(steering, launch.flat(), step.place, orbit * delta, share);
            steered.turnBy(step.place).scale(1.0 / delta);
        }
        if (!steering.radial().isZero() && delta >= SHORTEST) {
            double outward = steering.radial().at(particle.outwardDraw, share);
            double distance = part.set(steering.pivot())
                    .moveBy(step.place)
                    .scale(-1)
                    .add(position, 1)
                    .length();
            if (distance > 0.01) {
                part.resize(outward);
            } else {
                draws.state = particle.restOfDraws;
                launcher.heading(launch, 360, part).scale(steering.radial().of(particle.outwardDraw));
            }
            // On its way in, it stops at the pivot.
            steered.add(outward < 0 ? part.resize(Math.min(-outward, distance / delta)) : part, 1);
        }
        LifeTable way = steering.directional().curve();
        if (way.isSet()) {
            steered.add(
                    part.set(way.at(share, 0), way.at(share, 1), way.at(share, 2)),
                    steering.directional().of(particle.directionalDraw));
        }
    }

    /** In 3D it needs a curve, whose channels are the turns about each axis through the pivot. */
    private void orbit(Steering steering, boolean flat, Place place, double turns, double share) {
        LifeTable curve = steering.orbit().curve();
        if (flat) {
            double turn = turns * curve.at(share, 2);
            double cos = Turns.cos(turn) - 1;
            steered.set(away.x * cos + away.y * Turns.sin(turn), away.y * cos - away.x * Turns.sin(turn), 0);
        } else if (curve.isSet()) {
            double area = place.xx() * place.yy() - place.xy() * place.yx();
            double x = (place.yy() * away.x - place.xy() * away.y) / area
                    - steering.pivot().x();
            double y = (place.xx() * away.y - place.yx() * away.x) / area
                    - steering.pivot().y();
            part.set(x, y, away.z - steering.pivot().z());
            for (int axis = 0; axis < 3; axis++) {
                double turn = turns * curve.at(share, axis);
                other.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
                steered.add(other.cross(part), Turns.sin(turn));
                steered.add(
                        other.set(axis == 0 ? 0 : part.x, axis == 1 ? 0 : part.y, axis == 2 ? 0 : part.z),
                        Turns.cos(turn) - 1);
            }
        }
    }

    private void accelerate(GpuParticle particle, ParticleSettings settings, double share, float delta) {
        Forces forces = settings.forces();
        boolean flat = settings.launch().flat();
        if (!forces.linear().isZero()) {
            velocity.add(part.set(velocity).resize(forces.linear().at(particle.linearDraw, share)), delta);
        }
        velocity.add(part.set(forces.gravity()), delta);
        if (!forces.radial().isZero()) {
            velocity.add(part.set(away).resize(forces.radial().at(particle.radialDraw, share)), delta);
        }
        if (!forces.tangential().isZero()) {
            // In 3D it goes round the gravity's axis.
            Triple axis = flat ? other.set(0, 0, -1) : other.set(forces.gravity());
            part.set(away).cross(axis.length() > 0 ? axis : other.set(0, -1, 0));
            velocity.add(part.resize(forces.tangential().at(particle.tangentialDraw, share)), delta);
        }
        velocity.z = flat ? 0 : velocity.z;
        double damping = forces.damping().at(particle.dampingDraw, share);
        if (damping > 0) {
            double speed = velocity.length();
            velocity.resize(Math.max(0, speed - damping * delta * (forces.asFriction() ? 0.05 * speed * speed : 1)));
        }
    }

    /** In 3D its x axis stays as near to the last one as it can. */
    private void align(GpuParticle particle, boolean flat) {
        Triple down = particle.speed > 0
                ? steered.resize(1)
                : steered.set(particle.downX, particle.downY, 0).resize(1);
        Triple normal = flat
                ? other.set(0, 0, 1)
                : other.set(particle.acrossX, particle.acrossY, 0).cross(down);
        setAxes(
                particle,
                part.set(down)
                        .cross(normal.length() > 0 ? normal : other.set(0, 0, 1))
                        .resize(1),
                down);
    }

    private static void setAxes(GpuParticle particle, Triple across, Triple down) {
        particle.acrossX = (float) across.x;
        particle.acrossY = (float) across.y;
        particle.downX = (float) down.x;
        particle.downY = (float) down.y;
    }

    private Triple swirl(Turbulence turbulence, float time, CurlCache cache, long entry) {
        field = field == null ? new CurlField() : field;
        return field.direction(turbulence, position, time, cache, entry, part);
    }
}
