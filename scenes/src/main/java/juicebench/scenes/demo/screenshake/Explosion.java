package juicebench.scenes.demo.screenshake;

import java.util.List;
import juicebench.effects.flash.Flash;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.item.CanvasItem;

/**
 * An explosion. All of it follows from its age.
 *
 * @param place in the world, at the castle's scale
 * @param born the tick before its first
 * @param lights whether it lights up the castle
 */
record Explosion(Vec place, int born, long seed, boolean lights) {
    private static final Art BLAST = new Art.BuiltIn(Explosion.class, "blast");
    private static final Art DEBRIS = new Art.BuiltIn(Explosion.class, "debris");
    private static final int BLAST_SIDE = 64;
    // The tick at which each picture of the blast ends: the flash is quick, and the smoke lingers.
    private static final List<Integer> BLAST_TIMING = List.of(2, 4, 7, 11, 15, 20, 26, 32, 39, 46);
    private static final int DEBRIS_SIDE = 8;
    private static final int STONE_KINDS = 6;
    private static final int STONES = 14;
    private static final int EMBERS = 22;
    private static final Flash FLASH = new Flash(1, 0, 9, 2);
    private static final int TICKS_BETWEEN_LIGHTS = 30;
    private static final int LIFE_TICKS = 110;
    private static final double GRAVITY = 900;

    /** Quick hits would otherwise make a strobe of the castle. */
    static Explosion after(List<Explosion> earlier, Vec place, int born, long seed) {
        boolean lights = earlier.stream().noneMatch(other -> other.lights && born - other.born < TICKS_BETWEEN_LIGHTS);
        return new Explosion(place, born, seed, lights);
    }

    boolean isOver(int tick) {
        return tick - born > LIFE_TICKS;
    }

    /** 1 on the first tick, and soon 0. */
    double flash(int tick) {
        return lights ? FLASH.at(tick - born - 1) : 0;
    }

    void drawBlast(Canvas canvas, ShakeCamera camera, int tick) {
        long frame = BLAST_TIMING.stream().filter(end -> end < tick - born).count();
        if (frame < BLAST_TIMING.size()) {
            Box region = new Box((double) frame * BLAST_SIDE, 0, BLAST_SIDE, BLAST_SIDE);
            draw(canvas.item(Assets.builtIn(BLAST)).region(region), camera, place, 0);
        }
    }

    void drawDebris(Canvas canvas, ShakeCamera camera, int tick) {
        double age = (tick - born) * Simulation.TICK;
        for (int piece = 0; piece < STONES + EMBERS; piece++) {
            long dice = WhiteNoise.branch(seed, piece);
            boolean ember = piece >= STONES;
            if (ember && age > 0.35 + 0.7 * WhiteNoise.unit(dice, 0)) {
                continue;
            }
            double heading = -Math.PI / 2 + (ember ? Math.PI : 1.4) * WhiteNoise.signed(dice, 1);
            double speed = 180 + 340 * WhiteNoise.unit(dice, 2);
            // Air stops an ember; a stone flies on.
            double flown = ember ? speed * (1 - StrictMath.exp(-3 * age)) / 3 : speed * age;
            double fallen = (ember ? 0.15 : 1) * GRAVITY * age * age / 2;
            Vec at = place.plus(new Vec(flown * StrictMath.cos(heading), flown * StrictMath.sin(heading) + fallen));
            int kind = ember ? STONE_KINDS + piece % 2 : piece % STONE_KINDS;
            // Quarter turns keep the pixels square.
            double turn = 90 * Math.floor(age * 12 * WhiteNoise.signed(dice, 3));
            draw(
                    canvas.item(Assets.builtIn(DEBRIS))
                            .region(new Box(kind * DEBRIS_SIDE, 0, DEBRIS_SIDE, DEBRIS_SIDE)),
                    camera,
                    at,
                    turn);
        }
    }

    private static void draw(CanvasItem sprite, ShakeCamera camera, Vec world, double turn) {
        Vec at = camera.toFrame(world.times(ShakeCamera.sizeOf(camera.frame()))).rounded();
        sprite.centred()
                .at(at.x(), at.y())
                .scale(camera.artZoom())
                .turn(turn - camera.roll())
                .draw();
    }
}
