package juicebench.scenes.stack.effect.particles;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.effects.particles.CpuParticles;
import juicebench.effects.particles.GpuParticles;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Redeclared;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.particles.ParticlesScene;
import juicebench.scenes.particles.export.EmitterForGodot;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/** An emitter round the subject. Its file gives the defaults of its values, which have Godot's names. */
public final class ParticlesEffect implements Effect {
    static final ChoiceParam PLACE = Param.in("", "place")
            .help("At the middle of the body, or at the feet.")
            .choice("body", "feet");
    static final VectorParam OFFSET = Param.in("", "offset")
            .unit("px")
            .help("From that place.")
            .vector(0, 0)
            .slider(-64, 64)
            .limits(-4096, 4096);
    static final ToggleParam AIMS =
            Param.in("", "aims").help("Turns its direction to the event's.").toggle(false);
    static final ToggleParam IN_FRONT =
            Param.in("", "in_front").help("Whether it covers the subject.").toggle(true);
    static final ScalarParam SIZE = Param.in("", "size")
            .unit("x")
            .help("Scales its particles, and how far they go.")
            .scalar(1)
            .slider(0.25, 6)
            .limits(0.01, 100);
    private static final ToggleParam ALL_ROWS = Param.in("", "all_rows")
            .help("Also shows the groups of values that this emitter does not use.")
            .toggle(false);
    private static final List<Param<?>> OWN = List.of(PLACE, OFFSET, AIMS, IN_FRONT, SIZE, ALL_ROWS);

    /** With no file yet. */
    public static final ParticlesEffect NONE = new ParticlesEffect(EmitterSource.of(Emitter.NEW), "");

    private static final String NEW = "new";
    // So that the last particle is gone before the effect ends, at any frame rate.
    private static final double SPARE_SECONDS = 0.08;

    /** A row shows if Godot would heed it, and its group is in use. */
    private record Shown(Emitter stored, Param<?> param) implements Predicate<ValueLookup> {
        @Override
        public boolean test(ValueLookup lookup) {
            Emitter emitter = lookup instanceof Values tuned ? stored.with(tuned) : stored;
            return param.info().applies().test(emitter)
                    && (lookup.get(ALL_ROWS)
                            || emitter.uses(param.info().group()).orElse(false)
                            || !emitter.get(param).equals(stored.get(param)));
        }
    }

    private final EmitterSource source;
    private final Values defaults;
    private final List<Param<?>> params;

