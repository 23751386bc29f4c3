package juicebench.scenes.usershader;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.demo.Demos;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.PictureFiles;

/** What a user's shader is shown on and over. */
public final class StageParams {
    public static final Art KEYED_CARTON = new Art.BuiltIn(StageParams.class, "keyed-carton");

    static final String NO_SCENE = "none";

    public static final ChoiceParam LAYOUT = HasStage.setting("layout")
            .label("Shown on")
            .help(
                    "A sprite in the middle, the whole screen, or a frame of just the texture's size. Auto takes the screen for a shader that reads it.")
            .choice("auto", "sprite", "screen", "texture");
    public static final PictureParam TEXTURE = HasStage.setting("texture")
            .help("The sprite's picture, which the shader reads as TEXTURE.")
            .picture(
                    new Art.BuiltIn(StageParams.class, "carton"),
                    KEYED_CARTON,
                    TreeArt.OAK_LEAVES,
                    new Art.BuiltIn(StageParams.class, "square"))
            .forSampler();
    static final ScalarParam SCALE = HasStage.setting("scale")
            .unit("x")
            .help(
                    "How large the stage shows the sprite, against the size that fits. An export of the sprite keeps its own size.")
            .when(LAYOUT.is("texture").negate())
            .scalar(1)
            .slider(0.25, 3)
            .limits(0.01, 20);
    public static final ChoiceParam FILTER = HasStage.setting("filter")
            .help(
                    "How the texture is read between its pixels. In Godot 3, also how a sampler's file is, unless that says otherwise.")
            .choice("nearest", "linear");
    public static final ToggleParam REPEAT = HasStage.setting("repeat")
            .help("Whether the texture repeats beyond its edges.")
            .toggle(false);
    public static final ColourParam MODULATE =
            HasStage.setting("modulate").help("The sprite's modulate colour.").colour(0xffffffff);
    public static final ChoiceParam SCENE = HasStage.setting("scene")
            .label("Over a scene")
            .help("Plays one of the scenes under the shader, in place of the backdrop.")
            .choice(Stream.concat(Stream.of(NO_SCENE), Demos.ids().stream()).toArray(String[]::new));
    public static final PictureParam BACKDROP = HasStage.setting("backdrop")
            .help("The picture under the sprite, which is also what the shader reads as the screen.")
            .when(SCENE.is(NO_SCENE))
            .picture(TreeArt.MEADOW, TreeArt.EVENING, Art.NONE);
    public static final ColourParam BACKGROUND = HasStage.setting("background")
            .help("The colour under the backdrop.")
            .when(SCENE.is(NO_SCENE))
            .colour(0xff2b2740);
    public static final ChoiceParam GODOT = HasStage.setting("godot")
            .label("Godot version")
            .help("Which Godot's rules to follow. Auto goes by the file's name, its project, and its words.")
            .choice("auto", "3", "4");

    public static final ToggleParam LOCAL_TO_SCENE = HasStage.setting("local_to_scene")
            .help(
                    "In Godot, gives each instance a material of its own, so that a change to one leaves the others alone.")
            .toggle(true);

    static final VectorParam SIZE = HasStage.setting("size")
            .unit("px")
            .help("The screen's width and height. In a Godot project it starts as the viewport's.")
            .when(LAYOUT.is("texture").negate())
            .vector(ShaderScene.WIDTH, ShaderScene.HEIGHT)
            .slider(64, 1920)
            .limits(1, PictureFiles.LARGEST_SIDE);

    static final List<Param<?>> ALL = List.of(
            LAYOUT, SIZE, TEXTURE, SCALE, FILTER, REPEAT, MODULATE, SCENE, BACKDROP, BACKGROUND, GODOT, LOCAL_TO_SCENE);

    private StageParams() {}

    static boolean isOnScreen(Document document) {
        return LAYOUT.is("screen").test(document)
                || (LAYOUT.is("auto").test(document)
                        && document.shader(ShaderScene.BLANK).shader().readsScreen());
    }

    /** Whether the frame is just the sprite, pixel for pixel, and its margin. */
    static boolean isOwnSize(Document document) {
        return LAYOUT.is("texture").test(document) || document.framing().ownSize();
    }

    static Sampling sampling(Document document) {
        return new Sampling(
                FILTER.is("linear").test(document),
                false,
                document.get(REPEAT) ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP);
    }

    static Sampling textureSampling(Document document) {
        return Material.samplingOf(document.get(TEXTURE), sampling(document));
    }

    static List<TweenParams<?>> tweens(Document document) {
        return Tweens.among(document, document.shader(ShaderScene.BLANK).all());
    }

    /** With each animated value where it is after so many seconds. */
    static Values values(Document document, double seconds) {
        return Tweens.at(document.part(ShaderScene.BLANK.slot()).values(), tweens(document), seconds);
    }

    static Material material(Document document, Assets assets, double seconds) {
        return Material.of(
                document.shader(ShaderScene.BLANK),
                values(document, seconds),
                assets,
                document.asRun(document.shader(ShaderScene.BLANK).shader()).generation(),
                sampling(document));
    }
}
