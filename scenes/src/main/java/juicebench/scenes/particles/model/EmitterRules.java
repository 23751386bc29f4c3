package juicebench.scenes.particles.model;

import java.util.List;
import java.util.Locale;
import juicebench.effects.particles.EmissionShape;
import juicebench.effects.particles.LifeTable;
import juicebench.effects.particles.ParticleSettings;
import juicebench.effects.particles.ParticleSettings.Births;
import juicebench.effects.particles.ParticleSettings.Colouring;
import juicebench.effects.particles.ParticleSettings.Forces;
import juicebench.effects.particles.ParticleSettings.Launch;
import juicebench.effects.particles.ParticleSettings.Look;
import juicebench.effects.particles.ParticleSettings.Order;
import juicebench.effects.particles.ParticleSettings.Steering;
import juicebench.effects.particles.ParticleSettings.Varying;
import juicebench.effects.particles.Turbulence;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/** Turns an emitter's values into what the effects library simulates. */
public final class EmitterRules {
    private final Emitter emitter;
    private final boolean gpu;
    private final LifeTables tables;

    private EmitterRules(Emitter emitter, Assets assets) {
        this.emitter = emitter;
        gpu = emitter.kind() == EmitterKind.GPU;
        tables = new LifeTables(emitter.kind(), assets);
    }

    public static ParticleSettings of(Emitter emitter, Assets assets) {
        EmitterRules rules = new EmitterRules(emitter, assets);
        return new ParticleSettings(
                rules.births(), rules.shape(), rules.launch(), rules.forces(), rules.steering(), rules.look());
    }

    /** Whether one of its curves or ramps is a picture's file. */
    public static boolean readsFile(Emitter emitter) {
        return emitter.kind().params().stream()
                .anyMatch(param -> !param.equals(EmitterParams.TEXTURE) && emitter.get(param) instanceof Art.Own);
    }

    private Births births() {
        return new Births(
                emitter.get(EmitterParams.AMOUNT),
                emitter.get(EmitterParams.LIFETIME),
                emitter.get(EmitterParams.ONE_SHOT),
                emitter.refusal().isPresent() ? 0 : emitter.get(EmitterParams.PREPROCESS),
                emitter.get(EmitterParams.SPEED_SCALE),
                emitter.get(EmitterParams.EXPLOSIVENESS).floatValue(),
                emitter.get(EmitterParams.RANDOMNESS).floatValue(),
                emitter.get(EmitterParams.LIFETIME_RANDOMNESS),
                new EmitterCost(emitter).rateRefusal().isPresent()
                        ? 0
                        : emitter.get(emitter.kind().fixedFps()),
                emitter.get(EmitterParams.FRACTIONAL_DELTA),
                emitter.get(GpuParams.INTERPOLATES),
                emitter.get(EmitterParams.LOCAL),
                emitter.get(GpuParams.AMOUNT_RATIO),
                emitter.get(GpuParams.TOWARDS_END).floatValue());
    }

    private EmissionShape shape() {
        return new EmissionShape(
                EmissionShape.Form.valueOf(emitter.get(emitter.kind().form())
                        .replace("rectangle", "box")
                        .toUpperCase(Locale.ROOT)),
                emitter.get(EmitterParams.RADIUS),
                emitter.solid(emitter.kind().extents()),
                new EmissionShape.Ring(
                        emitter.get(EmitterParams.RING_RADIUS),
                        emitter.get(gpu ? GpuParams.INNER_RADIUS : CpuParams.INNER_RADIUS),
                        emitter.solid(GpuParams.RING_AXIS),
                        emitter.get(GpuParams.RING_HEIGHT),
                        emitter.get(GpuParams.CONE_ANGLE)),
                emitter.points(),
                emitter.solid(GpuParams.SHAPE_SCALE),
                emitter.solid(GpuParams.SHAPE_OFFSET));
    }

    private Launch launch() {
        return new Launch(
                emitter.solid(emitter.kind().direction()),
                emitter.get(EmitterParams.SPREAD),
                varying(EmitterParams.SPEED),
                emitter.get(GpuParams.FLAT),
                emitter.get(GpuParams.FLATNESS),
                emitter.get(GpuParams.INHERITED));
    }

    private Forces forces() {
        return new Forces(
                emitter.solid(gpu ? GpuParams.GRAVITY : CpuParams.GRAVITY),
                varying(EmitterParams.LINEAR),
                varying(EmitterParams.RADIAL),
                varying(EmitterParams.TANGENTIAL),
                varying(EmitterParams.DAMPING),
                emitter.get(GpuParams.FRICTION));
    }

    private Steering steering() {
        return new Steering(
                varying(EmitterParams.ORBIT),
                varying(GpuParams.OUTWARD),
                emitter.solid(GpuParams.PIVOT),
                varying(GpuParams.DIRECTIONAL),
                table(GpuParams.LIMIT),
                new Turbulence(
                        emitter.get(GpuParams.SWIRLS),
                        emitter.get(GpuParams.NOISE_STRENGTH),
                        emitter.get(GpuParams.NOISE_SCALE),
                        emitter.solid(GpuParams.NOISE_SPEED),
                        emitter.get(GpuParams.NOISE_CHURN),
                        varying(GpuParams.INFLUENCE),
                        varying(GpuParams.DISPLACEMENT)));
    }

    private Look look() {
        Varying scale = varying(emitter.kind().scale());
        return new Look(
                varying(EmitterParams.ANGLE),
                varying(EmitterParams.SPIN),
                emitter.get(EmitterParams.ALIGNS_Y),
                emitter.get(GpuParams.TURNS_ABOUT_Y),
                emitter.get(CpuParams.SPLITS_SCALE)
                        ? new Varying(
                                scale.min(),
                                scale.max(),
                                LifeTables.split(table(CpuParams.SCALE_X), table(CpuParams.SCALE_Y)))
                        : scale,
                varying(GpuParams.SCALE_BY_SPEED),
                new Colouring(
                        LifeTables.colour(emitter.get(EmitterParams.COLOUR)),
                        table(EmitterParams.RAMP),
                        table(EmitterParams.INITIAL_RAMP),
                        table(GpuParams.ALPHA),
                        table(GpuParams.EMISSION)),
                varying(EmitterParams.HUE),
                varying(EmitterParams.FRAME_OFFSET),
                varying(EmitterParams.FRAME_SPEED),
                List.of(Order.INDEX, Order.OLDEST_FIRST, Order.NEWEST_FIRST)
                        .get((gpu ? GpuParams.ORDER : CpuParams.ORDER).numberIn(emitter)));
    }

    private Varying varying(VaryingParams params) {
        return new Varying(
                emitter.get(params.min()),
                emitter.get(params.max()),
                params.curve().map(this::table).orElse(LifeTable.NONE));
    }

    private LifeTable table(PictureParam param) {
        return tables.of(emitter.get(param));
    }
}
