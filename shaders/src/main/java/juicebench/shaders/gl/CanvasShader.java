package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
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
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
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

    /** The shader's uniforms. */
    public interface Material {
        /** One number for each component of each element. */
        List<Double> numbers(Uniform uniform);

        Reading picture(Uniform sampler, int element);
    }

    /** A texture, and how to read it. No other sampler may read the same texture in another way. */
    public record Reading(Texture texture, Sampling sampling) {}

    private final GodotShader shader;
    private final Program program;
    private final Blend blend;
    private final Map<String, Texture> standIns = new HashMap<>();
    private final Map<Sampling, ScreenCopy> screens = new HashMap<>();
    private @Nullable LoopTrial trial;
    private @Nullable Target bottomFirst;
    private List<Object> tried = List.of();
    private OptionalInt runawayLine = OptionalInt.empty();

    /** Throws {@link ShaderException} if Godot would refuse the shader, or the driver does. */
    public CanvasShader(GodotShader shader) {
        Glsl glsl = Glsl.of(shader);
        this.shader = shader;
        program = new Program(glsl.vertex(), glsl.fragment(), log -> DriverLog.explain(shader, log));
        blend = Blend.of(shader);
    }

    /** The loop that the last draw cut short, because it would not end. */
    public Optional<ShaderException> runaway() {
        return runawayLine.stream()
                .mapToObj(line -> new Lines(shader)
                        .faultAt(
                                line,
                                "this loop cannot be drawn right: for one pixel, a shader's loops may go round only "
                                        + MOST_ROUNDS + " times in all"))
                .findFirst();
    }

    /**
     * Draws on the bound {@code target}, with TIME at {@code seconds}. It looks for a {@link #runaway} in a few pixels,
     * or if {@code exact} in all, which doubles the cost of a shader that has loops.
     */
    public void draw(Target target, SpriteNode node, Material material, double seconds, boolean exact) {
        if (shader.generation() == Generation.GODOT_4) {
            drawOn(target, node, material, seconds, exact);
            return;
        }
        // Our targets hold their top row first, as Godot 4's do. The order decides FRAGCOORD, derivatives and mipmap
        // levels.
        Target flipped = Target.sized(bottomFirst, target.width(), target.height());
        bottomFirst = flipped;
        target.copyTo(flipped, true);
        drawOn(flipped, node, material, seconds, exact);
        flipped.copyTo(target, true);
    }

    private void drawOn(Target target, SpriteNode node, Material material, double seconds, boolean exact) {
        // All are gathered first, since making a texture disturbs those that are bound.
        Map<String, Reading> readings = readings(target, node, material);
        if (trial == null && shader.hasLoops()) {
            trial = new LoopTrial(program, blend);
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
        List<Object> causes = new ArrayList<>(List.of(readings, shader.usesBuiltIn("TIME") ? seconds : 0));
        for (Uniform uniform : shader.uniforms()) {
            if (!uniform.type().isSampler()) {
                List<Double> numbers = numbers(uniform, material);
                causes.add(numbers);
                UniformUpload.set(program.location(Names.own(uniform.name())), uniform.type(), numbers);
            }
        }
        place(target, node);
        glUniform1f(program.location("TIME"), (float) seconds);
        blend.apply();
        if (trial != null && (exact || !causes.equals(tried))) {
            tried = causes;
            runawayLine = exact ? trial.onEveryPixel() : trial.onAFewPixels();
            target.resume();
        }
        glUniform1i(program.location("fullTank"), runawayLine.isPresent() ? ROUNDS_OF_A_RUNAWAY : MOST_ROUNDS);
        glDrawArrays(GL_TRIANGLES, 0, 6);
    }

    /** By their names in the GLSL. */
    private Map<String, Reading> readings(Target target, SpriteNode node, Material material) {
        Map<String, Reading> readings = new LinkedHashMap<>();
        readings.put("TEXTURE", new Reading(node.picture(), node.sampling()));
        if (shader.usesBuiltIn("SCREEN_TEXTURE")) {
            readings.put("SCREEN_TEXTURE", screen(target, true));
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
                readings.put(
                        Names.own(uniform.name()) + (uniform.length().isPresent() ? "[" + element + "]" : ""),
                        uniform.isScreen()
                                ? screen(target, Sampling.of(uniform).mipmaps())
                                : material.picture(uniform, element));
            }
        }
        return readings;
    }

    /** Godot 4's Compatibility renderer heeds no other hint. */
    private Reading screen(Target target, boolean mipmaps) {
        Sampling sampling = Sampling.LINEAR.withMipmaps(mipmaps);
        return new Reading(
                screens.computeIfAbsent(sampling, unused -> new ScreenCopy(shader.generation()))
                        .of(target, sampling.mipmaps()),
                sampling);
    }

    private List<Double> numbers(Uniform uniform, Material material) {
        List<Double> numbers = material.numbers(uniform);
        // An unset matrix is the identity only since Godot 4.
        boolean unsetMatrix =
                uniform.type().columns() > 1 && !uniform.hasDefault() && numbers.equals(uniform.initial());
        return unsetMatrix && shader.generation() == Generation.GODOT_3
                ? Collections.nCopies(numbers.size(), 0.0)
                : numbers;
    }

    private void place(Target target, SpriteNode node) {
        float width = node.picture().width();
        float height = node.picture().height();
        float origin = node.centred() ? 0.5f : 0;
        Box box = node.box();
        int tint = node.modulate();
        glUniform2f(program.location("TEXTURE_PIXEL_SIZE"), 1 / width, 1 / height);
        glUniform2f(program.location("SCREEN_PIXEL_SIZE"), 1f / target.width(), 1f / target.height());
        glUniform2f(program.location("screenSize"), target.width(), target.height());
        glUniform4f(program.location("quad"), -origin * width, -origin * height, width, height);
        glUniform4f(
                program.location("node"),
                (float) (box.x() + origin * box.width()),
                (float) (box.y() + origin * box.height()),
                (float) (box.width() / width),
                (float) (box.height() / height));
        glUniform4f(
                program.location("MODULATE"),
                ((tint >> 16) & 0xff) / 255f,
                ((tint >> 8) & 0xff) / 255f,
                (tint & 0xff) / 255f,
                (tint >>> 24) / 255f);
    }

    @Override
    public void close() {
        standIns.values().forEach(Texture::close);
        screens.values().forEach(ScreenCopy::close);
        Optional.ofNullable(trial).ifPresent(LoopTrial::close);
        Optional.ofNullable(bottomFirst).ifPresent(Target::close);
        program.close();
    }
}
