package juicebench.scenes.stack;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import juicebench.effects.time.HitStop;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasSounds;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Framing;
import juicebench.scenes.document.HasTweens;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Sound;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.preset.HasPresetFormat;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.edit.SubjectFit;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.export.StackForGodot;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackFiles;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.stack.run.BakedEvent;
import juicebench.scenes.stack.run.StackSimulation;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.GodotShader;

/** A subject, a list of effects, and the events that fire them. */
public record StackScene()
        implements HasEffects,
                HasTweens,
                HasPresetFormat,
                HasControls,
                HasSounds,
                HasOwnArt,
                HasGodotExport,
                HasEmitters {

    private static final About ABOUT = new About(
            "stack",
            "Stack",
            320,
            180,
            new About.Credit(
                    "Martin Jonasson and Petri Purho",
                    "Juice it or lose it",
                    "https://www.youtube.com/watch?v=Fy0aCDmgnxg"),
            About.explanationOf(StackScene.class));
    private static final Map<String, List<Listing>> LISTINGS = new ConcurrentHashMap<>();
    // The events are the document's, so the take has only to loop.
    private static final List<Take> TAKES =
            List.of(new Take("events", Take.NO_SETUP, 1, true, (tick, simulation) -> Input.NONE));

    @Override
    public About about() {
        return ABOUT;
    }

    /** Our hero, with no effect and no event. */
    public Document empty() {
        return Document.blank(this).holding(StackFiles.NONE).taking(params(), Values.NONE);
    }

    @Override
    public Document defaults(Document blank) {
        return format().factory(presets().get(0)).document();
    }

    @Override
    public List<Param<?>> params() {
        return StackParams.ALL;
    }

    @Override
    public List<Param<?>> params(Document document) {
        List<Param<?>> all = new ArrayList<>();
        StackedEffect.allOf(document)
                .forEach(effect -> all.addAll(effect.params().all()));
        all.addAll(params());
        return all;
    }

    @Override
    public boolean isInSheet(Param<?> param) {
        return !param.name().equals(Timing.MUTE.name()) && !param.name().equals(Timing.SOLO.name());
    }

    @Override
    public boolean applies(ParamInfo param, Document document) {
        Optional<StackedEffect> owner = document.arrangement().slots().stream()
                .filter(slot ->
                        param.name().startsWith(Timing.PREFIX) && slot.part().equals(param.part()))
                .findFirst()
                .map(slot -> StackedEffect.of(document, slot));
        boolean overruled = owner.filter(effect -> !effect.kind().heeds(param.name(), effect.values()))
                        .isPresent()
                || owner.filter(effect -> param.name().equals(Timing.DURATION.name())
                                ? !effect.tweenSpans().isEmpty()
                                : param.name().equals(Timing.BETWEEN.name())
                                        && effect.tweens().isEmpty())
                        .isPresent();
        return !overruled && param.applies().test(document);
    }

    @Override
    public boolean variesAtRandom(ParamInfo param, Document document) {
        return PlayableStack.of(document).effects().stream()
                .anyMatch(effect -> effect.slot().part().equals(param.part())
                        && (!(effect.kind() instanceof ParticlesEffect particles)
                                || particles.varies(param.name(), effect.values())));
    }

    @Override
    public boolean isOfEmitter(ParamInfo param, Document document) {
        return StackedEffect.allOf(document).stream()
                .anyMatch(effect -> effect.slot().part().equals(param.part())
                        && effect.effect()
                                .filter(ParticlesEffect.class::isInstance)
                                .isPresent()
                        && !param.name().startsWith(MaterialValues.OF_MATERIAL));
    }

    @Override
    public List<String> refusals(Document document) {
        return PlayableStack.of(document).effects().stream()
                .flatMap(effect ->
                        effect.kind().refusal(effect.values()).map(effect.subjectOfMessage()::concat).stream())
                .toList();
    }

    /** An effect that was always on waits for the stack's first event from then on, if there is one. */
    @Override
    public Document showingAnimation(Document document, Param<?> param) {
        StackedEffect owner = StackedEffect.allOf(document).stream()
                .filter(effect -> effect.slot().part().equals(param.info().part()))
                .findFirst()
                .orElseThrow();
        if (!owner.isEndless()) {
            return document;
        }
        return eventNames(document).stream()
                .findFirst()
                .filter(unused ->
                        owner.tweens().size() == 1 && owner.kind().look().isPresent())
                .map(event -> StackEdits.with(document, owner, Timing.ON, event))
                .orElseGet(() -> HasTweens.super.showingAnimation(document, param));
    }

    /** An effect's times say when it ends, so they hold still. So does what would start an emitter afresh. */
    @Override
    public boolean animates(Param<?> param) {
        return !params().contains(param)
                && !param.name().startsWith(Timing.PREFIX)
                && !(param instanceof ScalarParam scalar && Timing.isTime(scalar))
                && !ParticlesEffect.holdsStill(param);
    }

    @Override
    public List<String> presets() {
        return List.of(
                "Original", "Light hit", "Heavy hit", "Jump and land", "Dash", "Pickup", "Death", "Idle life", "Empty");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public int lengthOf(Take take, Document document) {
        return Math.max(take.length(), StackEvents.length(document));
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("time_scale"), Plot.of("scale_y"), Plot.of("camera_x"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(HitStop.class));
    }

    /** The merged shader, and each effect's script and rules. */
    @Override
    public List<Listing> code(Document document) {
        PlayableStack stack = PlayableStack.of(document);
        Stream<Listing> ofEffects = stack.effects().stream()
                .map(StackedEffect::kind)
                .flatMap(effect -> LISTINGS
                        .computeIfAbsent(
                                effect.scriptName(),
                                name -> Stream.concat(
                                                Stream.of(new Listing(name, Resources.text(effect.getClass(), name))),
                                                effect.about().rules().stream().map(Listing::of))
                                        .toList())
                        .stream());
        return Stream.concat(Stream.of(Listing.of(stack.look().merged().shader())), ofEffects)
                .distinct()
                .toList();
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new StackSimulation(document, assets);
    }

    @Override
    public PresetFormat format() {
        return new StackFormat(this);
    }

    @Override
    public boolean isSteered() {
        return false;
    }

    @Override
    public List<Control> controls() {
        return List.of(new Control("Click", "Aim and fire", Optional.empty()));
    }

    /** Each is made when it is played, since its pitch differs. */
    @Override
    public List<Sound> sounds() {
        return List.of();
    }

    @Override
    public PictureParam subject() {
        return StackParams.SUBJECT;
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(subject());
    }

    @Override
    public Optional<PictureParam> sprite() {
        return Optional.of(subject());
    }

    @Override
    public Document clearedFor(Set<String> settings, Document document) {
        return settings.contains(StackParams.BACKGROUND.name())
                ? document.with(StackParams.BACKDROP, Art.NONE)
                : document;
    }

    @Override
    public Optional<Document> withFlag(String name, String text, Document document) throws BadValueException {
        return name.equals("texture")
                ? Optional.of(document.read(subject(), text, Path.of("")))
                : HasEffects.super.withFlag(name, text, document);
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        return new FramePlan(document.framed(Framing.of(subjectAlone, subjectAlone)), 1, subjectAlone, List.of());
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) throws UnfitException {
        return StackForGodot.of(document, assets);
    }

    @Override
    public Contents read(Document document, Consumer<Path> beforeReading) {
        return StackFiles.NONE.readFor(document.arrangement().slots(), beforeReading);
    }

    @Override
    public Set<String> chosenFiles(Document document) {
        return StackFiles.of(document).readings().keySet().stream()
                .map(StackFiles.Named::file)
                .collect(toSet());
    }

    @Override
    public Document carriedTo(Contents other, Document document) {
        return StackEdits.onFiles(document, (StackFiles) other);
    }

    @Override
    public List<GodotShader> shadersIn(Document document) {
        return PlayableStack.of(document).ownShaders();
    }

    @Override
    public List<String> eventNames(Document document) {
        return StackEvents.names(document);
    }

    @Override
    public Document onSubjectOf(Document factory, Document current) {
        return SubjectFit.factory(factory, current);
    }

    @Override
    public Document withSubject(Document document, Art subject) {
        return SubjectFit.replacing(document, subject);
    }

    @Override
    public Cycle baked(Document document, Assets assets, String event, boolean subjectAlone) throws UnfitException {
        return BakedEvent.of(document, assets, event, subjectAlone);
    }

    @Override
    public List<String> problems(Document document) {
        return Stream.concat(
                        ofFiles(document, false),
                        PlayableStack.of(document).look().refusals().values().stream()
                                .map(why -> "effect " + why))
                .toList();
    }

    @Override
    public List<String> gaps(Document document, Assets assets) {
        Subject subject = Subjects.of(document, assets);
        return Stream.concat(
                        ofFiles(document, true),
                        PlayableStack.of(document).effects().stream()
                                .flatMap(effect -> effect.kind().lack(effect.values(), subject).stream()
                                        .map(lack -> effect.subjectOfMessage() + lack)))
                .map(gap -> gap + ", so it is muted")
                .toList();
    }

    /** An effect that the user has muted troubles no one. */
    private static Stream<String> ofFiles(Document document, boolean missing) {
        return StackedEffect.allOf(document).stream()
                .filter(effect -> !effect.values().get(Timing.MUTE))
                .flatMap(effect -> effect.reading().stream()
                        .filter(reading -> reading.effect().isEmpty() && reading.isMissing() == missing)
                        .map(reading -> effect.subjectOfMessage() + reading.problem()));
    }
}
