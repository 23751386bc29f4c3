package juicebench.scenes.particles.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.effects.particles.EmissionShape;
import juicebench.effects.player.Vector3;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/**
 * A CPUParticles2D or a GPUParticles2D.
 *
 * @param values of its node and its materials together, by Godot's names
 * @param points that its shape may emit from
 * @param kept the plain properties that are not simulated, such as its collisions. A ParticleProcessMaterial's start with
 *     {@link #OF_PROCESS}.
 */
public record Emitter(EmitterKind kind, Values values, List<EmissionShape.Point> points, Map<String, Variant> kept)
        implements ValueLookup {
    public static final String OF_PROCESS = "process_material:";
    /** As Godot makes one. */
    public static final Emitter NEW = new Emitter(EmitterKind.CPU, Values.NONE, List.of(), Map.of());

    private static final List<String> MAIN_GROUPS = EmitterParams.GROUPS.subList(0, 3);

    @Override
    public <T> T get(Param<T> param) {
        return values.get(param);
    }

    /** With these values over its own, as Godot would load them. */
    public Emitter with(Values changes) {
        Values result = values.with(changes);
        for (VaryingParams pair : kind.varying()) {
            result = pair.ordered(result, values);
        }
        // The node takes a material that still has these defaults for a new one, and sets it up for 2D.
        if (kind == EmitterKind.GPU
                && !result.get(GpuParams.FLAT)
                && result.get(GpuParams.GRAVITY).equals(GpuParams.GRAVITY.initial())) {
            result = result.with(GpuParams.FLAT, true).with(GpuParams.GRAVITY, List.of(0.0, 98.0, 0.0));
        }
        return new Emitter(kind, result, points, kept);
    }

    public <T> Emitter with(Param<T> param, T value) {
        return with(Values.NONE.with(param, value));
    }

    public boolean hasTurbulence() {
        return kind == EmitterKind.GPU && get(GpuParams.SWIRLS);
    }

    public boolean hasNoSize() {
        return get(kind.scale().min()) == 0 && get(kind.scale().max()) == 0;
    }

    /** For a node that is scaled by this factor. Unless its particles move with it, Godot scales only how they set out. */
    public Emitter fittedToScale(double factor) {
        if (get(EmitterParams.LOCAL)) {
            return this;
        }
        Values scaled = kind == EmitterKind.CPU
                ? values.with(CpuParams.GRAVITY, get(CpuParams.GRAVITY).times(factor))
                : values.with(
                        GpuParams.GRAVITY,
                        get(GpuParams.GRAVITY).stream()
                                .map(pull -> pull * factor)
                                .toList());
        for (VaryingParams quantity : List.of(
                kind.scale(),
                EmitterParams.LINEAR,
                EmitterParams.RADIAL,
                EmitterParams.TANGENTIAL,
                EmitterParams.DAMPING,
                GpuParams.OUTWARD,
                GpuParams.DIRECTIONAL)) {
            scaled = kind.varying().contains(quantity) ? quantity.scaled(scaled, factor) : scaled;
        }
        return with(scaled);
    }

    /** The x and y of a vector, or of three numbers. */
    public Vec planar(Param<?> vector) {
        Vector3 whole = solid(vector);
        return new Vec(whole.x(), whole.y());
    }

    public Vec shapeOffset() {
        return planar(GpuParams.SHAPE_OFFSET);
    }

    public Vec shapeScale() {
        return planar(GpuParams.SHAPE_SCALE);
    }

    /** The names of the properties which, as Godot loads them, can change this one. */
    public List<String> boundTo(Param<?> param) {
        return Stream.concat(
                        kind.varying().stream()
                                .map(pair ->
                                        List.of(pair.min().name(), pair.max().name())),
                        Stream.of(List.of(GpuParams.FLAT.name(), GpuParams.GRAVITY.name())))
                .filter(names -> names.contains(param.name()))
                .findFirst()
                .orElse(List.of());
    }

    /** Whether a random variation should change this property: one of its motion or its look that it uses, and that has no one right value. */
    public boolean varies(String name) {
        return kind.params().stream()
                .anyMatch(param -> param.name().equals(name)
                        && (MAIN_GROUPS.contains(param.info().group())
                                || !get(param).equals(param.initial()))
                        && !Set.of(EmitterParams.TIME, EmitterParams.FLIPBOOK, EmitterParams.DRAWING)
                                .contains(param.info().group()));
    }

    Vector3 solid(Param<?> vector) {
        if (vector instanceof TupleParam triple) {
            return new Vector3(
                    get(triple).get(0), get(triple).get(1), get(triple).get(2));
        }
        Vec pair = get((VectorParam) vector);
        return new Vector3(pair.x(), pair.y(), 0);
    }

    /** The seconds of the game that a lifetime takes. */
    public double cycleSeconds() {
        return get(EmitterParams.LIFETIME) / Math.max(0.01, get(EmitterParams.SPEED_SCALE));
    }

    /** From a one-shot's start until its last particle is gone. */
    public double burstSeconds() {
        return cycleSeconds() * (2 - get(EmitterParams.EXPLOSIVENESS));
    }

    /** Empty for a group that is not an emitter's. The first few always count as used. */
    public Optional<Boolean> uses(String group) {
        return Optional.of(group)
                .filter(EmitterParams.GROUPS::contains)
                .map(known -> MAIN_GROUPS.contains(known)
                        || kind.params().stream()
                                .filter(param -> param.info().group().equals(known)
                                        && param.info().applies().test(this))
                                .filter(param -> !param.equals(EmitterParams.EMITTING) && !param.equals(GpuParams.FLAT))
                                .anyMatch(param -> !get(param).equals(param.initial())));
    }

    /** Why it would take too long to play, as the end of a sentence. */
    public Optional<String> refusal() {
        EmitterCost cost = new EmitterCost(this);
        return cost.rateRefusal().or(cost::preprocessRefusal);
    }
}
