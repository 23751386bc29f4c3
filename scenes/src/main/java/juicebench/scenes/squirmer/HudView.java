package juicebench.scenes.squirmer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Draws the health of both sides, the crosshair, and what the fight has to say. */
final class HudView {
    private static final double MIDDLE = SquirmerScene.WIDTH / 2.0;
    private static final Box BAR = new Box(MIDDLE - 72, 8, 144, 5);
    private static final int HEART = 9;
    private static final int BANNER_TICKS = 150;
    private static final List<String> PHASES = List.of("THE BROOD", "THE JAWS", "THE FRENZY");
    private static final List<String> ADVICE =
            List.of("Only the tail can be hurt", "Jaws block your shots", "Keep off the red lines");

    private HudView() {}

    static void draw(Costume costume, Fight fight, Optional<Vec> pointer) {
        Painter painter = costume.painter();
        drawHearts(costume, fight.ship);
        drawBossBar(costume, fight);
        shadowed(painter, 1, clock(fight.ticksFought()), SquirmerScene.WIDTH - 26, 7, Pen.CHALK);
        if (fight.outcome() != Fight.Outcome.OPEN) {
            drawResult(painter, fight);
        } else if (fight.ticksInPhase() < BANNER_TICKS) {
            shadowed(painter, 2, PHASES.get(fight.phase() - 1), MIDDLE, 24, Wash.ACID);
            shadowed(painter, 1, ADVICE.get(fight.phase() - 1), MIDDLE, 43, Pen.CHALK);
        }
        pointer.map(Vec::rounded)
                .ifPresent(at ->
                        costume.part("crosshair").pivot(5, 5).at(at.x(), at.y()).draw());
    }

    private static void drawHearts(Costume costume, Ship ship) {
        for (int heart = 0; heart < costume.values().get(FightParams.SHIP_HEALTH); heart++) {
            costume.part("health")
                    .region(new Box(heart < ship.health(costume.values()) ? 0 : HEART, 0, HEART, 8))
                    .pivot(0, 0)
                    .at(8 + heart * (HEART + 1), 7)
                    .draw();
        }
    }

    /** The head has the first tenth, and each phase a third of the rest. */
    private static void drawBossBar(Costume costume, Fight fight) {
        Values values = costume.values();
        double tail = (double) fight.tailHealth(values) / fight.fullTailHealth(values);
        double left = fight.segments() == 0
                ? 0.1 * tail
                : 0.1 + 0.9 * (fight.segments() - 1 + tail) / values.get(WormParams.SEGMENTS);
        Pen pen = new Pen(costume.painter(), 1);
        Box frame = new Box(BAR.x() - 2, BAR.y() - 2, BAR.width() + 4, BAR.height() + 4);
        pen.fill(frame, Wash.INK);
        pen.outline(frame, 0xff8c7690);
        double filled = Math.ceil(BAR.width() * left);
        pen.fill(new Box(BAR.x(), BAR.y(), filled, BAR.height()), 0xff62b82e);
        pen.fill(new Box(BAR.x(), BAR.y(), filled, 2), fight.tailFlashes() ? Wash.WHITE : Wash.ACID);
        for (int phase = 0; phase < Fight.PHASES; phase++) {
            pen.fill(
                    new Box(BAR.x() + Math.rint(BAR.width() * (0.1 + 0.3 * phase)), BAR.y(), 1, BAR.height()),
                    Wash.INK);
        }
    }

    private static void drawResult(Painter painter, Fight fight) {
        if (!fight.isOver()) {
            return;
        }
        boolean won = fight.outcome() == Fight.Outcome.WON;
        new Pen(painter, 1).fill(new Box(0, 98, SquirmerScene.WIDTH, 70), Wash.of(Wash.INK, 0.75));
        shadowed(painter, 3, won ? "WORM SLAIN" : "DEVOURED", MIDDLE, 107, won ? Wash.ACID : Wash.DANGER);
        String score =
                won ? "It took you " + clock(fight.ticksFought()) : "You fell in phase " + fight.phase() + " of 3";
        shadowed(painter, 1, score, MIDDLE, 137, Pen.CHALK);
        shadowed(painter, 1, "Click or press Space to fight again", MIDDLE, 152, Pen.GOLD);
    }

    private static String clock(int ticks) {
        int seconds = ticks / Simulation.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private static void shadowed(Painter painter, int size, String text, double x, double top, int colour) {
        Pen pen = new Pen(painter, size);
        pen.text(text, x + size, top + size, Wash.INK);
        pen.text(text, x, top, colour);
    }
}
