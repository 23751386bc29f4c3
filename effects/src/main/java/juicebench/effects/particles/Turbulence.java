package juicebench.effects.particles;

import juicebench.effects.player.Vector3;

/**
 * A ParticleProcessMaterial's swirling field, which bends a particle's velocity towards its own direction.
 *
 * @param strength above 1, it makes the field coarser
 * @param scale from 0 to 10, where a higher one gives larger swirls
 * @param drift how fast the field moves through space
 * @param churn how fast it changes
 * @param influence the share of the velocity that each step replaces
 * @param displacement how far along the field a particle is born
 */
public record Turbulence(
        boolean enabled,
        double strength,
        double scale,
        Vector3 drift,
        double churn,
        ParticleSettings.Varying influence,
        ParticleSettings.Varying displacement) {}
