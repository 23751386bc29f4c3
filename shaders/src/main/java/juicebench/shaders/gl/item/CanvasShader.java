package juicebench.shaders.gl.item;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.DrawBudget;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.godot.glsl.DriverLog;
import juicebench.shaders.godot.glsl.Glsl;
import juicebench.shaders.godot.glsl.Lines;
import juicebench.shaders.godot.glsl.Names;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** A compiled Godot shader, which draws a picture as a Sprite2D with that material would. */
public final class CanvasShader implements AutoCloseable {
    /** How often one pixel's loops may go round in all. Mesa's software renderer stops at about the same number. */
    public static final int MOST_ROUNDS = 65_000;
    // What they get once a trial has shown that they would use it all up, which could take many seconds a frame.
    private static final int ROUNDS_OF_A_RUNAWAY = 64;
    private static final int MOST_TRIALS_KEPT = 64;
    // In pixels of a plain sprite: a pixel that has no loops, and one draw however small.
    private static final double COST_OF_A_PIXEL = 3;
    private static final double COST_OF_A_DRAW = 20_000;

    private static final List<String> COUNTING_TEXELS = List.of("texelFetch", "textureSize", "textureGather");

    /** A texture, and how to read it. No other sampler may read the same texture in another way. */
    private record Reading(Texture texture, Sampling sampling) {}

    private final GodotShader shader;
    private final DrawBudget budget;
    private final PictureTextures textures;
    private final Program program;
    private final Blend blend;
    private final Map<String, Texture> standIns = new HashMap<>();
    private final Map<Sampling, ScreenCopy> screens = new HashMap<>();
    private @Nullable LoopTrial trial;
    private @Nullable Target bottomFirst;
    private @Nullable InstanceBuffer instances;

    // By all that a trial depended on. Several items may share this shader in one frame.
    private final Map<List<Object>, LoopTrial.Result> trials = new HashMap<>();
    private OptionalInt runawayLine = OptionalInt.empty();

    /** Throws {@link ShaderException} if Godot would refuse the shader, or the driver does. */
    CanvasShader(GodotShader shader, DrawBudget budget, PictureTextures textures) {
        this.textures = textures;
        this.budget = budget;
        Glsl glsl = Glsl.of(shader);
        this.shader = shader;
        program = new Program(glsl.vertex(), glsl.fragment(), log -> DriverLog.explain(shader, log));
        blend = Blend.of(shader);
    }

    /** The loop that the last draw cut short, because it would not end. */
    Optional<ShaderException> runaway() {
        return runawayLine.stream()
                .mapToObj(line -> new Lines(shader)
                        .faultAt(
                                line,
                                "this loop cannot be drawn right: for one pixel, a shader's loops may go round only "
                                        + MOST_ROUNDS + " times in all"))
                .findFirst();
    }

    /**
     * Draws on the bound {@code target}. It looks for a {@link #runaway} in a few pixels,
     * or if {@code exact} in all, which doubles the cost of a shader that has loops.
     */
    void draw(Target target, ScreenPart part, CanvasItem item, Transform onScreen, boolean exact) {
        if (shader.generation() == Generation.GODOT_4) {
            drawOn(target, part, item, onScreen, exact);
            return;
        }
        // Our targets hold their top row first, as Godot 4's do. The order decides FRAGCOORD, derivatives and mipmap
        // levels.
        Target flipped = Target.sized(bottomFirst, target.width(), target.height());
        bottomFirst = flipped;
        target.copyTo(flipped, true);
        drawOn(flipped, part, item, onScreen, exact);
        flipped.copyTo(target, true);
    }

