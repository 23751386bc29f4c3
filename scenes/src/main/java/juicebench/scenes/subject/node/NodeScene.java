package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.ability.HasWriteBack;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.RecentAnswers;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.ProjectEdit;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.play.EmitterDrag;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.particles.play.TurbulenceCache;
import juicebench.scenes.preset.HasPresetFormat;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.subject.SpriteScene;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.view.NodeSimulation;
import juicebench.scenes.subject.view.Staging;
import juicebench.shaders.godot.GodotShader;
import org.apache.commons.io.FilenameUtils;

/** One of the user's Godot 4 scenes, or a ParticleProcessMaterial. Its nodes are in the document, as they were when the file was read. */
public record NodeScene(Path file)
        implements HasNodes,
                HasStage,
                HasPresetFormat,
                HasWriteBack,
                HasOwnArt,
                HasEmitters,
                HasControls,
                HasLoop,
                HasGodotExport {
    public static final String ID = "nodes";

    private static final About.Credit CREDIT = new About.Credit(
            "the Godot docs",
            "Nodes and scenes",
            "https://docs.godotengine.org/en/stable/getting_started/step_by_step/nodes_and_scenes.html");
    private static final List<About.Topic> EXPLANATION = About.explanationOf(NodeScene.class);
    private static final List<Take> TAKES = List.of(Take.watch());
    // The picked node's. The sheet asks for each of its rows.
    private static final RecentAnswers<Optional<Emitter>> EMITTERS =
            new RecentAnswers<>(document -> NodeStage.of(document)
                    .map(Staging::picked)
                    .filter(node -> node.emitter().isPresent())
                    .map(node -> node.tuned(document)));

    public NodeScene {
        file = FileIdentity.normal(file);
    }

    /** Where the paths of pictures in its presets start, so that they move with the project. */
    Path folder() {
        return file.resolveSibling("");
    }

    @Override
    public About about() {
        return new About(ID, FileIdentity.title(file), 640, 360, CREDIT, EXPLANATION);
    }

    @Override
    public String noun() {
        return "the node";
    }

    @Override
    public NodeTree read(Document document, Consumer<Path> beforeReading) throws BadInputException {
        return read(beforeReading);
    }

    NodeTree read(Consumer<Path> beforeReading) throws BadInputException {
        return NodeTree.read(file, new ResourceLoader(file, beforeReading));
    }

    @Override
    public Document carriedTo(Contents other, Document document) {
        return detached(document).apply(other);
    }

    @Override
    public Function<Contents, Document> detached(Document document) {
        return DetachedTuning.of(document, folder())::on;
    }

    @Override
    public List<Param<?>> params() {
        return List.of();
    }

    @Override
    public List<Param<?>> params(Document document) {
        return NodeStage.of(document)
                .map(staging -> NodeStage.around(NodeParams.paramsOf(staging.picked()), staging.tree()))
                .orElse(List.of());
    }

    @Override
    public boolean applies(ParamInfo param, Document document) {
        if (isOfEmitter(param, document)) {
            return param.applies().test(EMITTERS.of(document).orElseThrow());
        }

        return !document.get(NodeStage.ALONE)
                || !(Set.of("Transform", "Ordering").contains(param.group())
                        || param.key().equals("visible"));
    }

    /** Not what places a node or cuts its sheet, which has one right value. */
    @Override
    public boolean variesAtRandom(ParamInfo param, Document document) {
        if (EMITTERS.of(document).isPresent()) {
            return EMITTERS.of(document).get().varies(param.key());
        }

        return !Set.of("Layout", "Ordering").contains(param.group())
                && !Set.of("hframes", "vframes", "frame", "frame_progress").contains(param.key());
    }

    @Override
    public boolean isOfEmitter(ParamInfo param, Document document) {
        return uses(param.group(), document).isPresent()
                && !param.part().equals(HasStage.PART)
                && EMITTERS.of(document).orElseThrow().kind().params().stream()
                        .anyMatch(own -> own.key().equals(param.key()));
    }

    @Override
    public Optional<Boolean> uses(String group, Document document) {
        return EMITTERS.of(document).flatMap(emitter -> emitter.uses(group));
    }

    @Override
    public boolean cachesTurbulence(Document document, double seconds) {
        return NodeStage.of(document).stream()
                .flatMap(Staging::emitters)
                .anyMatch(node -> TurbulenceCache.holds(EmitterStage.played(node.tuned(document), document), seconds));
    }

    @Override
    public boolean isSteered() {
        return false;
    }

    @Override
    public List<Control> controls() {
        return EmitterDrag.controls(values ->
                values instanceof Document document && EMITTERS.of(document).isPresent());
    }

    @Override
    public Cycle cycle(Document document, int grain) throws UnfitException {
        return export(document).cycle(grain);
    }

    /** The game's own picture of these would be empty. */
    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        return FramePlan.of(
                findings(document).filter(NodeFindings::waitsForAScript).isPresent()
                        ? document.with(NodeStage.START, "all")
                        : document);
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) throws UnfitException {
        return export(document).forGodot(assets);
    }

    private NodeEmitterExport export(Document document) throws UnfitException {
        return new NodeEmitterExport(
                file,
                NodeStage.of(document).orElseThrow(() -> new UnfitException(file + " cannot be read.")),
                document);
    }

    @Override
    public List<Entry> nodes(Document document) {
        return NodeStage.treeOf(document).stream()
                .flatMap(tree -> tree.nodes().values().stream())
                .map(node -> new Entry(
                        node.path(),
                        node.name(),
                        node.type(),
                        node.depth(),
                        node.kind().isDrawn()))
                .toList();
    }

    @Override
    public Optional<ChoiceParam> picker(Document document) {
        return NodeStage.treeOf(document).map(NodeStage::node);
    }

    @Override
    public ToggleParam alone() {
        return NodeStage.ALONE;
    }

    @Override
    public List<String> problems(Document document) {
        return findings(document).map(NodeFindings::problems).orElse(List.of());
    }

    @Override
    public List<String> remarks(Document document) {
        return findings(document).map(NodeFindings::remarks).orElse(List.of());
    }

    @Override
    public List<GodotShader> shadersIn(Document document) {
        return findings(document).map(NodeFindings::shaders).orElse(List.of());
    }

    @Override
    public Map<Path, String> pictureFiles(Document document) {
        return findings(document).map(NodeFindings::pictureFiles).orElse(Map.of());
    }

    /** The picked node, or else the scene's likeliest. */
    @Override
    public Optional<Art> ownSprite(Document document) {
        return NodeStage.of(document)
                .filter(staging -> staging.tree().nodes().values().stream()
                        .anyMatch(node -> node.kind().isSprite()))
                .map(Staging::picked)
                .map(node -> new Art.Own(file)
                        .with(Selection.WHOLE.ofNode(node.kind().isSprite() ? node.path() : "")));
    }

    @Override
    public Document clearedFor(Set<String> settings, Document document) {
        Document shown = settings.contains("node") ? document.with(NodeStage.ALONE, true) : document;
        return settings.contains("seed") && document.has(NodeStage.FIXED_SEEDS)
                ? shown.with(NodeStage.FIXED_SEEDS, false)
                : shown;
    }

    @Override
    public Optional<Document> withFlag(String name, String text, Document document) throws BadValueException {
        Optional<NodeTree> tree = NodeStage.treeOf(document);
        if (name.equals("frame") && document.param(name).isPresent()) {
            return Optional.of(document.read(document.param(name).orElseThrow(), text, folder()));
        } else if (tree.isEmpty() || !name.equals("node")) {
            return HasStage.super.withFlag(name, text, document);
        }
        return Optional.of(document.with(NodeStage.node(tree.get()), TypedNodePath.resolve(text, tree.get(), file)));
    }

    @Override
    public Optional<Range> hintedRange(Param<?> param, Document document) {
        return NodeStage.of(document).stream()
                .flatMap(staging -> NodeParams.of(staging.picked()).stream())
                .filter(tunable -> tunable.param().equals(param))
                .flatMap(tunable -> tunable.uniform().stream())
                .findFirst()
                .flatMap(ShaderParams::hintedRange);
    }

    @Override
    public Optional<Path> applyTarget(Document document) {
        return Optional.of(file);
    }

    @Override
    public ProjectEdit changes(Document document) throws BadInputException {
        return NodeEdits.of(this, document);
    }

    /** Also what the file spells a little differently, such as a colour, is no longer a change. */
    @Override
    public Document applied(Document document) throws BadInputException {
        Document untuned = document;
        for (NodeTuning.Change change : NodeStage.treeOf(document)
                .map(tree -> NodeTuning.changes(document, tree))
                .orElse(List.of())) {
            untuned =
                    change.isIn(file) ? untuned.taking(List.of(change.tunable().param()), Values.NONE) : untuned;
        }
        return untuned.on(read(any -> {}));
    }

    @Override
    public List<String> presets() {
        return List.of(SpriteScene.PLAYING, "Original");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("frame"), Plot.of("particles"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(NodeMaterial.PLAIN.shader()));
    }

    @Override
    public List<Listing> code(Document document) {
        return NodeStage.of(document)
                .flatMap(staging -> staging.picked().material())
                .map(material -> material.params().shader().sources().stream()
                        .map(source -> new Listing(FilenameUtils.getName(source.name()), source.text()))
                        .toList())
                .orElseGet(this::code);
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new NodeSimulation(
                NodeStage::of,
                NodeStage.BACKGROUND,
                now -> now.param(NodeProperties.POSITION.key())
                        .filter(param -> param.info().group().equals("Transform"))
                        .map(VectorParam.class::cast),
                assets);
    }

    @Override
    public PresetFormat format() {
        return new NodeFormat(this);
    }

    @Override
    public String invitation() {
        return "Pick a node in the tree to tune it";
    }

    private Optional<NodeFindings> findings(Document document) {
        return NodeStage.of(document).map(staging -> new NodeFindings(file, staging, document));
    }
}
