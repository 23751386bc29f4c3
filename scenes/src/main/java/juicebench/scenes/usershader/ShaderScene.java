package juicebench.scenes.usershader;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;

/** The scene of one shader file. The code itself is among the values, in the place of {@link #BLANK}. */
public record ShaderScene(Path file) implements Scene {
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
    private static final int LONGEST_NAME_IN_KEY = 40;

    public ShaderScene {
        file = new Art.Own(file).path().normalize();
    }

    @Override
    public About about() {
        String title = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        return new About(ID, title, WIDTH, HEIGHT, CREDIT, EXPLANATION);
    }

    @Override
    public String key() {
        String name = about().title().replaceAll("[^A-Za-z0-9]+", "-");
        return ID + "-" + name.substring(0, Math.min(name.length(), LONGEST_NAME_IN_KEY)) + "-"
                + HexFormat.of().toHexDigits(file.toString().hashCode());
    }

    @Override
    public List<Param<?>> params() {
        return StageParams.ALL;
    }

    @Override
    public List<Param<?>> params(Values values) {
        return Stream.concat(BLANK.in(values).all().stream(), StageParams.ALL.stream())
                .toList();
    }

    @Override
    public List<ShaderParams> shaders() {
        return List.of(BLANK);
    }

    @Override
    public GodotShader asRun(GodotShader shader, Values values) {
        return shader.as(StageParams.generation(values, shader));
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
    public Set<String> presentationGroups() {
        return Set.of(StageParams.SCALE.info().group());
    }

    @Override
    public List<PictureParam> subjects() {
        return List.of(StageParams.TEXTURE);
    }

    @Override
    public FramePlan framing(Values values, Assets assets, boolean subjectAlone) {
        if (StageParams.isOnScreen(values)) {
            return FramePlan.of(values);
        }
        GodotShader shader = BLANK.in(values).shader();
        boolean onNothing = subjectAlone
                || (values.get(StageParams.BACKGROUND) >>> 24 == 0
                        && values.get(StageParams.BACKDROP).equals(Art.NONE)
                        && StageParams.SCENE.is(StageParams.NO_SCENE).test(values));
        Values framed = values.with(StageParams.OWN_SIZE, subjectAlone).with(StageParams.ON_NOTHING, onNothing);
        return new FramePlan(
                framed,
                1,
                Optional.of(StageParams.MARGIN)
                        .filter(unused -> StageParams.isOwnSize(framed) && shader.usesBuiltIn("VERTEX")),
                onNothing && shader.renderModes().contains("blend_add")
                        ? List.of(
                                "The shader adds light, so its dark parts are clear. Draw it with additive blending to get the very same look.")
                        : List.of());
    }

    @Override
    public GodotExport forGodot(long seed, Values values, Assets assets) throws UnfitException {
        return ShaderForGodot.kit(values, assets);
    }

    @Override
    public Simulation start(long seed, Values values, Assets assets) {
        return new ShaderSimulation(seed, assets);
    }
}
