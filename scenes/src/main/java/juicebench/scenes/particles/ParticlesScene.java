package juicebench.scenes.particles;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.effects.particles.CpuParticles;
import juicebench.effects.particles.GpuParticles;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Framing;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Redeclared;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.export.EmitterForGodot;
import juicebench.scenes.particles.model.CpuParams;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.play.EmitterDrag;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.subject.tree.NodeProperties;

/** An emitter of the user's own making. Its keys are those of a CPUParticles2D. */
public record ParticlesScene() implements HasStage, HasEmitters, HasControls, HasLoop, HasOwnArt, HasGodotExport {
    public static final List<String> FACTORY = List.of(
            "Fire",
            "Sparks",
            "Landing dust",
            "Debris",
            "Smoke",
            "Explosion",
            "Splash",
            "Magic",
            "Confetti",
            "Rain",
            "Snow",
            "Flying leaves");

    private static final About ABOUT = new About(
            "particles",
            "Particles",
            320,
            180,
            new About.Credit("William Reeves", "Particle Systems", "https://doi.org/10.1145/357318.357320"),
            About.explanationOf(ParticlesScene.class));
    private static final List<Take> TAKES = List.of(Take.watch());
    private static final ChoiceParam FILTER = new ChoiceParam(
            Param.in("Drawing", NodeProperties.FILTER.key())
                    .label("Filter")
                    .help(NodeProperties.FILTER.info().help()),
            "nearest",
            NodeProperties.FILTER.options().subList(1, 3),
            NodeProperties.FILTER.numbers().subList(1, 3));
    // Godot starts with eight single pixels that drop. A fountain shows what each value does.
    private static final Values FOUNTAIN = Values.NONE
            .with(EmitterParams.AMOUNT, 40)
            .with(CpuParams.DIRECTION, new Vec(0, -1))
            .with(EmitterParams.SPREAD, 30.0)
            .with(EmitterParams.SPEED.min(), 140.0)
            .with(EmitterParams.SPEED.max(), 240.0)
            .with(CpuParams.GRAVITY, new Vec(0, 400))
            .with(CpuParams.SCALE.min(), 2.0)
            .with(CpuParams.SCALE.max(), 4.0);
    private static final List<Param<?>> PARAMS = NodeProperties.joined(List.of(
            EmitterKind.CPU.params().stream()
                    .filter(param -> !param.equals(EmitterParams.EMITTING))
                    .<Param<?>>map(param -> param.accept(new Redeclared(param.info(), FOUNTAIN)))
                    .toList(),
            List.of(FILTER, EmitterStage.KIND),
            ParticleStage.ALL,
            List.of(EmitterStage.LOOP)));

    /** As it is tuned, whatever kind it is played as. */
    public static Emitter emitterOf(Document document) {
        return Emitter.NEW.with(document.main().with(FILTER, document.get(FILTER)));
    }

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<Param<?>> params() {
        return PARAMS;
    }

    @Override
    public boolean isOfEmitter(ParamInfo param, Document document) {
        return param.part().equals(ParamInfo.MAIN_PART);
    }

    @Override
    public Optional<Boolean> uses(String group, Document document) {
        return emitterOf(document).uses(group);
    }

    @Override
    public boolean variesAtRandom(ParamInfo param, Document document) {
        return emitterOf(document).varies(param.name());
    }

    @Override
    public List<String> refusals(Document document) {
        return EmitterStage.played(emitterOf(document), document).refusal().stream()
                .toList();
    }

    @Override
    public List<String> presets() {
        return Stream.concat(FACTORY.stream(), Stream.of("Original")).toList();
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("particles"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(CpuParticles.class), Listing.of(GpuParticles.class));
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new ParticlesSimulation(ParticlesScene::emitterOf, document, assets);
    }

    @Override
    public boolean isSteered() {
        return false;
    }

    @Override
    public List<Control> controls() {
        return EmitterDrag.controls(values -> true);
    }

    @Override
    public Document clearedFor(Set<String> settings, Document document) {
        return settings.contains(ParticleStage.BACKGROUND.name()) ? ParticleStage.bare(document) : document;
    }

    @Override
    public Optional<Document> withFlag(String name, String text, Document document) throws BadValueException {
        return switch (name) {
            case "texture" -> Optional.of(document.read(EmitterParams.TEXTURE, text, Path.of("")));
            case "filter" -> Optional.of(document.read(FILTER, text, Path.of("")));
            default -> HasStage.super.withFlag(name, text, document);
        };
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        return new FramePlan(document.framed(Framing.of(subjectAlone, subjectAlone)), 1, subjectAlone, List.of());
    }

    @Override
    public String invitation() {
        return "Drag the emitter about, or drop your own picture on it";
    }

    @Override
    public Cycle cycle(Document document, int grain) throws UnfitException {
        return EmitterStage.cycle(document, List.of(emitterOf(document)), grain);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) throws UnfitException {
        Emitter tuned = emitterOf(document);
        return new EmitterForGodot(EmitterStage.played(tuned, document), Optional.empty(), assets, new GodotExport())
                .alone(
                        "Emitter",
                        tuned,
                        document.seed(),
                        document.get(ParticleStage.SIZE),
                        ParticleStage.origin(document));
    }
}
