package juicebench.scenes.usershader;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.ability.HasWriteBack;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Framing;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.HasTweens;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.ProjectEdit;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.preset.HasPresetFormat;
import juicebench.scenes.preset.PresetFormat;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;

/** The scene of one shader file. The code itself is in the document, in the place of {@link #BLANK}. */
public record ShaderScene(Path file)
        implements HasShaders, HasFile, HasStage, HasPresetFormat, HasOwnArt, HasGodotExport, HasWriteBack, HasTweens {
    public static final String ID = "shader";
    public static final ShaderParams BLANK = new ShaderParams(GodotShader.parse(ID, "shader_type canvas_item;\n"));

    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final About.Credit CREDIT = new About.Credit(
            "the Godot docs",
            "CanvasItem shaders",
            "https://docs.godotengine.org/en/stable/tutorials/shaders/shader_reference/canvas_item_shader.html");
    private static final List<About.Topic> EXPLANATION = About.explanationOf(ShaderScene.class);
    private static final List<Take> TAKES = List.of(Take.watch());

    public ShaderScene {
        file = FileIdentity.normal(file);
    }

    @Override
    public About about() {
        return new About(ID, FileIdentity.title(file), WIDTH, HEIGHT, CREDIT, EXPLANATION);
    }

    @Override
    public List<Param<?>> params() {
        return StageParams.ALL;
    }

    @Override
    public List<Param<?>> params(Document document) {
        return Stream.concat(document.shader(BLANK).all().stream(), StageParams.ALL.stream())
                .toList();
    }

    @Override
    public boolean animates(Param<?> param) {
        return param.info().part().equals(BLANK.slot());
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(BLANK);
    }

    @Override
    public Optional<Generation> askedGeneration(Document document) {
        return switch (document.get(StageParams.GODOT)) {
            case "3" -> Optional.of(Generation.GODOT_3);
            case "4" -> Optional.of(Generation.GODOT_4);
            default -> Optional.empty();
        };
    }

    @Override
    public List<String> presets() {
        return List.of("Original");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("time"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(BLANK.shader()));
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(StageParams.TEXTURE);
    }

    @Override
    public FramePlan framePlan(Document document, Assets assets, boolean subjectAlone) {
        if (StageParams.isOnScreen(document)) {
            return FramePlan.of(document);
        }
        GodotShader shader = document.shader(BLANK).shader();
        boolean onNothing = subjectAlone
                || (document.get(StageParams.BACKGROUND) >>> 24 == 0
                        && document.get(StageParams.BACKDROP).equals(Art.NONE)
                        && StageParams.SCENE.is(StageParams.NO_SCENE).test(document));
        Document framed = document.framed(Framing.of(subjectAlone, onNothing));
        return new FramePlan(
                framed,
                1,
                StageParams.isOwnSize(framed) && shader.usesBuiltIn("VERTEX"),
                onNothing && shader.renderModes().contains("blend_add")
                        ? List.of(
                                "The shader adds light, so its dark parts are clear. Draw it with additive blending to get the very same look.")
                        : List.of());
    }

    @Override
    public GodotExport forGodot(Document document, Assets assets) throws UnfitException {
        return ShaderForGodot.of(document, assets);
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new ShaderSimulation(document.seed(), assets);
    }

    @Override
    public Optional<PictureParam> sprite() {
        return Optional.of(StageParams.TEXTURE);
    }

    @Override
    public Optional<Path> applyTarget(Document document) {
        return document.material();
    }

    @Override
    public ProjectEdit changes(Document document) throws BadInputException {
        return MaterialEdits.of(document);
    }

    @Override
    public Document following(Document document, Document stored) {
        return MaterialEdits.following(document, stored);
    }

    @Override
    public Document applied(Document document) {
        return MaterialEdits.asInTheFile(document);
    }

    @Override
    public String noun() {
        return "the shader";
    }

    @Override
    public String invitation() {
        return "Drop your own art on the scene";
    }

    @Override
    public Optional<Path> fileOf(ShaderParams shader) {
        return Optional.of(file);
    }

    @Override
    public PresetFormat format() {
        return new ShaderFormat(this);
    }

    @Override
    public boolean applies(ParamInfo param, Document document) {
        boolean ofSprite = param.equals(StageParams.TEXTURE.info()) || param.equals(StageParams.SCALE.info());
        return param.applies().test(document) && !(ofSprite && StageParams.isOnScreen(document));
    }

    @Override
    public Document clearedFor(Set<String> settings, Document document) {
        if (settings.contains(StageParams.TEXTURE.name())) {
            return document.with(StageParams.LAYOUT, "texture")
                    .with(StageParams.BACKDROP, Art.NONE)
                    .with(StageParams.BACKGROUND, 0);
        }
        return settings.contains(StageParams.BACKGROUND.name())
                ? document.with(StageParams.BACKDROP, Art.NONE)
                : document;
    }

    @Override
    public Optional<Range> hintedRange(Param<?> param, Document document) {
        return document.shader(BLANK).shader().uniforms().stream()
                .filter(uniform -> uniform.name().equals(param.key()))
                .findFirst()
                .flatMap(ShaderParams::hintedRange);
    }
}
