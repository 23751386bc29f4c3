package juicebench.scenes.particles.model;

import static juicebench.scenes.particles.model.EmitterParams.ALIGNS_Y;
import static juicebench.scenes.particles.model.EmitterParams.AMOUNT;
import static juicebench.scenes.particles.model.EmitterParams.ANGLE;
import static juicebench.scenes.particles.model.EmitterParams.COLOUR;
import static juicebench.scenes.particles.model.EmitterParams.CPU_FORM;
import static juicebench.scenes.particles.model.EmitterParams.DAMPING;
import static juicebench.scenes.particles.model.EmitterParams.EMITTING;
import static juicebench.scenes.particles.model.EmitterParams.EXPLOSIVENESS;
import static juicebench.scenes.particles.model.EmitterParams.FRACTIONAL_DELTA;
import static juicebench.scenes.particles.model.EmitterParams.FRAME_OFFSET;
import static juicebench.scenes.particles.model.EmitterParams.FRAME_SPEED;
import static juicebench.scenes.particles.model.EmitterParams.GPU_FORM;
import static juicebench.scenes.particles.model.EmitterParams.GROUPS;
import static juicebench.scenes.particles.model.EmitterParams.HUE;
import static juicebench.scenes.particles.model.EmitterParams.INITIAL_RAMP;
import static juicebench.scenes.particles.model.EmitterParams.LIFETIME;
import static juicebench.scenes.particles.model.EmitterParams.LIFETIME_RANDOMNESS;
import static juicebench.scenes.particles.model.EmitterParams.LINEAR;
import static juicebench.scenes.particles.model.EmitterParams.LOCAL;
import static juicebench.scenes.particles.model.EmitterParams.OF_CANVAS_MATERIAL;
import static juicebench.scenes.particles.model.EmitterParams.ONE_SHOT;
import static juicebench.scenes.particles.model.EmitterParams.ORBIT;
import static juicebench.scenes.particles.model.EmitterParams.PREPROCESS;
import static juicebench.scenes.particles.model.EmitterParams.RADIAL;
import static juicebench.scenes.particles.model.EmitterParams.RADIUS;
import static juicebench.scenes.particles.model.EmitterParams.RAMP;
import static juicebench.scenes.particles.model.EmitterParams.RANDOMNESS;
import static juicebench.scenes.particles.model.EmitterParams.RING_RADIUS;
import static juicebench.scenes.particles.model.EmitterParams.SPEED;
import static juicebench.scenes.particles.model.EmitterParams.SPEED_SCALE;
import static juicebench.scenes.particles.model.EmitterParams.SPIN;
import static juicebench.scenes.particles.model.EmitterParams.SPREAD;
import static juicebench.scenes.particles.model.EmitterParams.TANGENTIAL;
import static juicebench.scenes.particles.model.EmitterParams.TEXTURE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;