    private void drawOn(Target target, ScreenPart part, CanvasItem item, Transform onScreen, boolean exact) {
        ItemMaterial material = requireNonNull(item.material);
        // All are gathered first, since making a texture disturbs those that are bound.
        Map<String, Reading> readings = readings(target, part.screen(), item, material);
        if (trial == null && shader.hasLoops()) {
            trial = new LoopTrial(program, blend, budget);
        }
        if (trial != null && exact) {
            trial.prepareFor(target);
        }
        target.resume();
        program.use();
        int unit = 0;
        for (Map.Entry<String, Reading> reading : readings.entrySet()) {
            int location = program.location(reading.getKey());
            if (location >= 0) {
                reading.getValue().texture().bind(unit, reading.getValue().sampling());
                glUniform1i(location, unit++);
            }
        }
        List<Object> causes =
                new ArrayList<>(List.of(readings, shader.usesBuiltIn("TIME") ? item.seconds : 0, item.region));
        for (Uniform uniform : shader.uniforms()) {
            if (!uniform.type().isSampler()) {
                List<Double> numbers = numbers(uniform, material);
                causes.add(numbers);
                UniformUpload.set(program.location(Names.own(uniform.name())), uniform.type(), numbers);
            }
        }
        placeScreen(target, part);
        placeItem(item, onScreen);
        glUniform1f(program.location("TIME"), (float) item.seconds);
        blend.apply();
        glUniform1i(program.location("isInstanced"), item.instances == null ? 0 : 1);
        if (item.instances != null) {
            instances = instances == null ? new InstanceBuffer() : instances;
            instances.attach(item.instances);
        } else if (instances != null) {
            instances.detach();
        }
        double pixelCost = COST_OF_A_PIXEL;
        if (trial != null) {
            if (trials.size() >= MOST_TRIALS_KEPT) {
                trials.clear();
            }
            if (exact || !trials.containsKey(causes)) {
                trials.put(causes, exact ? trial.onEveryPixel() : trial.onAFewPixels());
                target.resume();
            }
            LoopTrial.Result result = requireNonNull(trials.get(causes));
            runawayLine = result.runawayLine();
            pixelCost = runawayLine.isPresent() ? ROUNDS_OF_A_RUNAWAY : result.rounds();
        }
        glUniform1i(program.location("fullTank"), runawayLine.isPresent() ? ROUNDS_OF_A_RUNAWAY : MOST_ROUNDS);
        drawInBatches(
                target,
                item,
                Transform.scaling(target.width() / part.held().width()).after(onScreen),
                pixelCost);
    }

    /** So many instances at a time as the budget has room for. One quad that is more than a batch goes in tiles. */
    private void drawInBatches(Target target, CanvasItem item, Transform onTarget, double pixelCost) {
        Box quad = quadOf(item);
        double area = Math.abs(quad.width() * quad.height())
                * onTarget.areaScale()
                * (item.view == null ? 1 : item.transform().areaScale());
        Instances all = item.instances;
        int count = all == null ? 1 : all.count();
        double most = target.pixelCount();
        budget.spend(COST_OF_A_DRAW);
        int first = 0;
        for (int next = 0; next < count; next++) {
            double cost = DrawBudget.QUAD + pixelCost * Math.min(most, all == null ? area : area * all.areaScale(next));
            if (cost > DrawBudget.BATCH) {
                int large = next;
                drawInstances(item, first, next);
                target.inTiles(DrawBudget.BATCH / pixelCost, () -> {
                    drawInstances(item, large, large + 1);
                    budget.pause();
                });
                first = next + 1;
            } else if (budget.spend(cost)) {
                drawInstances(item, first, next + 1);
                budget.pause();
                first = next + 1;
            }
        }
        drawInstances(item, first, count);
    }

    private void drawInstances(CanvasItem item, int first, int end) {
        if (first < end) {
            if (item.instances != null) {
                requireNonNull(instances).startAt(first);
            }
            glDrawArraysInstanced(GL_TRIANGLES, 0, 6, end - first);
        }
    }

    private static Box quadOf(CanvasItem item) {
        return requireNonNullElse(
                item.quad, new Box(-item.pivotX, -item.pivotY, item.region.width(), item.region.height()));
    }

    /** By their names in the GLSL. */
    private Map<String, Reading> readings(Target target, Box screen, CanvasItem item, ItemMaterial material) {
        Map<String, Reading> readings = new LinkedHashMap<>();
        PictureTextures.Samplers samplers = textures.new Samplers();
        readings.put(
                "TEXTURE",
                new Reading(
                        item.picture == null
                                ? item.texture()
                                : samplers.of(item.picture, Type.SAMPLER_2D, item.sampling),
                        item.sampling));
        if (shader.usesBuiltIn("SCREEN_TEXTURE")) {
            readings.put("SCREEN_TEXTURE", screen(target, screen, true));
        }
        Map.of("NORMAL_TEXTURE", 0xff8080ff, "SPECULAR_SHININESS_TEXTURE", 0xffffffff)
                .forEach((name, colour) -> {
                    if (shader.usesBuiltIn(name)) {
                        readings.put(
                                name,
                                new Reading(
                                        standIns.computeIfAbsent(
                                                name, unused -> Texture.straight(Bitmap.solid(colour))),
                                        Sampling.NEAREST));
                    }
                });
        for (Uniform uniform : shader.uniforms()) {
            for (int element = 0;
                    uniform.type().isSampler() && element < uniform.length().orElse(1);
                    element++) {
                String name = Names.own(uniform.name()) + (uniform.length().isPresent() ? "[" + element + "]" : "");
                if (uniform.isScreen()) {
                    readings.put(
                            name, screen(target, screen, Sampling.of(uniform).mipmaps()));
                } else {
                    ItemMaterial.Sample sample = material.picture(uniform, element);

                    readings.put(
                            name,
                            new Reading(
                                    samplers.of(sample.picture(), uniform.type(), sample.sampling()),
                                    sample.sampling()));
                }
            }
        }
        return readings;
    }

