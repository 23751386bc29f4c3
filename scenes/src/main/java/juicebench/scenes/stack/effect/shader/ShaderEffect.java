package juicebench.scenes.stack.effect.shader;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.godot.check.Checker;

/** A user's shader, or a template. Its uniforms are its parameters. */
public record ShaderEffect(ShaderParams code) implements Effect, Look {
    /** With no file yet. */
    public static final ShaderEffect NONE =
            new ShaderEffect(ShaderParams.of(GodotShader.parse("", "shader_type canvas_item;")));

    /** A screen shader that has a vec2 of this name is told where the subject is. */
    public static final String SUBJECT_UV = "subject_uv";

    private static final ScalarParam GROW = Param.in("", Timing.PREFIX + "grow")
            .unit("px")
            .help("How far beyond the frame it may carry the picture, as an outline or a shadow does.")
            .scalar(0)
            .slider(0, 64)
            .limits(0, 1000);
    private static final double USUAL_GROWTH = 16;
    private static final Pattern NEIGHBOUR_READ = Pattern.compile("\\bTEXTURE\\s*,(?!\\s*UV\\s*[,)])");

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "shader",
                "Shader",
                ActsOn.LOOK,
                "Any Godot 4 2D shader joins the others on the sprite, or acts on the screen if it reads that. Animate one of its values from its row, and it plays on the event.");
    }

    @Override
    public List<Param<?>> params() {
        GodotShader shader = code.shader();
        return Stream.concat(
                        code.all().stream()
                                .filter(param ->
                                        !(wantsSubject(shader) && param.name().equals(SUBJECT_UV))),
                        shader.readsScreen() ? Stream.empty() : Stream.of(growth()))
                .toList();
    }

    @Override
    public List<String> builtInFiles() {
        return List.of("shockwave", "vignette", "colour_split");
    }

    @Override
    public List<EffectChoice> choices() {
        return List.of(
                new EffectChoice(this, "Your shader…", "", Map.of()),
                template("Shockwave", "progress", 0, 1, 0.5),
                template("Vignette", "amount", 0.8, 0, 0.6),
                template("Colour split", "amount", 0.025, 0, 0.35));
    }

    public static boolean wantsSubject(GodotShader shader) {
        return shader.readsScreen()
                && shader.uniforms().stream()
                        .anyMatch(uniform -> uniform.name().equals(SUBJECT_UV)
                                && uniform.type() == Type.VEC2
                                && uniform.length().isEmpty());
    }

    private EffectChoice template(String title, String uniform, double from, double to, double seconds) {
        return new EffectChoice(
                this,
                title,
                EffectChoice.BUILT_IN + title.toLowerCase(Locale.ROOT).replace(' ', '_'),
                Map.of(
                        uniform,
                        Map.of("from", from, "to", to, "duration", seconds, "ease", "quad_out"),
                        "between",
                        false));
    }

    @Override
    public Effect ofBuiltIn(String name) {
        return new ShaderEffect(ShaderParams.of(Look.beside(ShaderEffect.class, name)));
    }

    @Override
    public Effect ofFile(Path file, Consumer<Path> beforeReading) throws BadInputException {
        try {
            GodotShader shader = ShaderFiles.parse(file, ShaderFiles.text(file), included -> {
                beforeReading.accept(included);
                return Optional.empty();
            });
            if (shader.generation() != Generation.GODOT_4) {
                throw new BadInputException(file + ": is a shader for Godot 3, and a stack takes those for Godot 4");
            }
            Checker.check(shader);
            return new ShaderEffect(ShaderParams.of(shader));
        } catch (ShaderException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    /** The screen is as the camera sees it, so it goes on as the camera does. */
    @Override
    public boolean followsRealTime() {
        return code.shader().readsScreen();
    }

    @Override
    public GodotShader shader() {
        return code.shader();
    }

    @Override
    public boolean keepsVertex() {
        return true;
    }

    @Override
    public double grow(Values values, Subject subject) {
        return values.get(growth());
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        LookValues uniforms = new LookValues();
        for (Uniform uniform : code.shader().uniforms()) {
            if (!uniform.type().isSampler()) {
                uniforms.with(uniform.name(), code.numbers(uniform, values));
            }
        }
        code.all().stream()
                .filter(PictureParam.class::isInstance)
                .forEach(param -> uniforms.withPicture(param.name(), values.get((PictureParam) param)));
        return uniforms;
    }

    @Override
    public boolean hasValuesInItsScript() {
        return false;
    }

    /** On the sprite, its values are in the merged material. */
    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        if (code.shader().readsScreen()) {
            Material material = values(values, 1, setup).material(code, setup.assets());
            node.with("material", Materials.inFiles(out, "screen_" + node.name().toLowerCase(Locale.ROOT), material))
                    .with("wants_subject", wantsSubject(code.shader()));
        }
    }

    @Override
    public String scriptName() {
        return code.shader().readsScreen() ? "screen_shader.gd" : "shader.gd";
    }

    /** One that reads its neighbours by the pixel, and does not wrap them round, most likely draws round the picture. */
    private ScalarParam growth() {
        GodotShader shader = code.shader();
        boolean spreads =
                (shader.usesBuiltIn("TEXTURE_PIXEL_SIZE") || shader.words().contains("textureSize"))
                        && Collections.disjoint(shader.words(), Set.of("fract", "mod"))
                        && shader.definitions().stream()
                                .noneMatch(definition -> definition.name().equals("vertex"))
                        && shader.sources().stream()
                                .anyMatch(source ->
                                        NEIGHBOUR_READ.matcher(source.text()).find());
        return new ScalarParam(GROW.info(), spreads ? USUAL_GROWTH : 0, GROW.slider(), GROW.limits(), 1);
    }
}
