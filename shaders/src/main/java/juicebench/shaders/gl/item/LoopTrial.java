package juicebench.shaders.gl.item;

import static org.lwjgl.opengl.GL33C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_FUNC_REVERSE_SUBTRACT;
import static org.lwjgl.opengl.GL33C.GL_POINTS;
import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBeginQuery;
import static org.lwjgl.opengl.GL33C.glDeleteQueries;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEndQuery;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import java.nio.IntBuffer;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.DrawBudget;
import juicebench.shaders.gl.context.Fences;

/**
 * Finds a loop that would be cut short. It has the program draw only where that happens, with the loop's line as the
 * colour. The program must be in use, with its uniforms, textures and blend mode set.
 */
final class LoopTrial implements AutoCloseable {
    // As in canvas_item.glsl.
    private static final int PIXELS = 1;
    private static final int CORNERS = 2;
    private static final int SMALL_SIDE = 8;
    private static final int[] ROUNDS_TO_TRY = {64, 512, 4096, CanvasShader.MOST_ROUNDS};

    /** @param rounds that were enough for a few pixels from all over the frame, which says what a pixel costs */
    record Result(OptionalInt runawayLine, int rounds) {}

    private final DrawBudget budget;
    private final Program program;
    // The trial keeps it, as another would cost a software renderer a second compilation.
    private final Blend blend;
    private final int query = glGenQueries();
    private final Target small = new Target(SMALL_SIDE, SMALL_SIDE);
    private Target full = new Target(1, 1);

    LoopTrial(Program program, Blend blend, DrawBudget budget) {
        this.budget = budget;
        this.program = program;
        this.blend = blend;
    }

    /** Call it before binding the textures, since making a target disturbs them. */
    void prepareFor(Target target) {
        full = Target.sized(full, target.width(), target.height());
    }

    /** Quick, but it sees only a few pixels from all over the frame. */
    Result onAFewPixels() {
        OptionalInt line = run(small, small.whole(), CORNERS, CanvasShader.MOST_ROUNDS, 1);
        if (line.isEmpty()) {
            for (int rounds : ROUNDS_TO_TRY) {
                line = run(small, small.whole(), PIXELS, rounds, 1);
                if (line.isEmpty()) {
                    return new Result(line, rounds);
                }
            }
        }
        return new Result(line, CanvasShader.MOST_ROUNDS);
    }

    /** In ever larger squares from the middle, since an endless loop in all pixels would take minutes. */
    Result onEveryPixel() {
        int rounds = onAFewPixels().rounds();
        OptionalInt line = run(small, small.whole(), CORNERS, CanvasShader.MOST_ROUNDS, 1);
        int longest = Math.max(full.width(), full.height());
        for (int side = SMALL_SIDE; line.isEmpty() && side < longest / 2; side *= 4) {
            Box square = new Box((full.width() - side) / 2.0, (full.height() - side) / 2.0, side, side);
            line = run(full, square, PIXELS, CanvasShader.MOST_ROUNDS, rounds);
        }
        return new Result(
                line.isPresent() ? line : run(full, full.whole(), PIXELS, CanvasShader.MOST_ROUNDS, rounds), rounds);
    }

    private OptionalInt run(Target target, Box part, int mode, int allowedRounds, int pixelCost) {
        boolean subtracts = blend.equation() == GL_FUNC_REVERSE_SUBTRACT;
        boolean darkens = subtracts || blend.source() == GL_DST_COLOR;
        target.clear(darkens ? 1 : 0, 1);
        target.bind(part);
        glUniform1i(program.location("fullTank"), allowedRounds);
        glUniform1i(program.location("trial"), mode);
        glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
        try {
            if (part.width() * part.height() * pixelCost <= DrawBudget.BATCH) {
                glDrawArrays(mode == CORNERS ? GL_POINTS : GL_TRIANGLES, 0, 6);
            } else {
                target.inTiles(DrawBudget.BATCH / pixelCost, () -> {
                    glDrawArrays(GL_TRIANGLES, 0, 6);
                    budget.pause();
                });
            }
        } finally {
            glEndQuery(GL_ANY_SAMPLES_PASSED);
            glUniform1i(program.location("trial"), 0);
        }
        Fences.hold();
        if (glGetQueryObjecti(query, GL_QUERY_RESULT) == 0) {
            return OptionalInt.empty();
        }
        target.readAlphaAs(Target.Alpha.STRAIGHT);
        IntBuffer pixels = target.toBitmap().pixels();
        return OptionalInt.of(IntStream.range(0, pixels.capacity())
                .map(i -> (subtracts ? ~pixels.get(i) : pixels.get(i)) & 0xffffff)
                .filter(line -> line != 0 && line != 0xffffff)
                .findFirst()
                .orElse(1));
    }

    @Override
    public void close() {
        glDeleteQueries(query);
        small.close();
        full.close();
    }
}