    /** Godot 4's Compatibility renderer heeds no other hint. */
    private Reading screen(Target target, Box screen, boolean mipmaps) {
        // A shrunk frame's own pixels will do, unless the shader counts in the screen's, as a mipmap's blur does.
        Box size = mipmaps || COUNTING_TEXELS.stream().anyMatch(shader::usesBuiltIn) ? screen : target.whole();
        Sampling sampling = Sampling.LINEAR.withMipmaps(mipmaps);
        return new Reading(
                screens.computeIfAbsent(sampling, unused -> new ScreenCopy(shader.generation()))
                        .of(
                                target,
                                (int) Math.max(1, Math.round(size.width())),
                                (int) Math.max(1, Math.round(size.height())),
                                mipmaps),
                sampling);
    }

    private List<Double> numbers(Uniform uniform, ItemMaterial material) {
        List<Double> numbers = material.numbers(uniform);
        // An unset matrix is the identity only since Godot 4.
        boolean unsetMatrix =
                uniform.type().columns() > 1 && !uniform.hasDefault() && numbers.equals(uniform.initial());
        return unsetMatrix && shader.generation() == Generation.GODOT_3
                ? Collections.nCopies(numbers.size(), 0.0)
                : numbers;
    }

    private void placeItem(CanvasItem item, Transform onScreen) {
        float width = item.texture().width();
        float height = item.texture().height();
        Box region = item.region;
        int tint = item.tint;
        glUniform2f(program.location("TEXTURE_PIXEL_SIZE"), 1 / width, 1 / height);

        Box quad = quadOf(item);
        Transform model = item.view == null ? onScreen : item.transform();
        Transform canvas = item.view == null ? Transform.IDENTITY : onScreen;
        set("quad", quad.x(), quad.y(), quad.width(), quad.height());
        set("REGION_RECT", region.x() / width, region.y() / height, region.width() / width, region.height() / height);
        set("node", model.right(), model.down(), model.xx(), model.yy());
        glUniform2f(program.location("skew"), (float) model.xy(), (float) model.yx());
        set("viewAxes", canvas.xx(), canvas.yx(), canvas.xy(), canvas.yy());
        glUniform2f(program.location("viewOrigin"), (float) canvas.right(), (float) canvas.down());
        List<Double> modulate = requireNonNullElseGet(
                item.modulate,
                () -> Stream.of(16, 8, 0, 24)
                        .map(shift -> ((tint >> shift) & 0xff) / 255.0)
                        .toList());
        set("MODULATE", modulate.get(0), modulate.get(1), modulate.get(2), modulate.get(3));
        set("canvasModulate", item.light.get(0), item.light.get(1), item.light.get(2), item.light.get(3));
    }

    private void placeScreen(Target target, ScreenPart part) {
        float width = (float) part.screen().width();
        float height = (float) part.screen().height();
        Box held = part.held();
        glUniform2f(program.location("SCREEN_PIXEL_SIZE"), 1 / width, 1 / height);
        glUniform2f(program.location("screenSize"), width, height);
        set("held", held.x(), held.y(), held.width(), held.height());
        double firstRow = shader.generation() == Generation.GODOT_4 ? held.y() : height - held.y() - held.height();
        set("toScreen", held.x(), firstRow, held.width() / target.width(), held.height() / target.height());
    }

    private void set(String uniform, double x, double y, double z, double w) {
        glUniform4f(program.location(uniform), (float) x, (float) y, (float) z, (float) w);
    }

    @Override
    public void close() {
        standIns.values().forEach(Texture::close);
        screens.values().forEach(ScreenCopy::close);
        Optional.ofNullable(trial).ifPresent(LoopTrial::close);
        Optional.ofNullable(bottomFirst).ifPresent(Target::close);
        Optional.ofNullable(instances).ifPresent(InstanceBuffer::close);
        program.close();
    }
}