    /** {@code name} is of a factory emitter, which knows where on a subject it belongs. */
    private ParticlesEffect(EmitterSource source, String name) {
        this.source = source;
        Emitter stored = source.emitter();
        defaults = stored.values()
                .with(PLACE, Set.of("landing_dust", "fire", "splash").contains(name) ? "feet" : "body")
                .with(AIMS, name.equals("sparks") || name.equals(NEW))
                .with(IN_FRONT, !Set.of("fire", "smoke").contains(name))
                .with(OFFSET, Set.of("rain", "snow").contains(name) ? new Vec(0, -100) : Vec.ZERO);
        Stream<Param<?>> ofEmitter = Stream.concat(
                        stored.kind().params().stream(), Stream.of(NodeProperties.MODULATE, NodeProperties.FILTER))
                .filter(param -> !param.equals(EmitterParams.EMITTING)
                        && !(source.material().isPresent() && EmitterParams.OF_CANVAS_MATERIAL.contains(param)))
                .map(param -> param.accept(new Redeclared(param.info().onlyWhen(new Shown(stored, param)), defaults)));
        Stream<Param<?>> uniforms = source.material().stream()
                .flatMap(own -> own.params().all().stream()
                        .map(param -> param.accept(new Redeclared(uniformInfo(param), own.values()))));
        params = Stream.of(
                        OWN.stream().<Param<?>>map(param -> param.accept(new Redeclared(param.info(), defaults))),
                        ofEmitter,
                        uniforms)
                .flatMap(Function.identity())
                .toList();
    }

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "particles",
                "Particles",
                ActsOn.SURROUNDINGS,
                "One of Godot's emitters: ours, a new one, or one from your project. A one-shot bursts on the event, and any other streams for the duration, or always if there is no event.",
                source.emitter().kind() == EmitterKind.CPU ? CpuParticles.class : GpuParticles.class);
    }

    @Override
    public List<Param<?>> params() {
        return params;
    }

    @Override
    public boolean waitsForEvent() {
        return source.emitter().get(EmitterParams.ONE_SHOT);
    }

    @Override
    public boolean heeds(String setting, Values values) {
        return !setting.equals(Timing.DURATION.name()) || !emitter(values).get(EmitterParams.ONE_SHOT);
    }

    /** Godot steps an emitter by the game's time. */
    @Override
    public boolean hasChoiceOfClock() {
        return false;
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        Emitter emitter = emitter(values);
        return SPARE_SECONDS
                + (emitter.get(EmitterParams.ONE_SHOT)
                        ? emitter.burstSeconds()
                        : values.get(Timing.DURATION) + emitter.cycleSeconds());
    }

    @Override
    public Values stretched(Values values, double factor, Subject subject) {
        Emitter emitter = emitter(values);
        double length = length(values, 1, subject);
        return emitter.get(EmitterParams.ONE_SHOT)
                ? Timing.scaled(
                        values.with(EmitterParams.SPEED_SCALE, emitter.get(EmitterParams.SPEED_SCALE)),
                        EmitterParams.SPEED_SCALE,
                        emitter.burstSeconds() / Math.max(0.01, length * factor - SPARE_SECONDS))
                : Timing.scaled(
                        values.with(Timing.DURATION, values.get(Timing.DURATION) + length * (factor - 1)),
                        Timing.DURATION,
                        1);
    }

    /** By whole steps, or by half, so that its pixels stay square. */
    @Override
    public Optional<Values> resized(Values values, double factor) {
        double size = values.get(SIZE) * factor;
        return Optional.of(values.with(SIZE, SIZE.limits().clamp(size < 0.75 ? 0.5 : Math.rint(size))));
    }

    @Override
    public List<String> builtInFiles() {
        return Stream.concat(ParticlesScene.FACTORY.stream().map(ParticlesEffect::fileOf), Stream.of(NEW))
                .toList();
    }

    @Override
    public List<EffectChoice> choices() {
        return Stream.concat(
                        ParticlesScene.FACTORY.stream().map(preset -> choice(preset, fileOf(preset))),
                        Stream.of(choice("New emitter", NEW), new EffectChoice(this, "Your emitter…", "", Map.of())))
                .toList();
    }

    @Override
    public Effect ofBuiltIn(String name) {
        ParticlesScene scene = new ParticlesScene();
        Emitter emitter = ParticlesScene.FACTORY.stream()
                .filter(preset -> fileOf(preset).equals(name))
                .findFirst()
                .map(preset -> ParticlesScene.emitterOf(
                        PresetFormat.of(scene).factory(preset).document()))
                .orElseGet(() -> ParticlesScene.emitterOf(Document.defaults(scene))
                        .with(Values.NONE
                                .with(EmitterParams.AMOUNT, 12)
                                .with(EmitterParams.LIFETIME, 0.4)
                                .with(EmitterParams.ONE_SHOT, true)
                                .with(EmitterParams.EXPLOSIVENESS, 1.0)));
        return new ParticlesEffect(EmitterSource.of(emitter), name);
    }

    @Override
    public Effect ofFile(Path file, Consumer<Path> beforeReading) throws BadInputException {
        return new ParticlesEffect(EmitterSource.read(file, beforeReading), "");
    }

    @Override
    public List<String> filesBesideItsOwn() {
        return source.others();
    }

    @Override
    public boolean takesFromItsFile(String name) {
        return !name.equals(SIZE.name());
    }

    @Override
    public Optional<GodotShader> shaderOfItsOwn() {
        return source.material().map(own -> own.params().shader());
    }

    @Override
    public Optional<String> refusal(Values values) {
        return emitter(values).refusal();
    }

    @Override
    public boolean hasValuesInItsScript() {
        return false;
    }

    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) throws UnfitException {
        Emitter emitter = emitter(values);
        for (Param<?> own : List.of(PLACE, OFFSET, AIMS, IN_FRONT, SIZE)) {
            node.with(own.name(), emitter.get(own));
        }
        // Each firing plays a copy of it.
        node.with("spare", SPARE_SECONDS)
                .holding(new EmitterForGodot(emitter, material(values, setup.assets()), setup.assets(), out)
                        .node(node.name() + "Emitter")
                        .with("process_mode", 4)
                        .with("visible", false)
                        .with("emitting", false));
    }

    @Override
    public EffectRun start(Setup setup) {
        return new ParticlesRun(this, setup);
    }

    /** Whether a random variation should change the value of this name. */
    public boolean varies(String name, Values values) {
        return emitter(values).varies(name);
    }

    /** Whether it is an emitter's property that decides how long it lasts, or how many slots and frames it has. */
    public static boolean holdsStill(Param<?> param) {
        return Stream.of(
                        EmitterParams.AMOUNT,
                        EmitterParams.EXPLOSIVENESS,
                        EmitterParams.SPEED_SCALE,
                        EmitterKind.CPU.fixedFps(),
                        EmitterParams.COLUMNS,
                        EmitterParams.ROWS)
                .anyMatch(own -> own.name().equals(param.name())
                        && own.info().help().equals(param.info().help()));
    }

    /** Its values also hold the effect's own, such as its place. */
    Emitter emitter(Values tuned) {
        Emitter stored = source.emitter();
        return new Emitter(stored.kind(), defaults, stored.points(), stored.kept()).with(tuned);
    }

    Optional<Material> material(Values tuned, Assets assets) {
        return source.material().map(own -> {
            Values values = own.values();
            for (Param<?> param : own.params().all()) {
                values = withUniform(values, param, tuned);
            }
            return Material.of(own.params(), values, assets, Generation.GODOT_4, Sampling.LINEAR);
        });
    }

    @SuppressWarnings("unchecked") // A parameter keeps its type when it is declared again.
    private static <T> Values withUniform(Values values, Param<T> param, Values tuned) {
        return values.with(param, tuned.get((Param<T>) param.accept(new Redeclared(uniformInfo(param), values))));
    }

    private static ParamInfo uniformInfo(Param<?> uniform) {
        return uniform.info().inPart("", MaterialValues.OF_MATERIAL + uniform.name());
    }

    private EffectChoice choice(String title, String file) {
        return new EffectChoice(this, title, EffectChoice.BUILT_IN + file, Map.of());
    }

    private static String fileOf(String preset) {
        return preset.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ParticlesEffect effect
                && source.equals(effect.source)
                && defaults.equals(effect.defaults);
    }

    @Override
    public int hashCode() {
        return defaults.hashCode();
    }
}