/** Godot's two nodes for particles, and the properties of each. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
public enum EmitterKind {
    CPU(
            "CPUParticles2D",
            List.of(CpuParams.FIXED_FPS, CpuParams.ORDER),
            List.of(
                    CpuParams.DIRECTION,
                    SPREAD,
                    SPEED,
                    CpuParams.GRAVITY,
                    CpuParams.SCALE,
                    CPU_FORM,
                    RADIUS,
                    CpuParams.EXTENTS,
                    RING_RADIUS,
                    CpuParams.INNER_RADIUS),
            List.of(CpuParams.SPLITS_SCALE, CpuParams.SCALE_X, CpuParams.SCALE_Y)),
    GPU(
            "GPUParticles2D",
            List.of(
                    GpuParams.FIXED_FPS,
                    GpuParams.INTERPOLATES,
                    GpuParams.AMOUNT_RATIO,
                    GpuParams.TOWARDS_END,
                    GpuParams.ORDER),
            List.of(
                    GpuParams.DIRECTION,
                    SPREAD,
                    SPEED,
                    GpuParams.GRAVITY,
                    GpuParams.SCALE,
                    GPU_FORM,
                    RADIUS,
                    GpuParams.EXTENTS,
                    RING_RADIUS,
                    GpuParams.INNER_RADIUS,
                    GpuParams.RING_HEIGHT,
                    GpuParams.CONE_ANGLE,
                    GpuParams.RING_AXIS,
                    GpuParams.SHAPE_OFFSET,
                    GpuParams.SHAPE_SCALE),
            List.of(
                    GpuParams.TURNS_ABOUT_Y,
                    GpuParams.FRICTION,
                    GpuParams.OUTWARD,
                    GpuParams.PIVOT,
                    GpuParams.DIRECTIONAL,
                    GpuParams.LIMIT,
                    GpuParams.INHERITED,
                    GpuParams.ALPHA,
                    GpuParams.EMISSION,
                    GpuParams.SCALE_BY_SPEED,
                    GpuParams.SWIRLS,
                    GpuParams.NOISE_STRENGTH,
                    GpuParams.NOISE_SCALE,
                    GpuParams.NOISE_SPEED,
                    GpuParams.NOISE_CHURN,
                    GpuParams.INFLUENCE,
                    GpuParams.DISPLACEMENT,
                    GpuParams.FLAT,
                    GpuParams.FLATNESS));

    private final String type;
    private final List<VaryingParams> varying;
    private final List<Param<?>> ofNode;
    private final List<Param<?>> ofProcess;
    private final List<Param<?>> all;

    /** The last two lists hold parameters and {@link VaryingParams}, and go before and after those that both kinds have. */
    EmitterKind(String type, List<Param<?>> ownOfNode, List<Object> early, List<Object> late) {
        this.type = type;
        List<Object> motion = Stream.of(
                        early,
                        List.of(
                                COLOUR,
                                RAMP,
                                LIFETIME_RANDOMNESS,
                                ANGLE,
                                SPIN,
                                ALIGNS_Y,
                                DAMPING,
                                LINEAR,
                                RADIAL,
                                TANGENTIAL,
                                ORBIT,
                                INITIAL_RAMP,
                                HUE,
                                FRAME_SPEED,
                                FRAME_OFFSET),
                        late)
                .<Object>flatMap(List::stream)
                .toList();
        varying = motion.stream()
                .filter(VaryingParams.class::isInstance)
                .map(VaryingParams.class::cast)
                .toList();
        List<Param<?>> moving = motion.stream()
                .flatMap(each -> each instanceof VaryingParams both ? both.all().stream() : Stream.of((Param<?>) each))
                .toList();
        List<Param<?>> node = new ArrayList<>(List.of(
                AMOUNT,
                LIFETIME,
                ONE_SHOT,
                EXPLOSIVENESS,
                TEXTURE,
                EMITTING,
                PREPROCESS,
                SPEED_SCALE,
                RANDOMNESS,
                FRACTIONAL_DELTA,
                LOCAL));
        node.addAll(ownOfNode);
        all = Stream.of(OF_CANVAS_MATERIAL, node, moving)
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(
                        param -> GROUPS.indexOf(param.info().group())))
                .toList();
        ofProcess = type.startsWith("GPU") ? moving : List.of();
        ofNode = all.stream()
                .filter(param -> !ofProcess.contains(param) && !OF_CANVAS_MATERIAL.contains(param))
                .toList();
    }

    public static Optional<EmitterKind> ofType(String type) {
        return Stream.of(values()).filter(kind -> kind.type.equals(type)).findFirst();
    }

    /** Which of Godot's classes have a property, as in "a CPUParticles2D". */
    public static List<String> holdersOf(String property) {
        return Stream.of(
                        Map.entry(CPU.type, CPU.ofNode),
                        Map.entry(GPU.type, GPU.ofNode),
                        Map.entry("ParticleProcessMaterial", GPU.ofProcess))
                .filter(holder -> holder.getValue().stream()
                        .anyMatch(param -> param.name().equals(property)))
                .map(holder -> "a " + holder.getKey())
                .toList();
    }

    /** Godot's name for the node. */
    public String type() {
        return type;
    }

    /** The node's and its materials', in the sheet's order. */
    public List<Param<?>> params() {
        return all;
    }

    public List<Param<?>> ofNode() {
        return ofNode;
    }

    /** Those of a ParticleProcessMaterial. */
    public List<Param<?>> ofProcess() {
        return ofProcess;
    }

    public VaryingParams scale() {
        return this == CPU ? CpuParams.SCALE : GpuParams.SCALE;
    }

    public CountParam fixedFps() {
        return this == CPU ? CpuParams.FIXED_FPS : GpuParams.FIXED_FPS;
    }

    public ChoiceParam form() {
        return this == CPU ? CPU_FORM : GPU_FORM;
    }

    /** A vector, or three numbers. So is {@link #extents}. */
    public Param<?> direction() {
        return this == CPU ? CpuParams.DIRECTION : GpuParams.DIRECTION;
    }

    public Param<?> extents() {
        return this == CPU ? CpuParams.EXTENTS : GpuParams.EXTENTS;
    }

    List<VaryingParams> varying() {
        return varying;
    }
}
