package juicebench.scenes.particles.model;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.particles.LifeTable;
import juicebench.scenes.godot.texture.CurveXyzTexture;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The nearest thing to an emitter that the other kind of node can be. Its chance is another. */
public final class KindChange {
    private static final int STOPS_OF_A_FADE = 16;

    private final Emitter from;
    private final Set<Param<?>> carried = new HashSet<>();
    private Values values;

    private KindChange(Emitter from, EmitterKind to) {
        this.from = from;
        values = from.values();
        for (Param<?> param : from.kind().params()) {
            values = to.params().contains(param) ? values : values.without(param);
        }
        carried.addAll(to.params());
        boolean toGpu = to == EmitterKind.GPU;
        carry(from.kind().scale().min(), to.scale().min());
        carry(from.kind().scale().max(), to.scale().max());
        carry(from.kind().scale().curve().orElseThrow(), to.scale().curve().orElseThrow());
        carry(from.kind().fixedFps(), to.fixedFps());
        carry(
                toGpu ? CpuParams.INNER_RADIUS : GpuParams.INNER_RADIUS,
                toGpu ? GpuParams.INNER_RADIUS : CpuParams.INNER_RADIUS);
        set(
                to.form(),
                to.form().options().get(from.kind().form().numberIn(from)),
                from.kind().form());
        if (toGpu) {
            toGpu();
        } else {
            toCpu();
        }
    }

    public static Emitter of(Emitter emitter, EmitterKind kind) {
        return kind == emitter.kind()
                ? emitter
                : new Emitter(kind, new KindChange(emitter, kind).values, emitter.points(), Map.of());
    }

    /** The keys of what it uses, and the other kind lacks. */
    public static List<String> lost(Emitter emitter, EmitterKind kind) {
        Collection<Param<?>> carried = kind == emitter.kind() ? kind.params() : new KindChange(emitter, kind).carried;
        return emitter.kind().params().stream()
                .filter(param -> !carried.contains(param)
                        && param.info().applies().test(emitter)
                        && !emitter.get(param).equals(param.initial()))
                .map(Param::key)
                .toList();
    }

    private void toGpu() {
        Map.of(
                        CpuParams.DIRECTION,
                        GpuParams.DIRECTION,
                        CpuParams.GRAVITY,
                        GpuParams.GRAVITY,
                        CpuParams.EXTENTS,
                        GpuParams.EXTENTS)
                .forEach((pair, triple) ->
                        set(triple, List.of(from.get(pair).x(), from.get(pair).y(), 0.0), pair));
        set(GpuParams.FLAT, true);
        set(GpuParams.RING_HEIGHT, 0.0);
        set(GpuParams.INTERPOLATES, false);
        carry(CpuParams.ORDER, GpuParams.ORDER);
        if (from.get(CpuParams.SPLITS_SCALE)) {
            set(
                    GpuParams.SCALE.curve().orElseThrow(),
                    new CurveXyzTexture(Stream.of(from.get(CpuParams.SCALE_X), from.get(CpuParams.SCALE_Y), Art.NONE)
                            .map(curve -> curve instanceof GodotTexture own ? own : GodotTexture.LEVEL_CURVE)
                            .toList()),
                    CpuParams.SPLITS_SCALE,
                    CpuParams.SCALE_X,
                    CpuParams.SCALE_Y);
        }
        if (from.get(EmitterParams.HUE.curve().orElseThrow()).equals(Art.NONE)) {
            values = EmitterParams.HUE.scaled(values, 0);
        }
        dropOffsetCurve();
    }

    private void toCpu() {
        Vec stretch = from.planar(GpuParams.SHAPE_SCALE);
        Vec extents = from.planar(GpuParams.EXTENTS);
        set(CpuParams.DIRECTION, from.planar(GpuParams.DIRECTION), GpuParams.DIRECTION, GpuParams.FLAT);
        set(CpuParams.GRAVITY, from.planar(GpuParams.GRAVITY), GpuParams.GRAVITY);
        set(
                CpuParams.EXTENTS,
                new Vec(extents.x() * stretch.x(), extents.y() * stretch.y()),
                GpuParams.EXTENTS,
                GpuParams.RING_HEIGHT);
        if (EmitterParams.GPU_FORM.is("box").test(from)) {
            carried.add(GpuParams.SHAPE_SCALE);
        }
        set(
                EmitterParams.AMOUNT,
                (int) Math.max(1, Math.round(from.get(EmitterParams.AMOUNT) * from.get(GpuParams.AMOUNT_RATIO))),
                GpuParams.AMOUNT_RATIO);
        set(CpuParams.ORDER, GpuParams.ORDER.is("index").test(from) ? "index" : "lifetime");
        if (!GpuParams.ORDER.is("reverse_lifetime").test(from)) {
            carried.add(GpuParams.ORDER);
        }
        // A step in each frame is as smooth as gliding between fixed ones.
        set(
                CpuParams.FIXED_FPS,
                from.get(GpuParams.INTERPOLATES) ? 0 : from.get(GpuParams.FIXED_FPS),
                GpuParams.INTERPOLATES);
        if (from.get(GpuParams.SCALE.curve().orElseThrow()) instanceof CurveXyzTexture split) {
            set(CpuParams.SCALE.curve().orElseThrow(), Art.NONE);
            set(CpuParams.SPLITS_SCALE, true);
            set(CpuParams.SCALE_X, split.axes().get(0));
            set(CpuParams.SCALE_Y, split.axes().get(1));
        }
        PictureParam orbit = EmitterParams.ORBIT.curve().orElseThrow();
        set(
                orbit,
                from.get(orbit) instanceof CurveXyzTexture split ? split.axes().get(2) : from.get(orbit));
        PictureParam hue = EmitterParams.HUE.curve().orElseThrow();
        if (from.get(hue).equals(Art.NONE)
                && (from.get(EmitterParams.HUE.min()) != 0 || from.get(EmitterParams.HUE.max()) != 0)) {
            set(hue, GodotTexture.LEVEL_CURVE);
        }
        if (from.get(GpuParams.ALPHA) instanceof GodotTexture alpha) {
            set(EmitterParams.RAMP, faded(alpha.overLife(STOPS_OF_A_FADE + 1)), GpuParams.ALPHA);
        }
        dropOffsetCurve();
    }

    private Art faded(LifeTable alpha) {
        LifeTable ramp = from.get(EmitterParams.RAMP) instanceof GodotTexture own
                ? own.overLife(STOPS_OF_A_FADE + 1)
                : LifeTable.NONE;
        return GodotTexture.ofRamp(new ColourRamp(IntStream.rangeClosed(0, STOPS_OF_A_FADE)
                .mapToDouble(stop -> (double) stop / STOPS_OF_A_FADE)
                .mapToObj(age -> new ColourRamp.Stop(
                        age,
                        Colours.argb(List.of(
                                ramp.at(age, 0), ramp.at(age, 1), ramp.at(age, 2), ramp.at(age, 3) * alpha.at(age)))))
                .toList()));
    }

    /** One kind multiplies by it, and the other adds it. */
    private void dropOffsetCurve() {
        PictureParam curve = EmitterParams.FRAME_OFFSET.curve().orElseThrow();
        values = values.without(curve);
        carried.remove(curve);
    }

    private <T> void carry(Param<T> source, Param<T> target) {
        set(target, from.get(source), source);
    }

    private <T> void set(Param<T> target, T value, Param<?>... sources) {
        values = values.with(target, value);
        carried.addAll(List.of(sources));
    }
}
