package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.shaders.godot.DriverLog;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Glsl;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Names;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** A compiled Godot shader, which draws a picture as a Sprite2D with that material would. */
public final class CanvasShader implements AutoCloseable {
    /** How often one pixel's loops may go round in all. Mesa's software renderer stops at about the same number. */
    public static final int MOST_ROUNDS = 65_000;
    // What they get once a trial has shown that they would use it all up, which could take many seconds a frame.
    private static final int ROUNDS_OF_A_RUNAWAY = 64;
    private static final int TRIAL_SIDE = 8;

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
    private @Nullable Target trial;
    private @Nullable Target bottomFirst;
    private List<Object> tried = List.of();
    private boolean runsAway;

    /** Throws {@link ShaderException} if the shader does not compile. */
    public CanvasShader(GodotShader shader) {
        Glsl glsl = Glsl.of(shader);
        this.shader = shader;
        program = new Program(glsl.vertex(), glsl.fragment(), log -> DriverLog.explain(shader, log));
        blend = Blend.of(shader);
    }

    /** Whether the last draw had its loops cut short, because they would not end. */
    public boolean runsAway() {
        return runsAway;
    }

    /** Draws on the bound {@code target}, with TIME at {@code seconds}. */
    public void draw(Target target, SpriteNode node, Material material, double seconds) {
        if (shader.generation() == Generation.GODOT_4) {
            drawOn(target, node, material, seconds);
            return;
        }
        // Our targets hold their top row first, as Godot 4's do. The order decides FRAGCOORD, derivatives and mipmap
        // levels.
        Target flipped = Target.sized(bottomFirst, target.width(), target.height());
        bottomFirst = flipped;
        target.copyTo(flipped, true);
        drawOn(flipped, node, material, seconds);
        flipped.copyTo(target, true);
    }

    private void drawOn(Target target, SpriteNode node, Material material, double seconds) {
        // All are gathered first, since making a texture disturbs those that are bound.
        Map<String, Reading> readings = readings(target, node, material);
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
        if (trial != null && !causes.equals(tried)) {
            tried = causes;
            runsAway = runsOutOfFuel(trial);
            target.resume();
        }
        drawQuad(runsAway ? ROUNDS_OF_A_RUNAWAY : MOST_ROUNDS, false);
    }

    /** By their names in the GLSL. */
    private Map<String, Reading> readings(Target target, SpriteNode node, Material material) {
        if (trial == null && (shader.words().contains("for") || shader.words().contains("while"))) {
            trial = new Target(TRIAL_SIDE, TRIAL_SIDE);
        }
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

    /** On a few pixels. It keeps the blend mode, as another would cost a software renderer a second compilation. */
    private boolean runsOutOfFuel(Target small) {
        small.bind();
        glClearColor(0.6f, 0.6f, 0.6f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        int untouched = small.pixel(0, 0);
        drawQuad(MOST_ROUNDS, true);
        IntBuffer pixels = small.toBitmap().pixels();
        return IntStream.range(0, pixels.capacity()).anyMatch(i -> pixels.get(i) != untouched);
    }

    private void drawQuad(int rounds, boolean onlyRunaways) {
        glUniform1i(program.location("fullTank"), rounds);
        glUniform1i(program.location("onlyRunaways"), onlyRunaways ? 1 : 0);
        glDrawArrays(GL_TRIANGLES, 0, 6);
    }

    @Override
    public void close() {
        standIns.values().forEach(Texture::close);
        screens.values().forEach(ScreenCopy::close);
        Stream.of(trial, bottomFirst).filter(Objects::nonNull).forEach(Target::close);
        program.close();
    }
}
