package juicebench.scenes.demo.squirmer.view;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Fight;
import juicebench.scenes.demo.squirmer.sim.Ship;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Draws the health of both sides, the crosshair, and what the fight has to say. */
public final class HudView {
    private static final double MIDDLE = CavernBounds.WIDTH / 2.0;
    private static final Box BAR = new Box(MIDDLE - 72, 8, 144, 5);
    private static final int HEART = 9;
    private static final int BANNER_TICKS = 150;
    private static final List<String> PHASES = List.of("THE BROOD", "THE JAWS", "THE FRENZY");
    private static final List<String> ADVICE =
            List.of("Only the tail can be hurt", "Jaws block your shots", "Keep off the red lines");

    private HudView() {}

    public static void draw(WormSprites sprites, Fight fight, Optional<Vec> pointer) {
        Canvas canvas = sprites.canvas();
        drawHearts(sprites, fight.ship);
        drawBossBar(sprites, fight);
        shadowed(canvas, 1, clock(fight.ticksFought()), CavernBounds.WIDTH - 26, 7, Pen.CHALK);
        if (fight.outcome() != Fight.Outcome.OPEN) {
            drawResult(canvas, fight);
        } else if (fight.ticksInPhase() < BANNER_TICKS) {
            shadowed(canvas, 2, PHASES.get(fight.phase() - 1), MIDDLE, 24, Tints.ACID);
            shadowed(canvas, 1, ADVICE.get(fight.phase() - 1), MIDDLE, 43, Pen.CHALK);
        }
        pointer.map(Vec::rounded)
                .ifPresent(at ->
                        sprites.part("crosshair").pivot(5, 5).at(at.x(), at.y()).draw());
    }

    private static void drawHearts(WormSprites sprites, Ship ship) {
        for (int heart = 0; heart < sprites.values().get(FightParams.SHIP_HEALTH); heart++) {
            sprites.part("health")
                    .region(new Box(heart < ship.health(sprites.values()) ? 0 : HEART, 0, HEART, 8))
                    .pivot(0, 0)
                    .at(8 + heart * (HEART + 1), 7)
                    .draw();
        }
    }

    /** The head has the first tenth, and each phase a third of the rest. */
    private static void drawBossBar(WormSprites sprites, Fight fight) {
        Values values = sprites.values();
        double tail = (double) fight.tailHealth(values) / fight.fullTailHealth(values);
        double left = fight.segments() == 0
                ? 0.1 * tail
                : 0.1 + 0.9 * (fight.segments() - 1 + tail) / values.get(WormParams.SEGMENTS);
        Pen pen = new Pen(sprites.canvas(), 1);
        Box frame = new Box(BAR.x() - 2, BAR.y() - 2, BAR.width() + 4, BAR.height() + 4);
        pen.fill(frame, Tints.INK);
        pen.outline(frame, 0xff8c7690);
        double filled = Math.ceil(BAR.width() * left);
        pen.fill(new Box(BAR.x(), BAR.y(), filled, BAR.height()), 0xff62b82e);
        pen.fill(new Box(BAR.x(), BAR.y(), filled, 2), fight.tailFlashes() ? Tints.WHITE : Tints.ACID);
        for (int phase = 0; phase < Fight.PHASES; phase++) {
            pen.fill(
                    new Box(BAR.x() + Math.rint(BAR.width() * (0.1 + 0.3 * phase)), BAR.y(), 1, BAR.height()),
                    Tints.INK);
        }
    }

    private static void drawResult(Canvas canvas, Fight fight) {
        if (!fight.isOver()) {
            return;
        }
        boolean won = fight.outcome() == Fight.Outcome.WON;
        new Pen(canvas, 1).fill(new Box(0, 98, CavernBounds.WIDTH, 70), Tints.of(Tints.INK, 0.75));
        shadowed(canvas, 3, won ? "WORM SLAIN" : "DEVOURED", MIDDLE, 107, won ? Tints.ACID : Tints.DANGER);
        String score =
                won ? "It took you " + clock(fight.ticksFought()) : "You fell in phase " + fight.phase() + " of 3";
        shadowed(canvas, 1, score, MIDDLE, 137, Pen.CHALK);
        shadowed(canvas, 1, "Click or press Space to fight again", MIDDLE, 152, Pen.GOLD);
    }

    private static String clock(int ticks) {
        int seconds = ticks / Simulation.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private static void shadowed(Canvas canvas, int size, String text, double x, double top, int colour) {
        Pen pen = new Pen(canvas, size);
        pen.text(text, x + size, top + size, Tints.INK);
        pen.text(text, x, top, colour);
    }
}
