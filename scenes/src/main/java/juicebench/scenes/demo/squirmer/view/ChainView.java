package juicebench.scenes.demo.squirmer.view;

import java.util.ArrayDeque;
import java.util.Deque;
import juicebench.effects.chain.Chain;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.sim.Joints;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Draws chains as bare joints. As a view, it adds each joint's momentum and the paths of the head and the tail. */
public final class ChainView {
    private static final int TRAIL_TICKS = 150;
    private static final double ARROW_TICKS = 6;
    private static final int HEAD_PATH = 0xff8f8ac8;
    private static final int TAIL_PATH = 0xffff86b4;

    private record Ends(Vec head, Vec tail) {}

    private final Deque<Ends> trail = new ArrayDeque<>();

    /** Joint 0 is larger, since it leads. */
    static void drawBare(Canvas canvas, Chain chain, int colour, int radius) {
        Pen pen = new Pen(canvas, 1);
        int[] joints = Joints.visible(chain, 200);
        for (int joint : joints) {
            pen.line(Joints.at(chain, joint), Joints.at(chain, joint - 1), Tints.of(colour, 0.5));
        }
        for (int joint : joints) {
            dot(pen, Joints.at(chain, joint), radius, colour);
        }
        dot(pen, Joints.at(chain, 0), 2 * radius, Pen.CHALK);
    }

    private static void dot(Pen pen, Vec at, int radius, int colour) {
        double left = Math.floor(at.x()) - radius;
        double top = Math.floor(at.y()) - radius;
        int corner = (radius + 1) / 2;
        for (int inset = 0; inset <= corner; inset++) {
            int rise = corner - inset;
            pen.fill(new Box(left + inset, top + rise, 2 * (radius - inset) + 1, 2 * (radius - rise) + 1), colour);
        }
    }

    public void record(Worm worm) {
        trail.addLast(new Ends(worm.swimmer.at(), worm.tail()));
        if (trail.size() > TRAIL_TICKS) {
            trail.removeFirst();
        }
    }

    public void draw(Canvas canvas, Worm worm) {
        Pen pen = new Pen(canvas, 1);
        for (Ends ends : trail) {
            pen.fill(new Box(Math.floor(ends.head().x()), Math.floor(ends.head().y()), 1, 1), HEAD_PATH);
            pen.fill(new Box(Math.floor(ends.tail().x()), Math.floor(ends.tail().y()), 1, 1), TAIL_PATH);
        }
        Chain chain = worm.chain;
        for (int joint : Joints.visible(chain, 0)) {
            Vec at = Joints.at(chain, joint);
            pen.line(at, at.plus(new Vec(chain.momentumX(joint), chain.momentumY(joint)).times(ARROW_TICKS)), Pen.GOLD);
        }
        pen.label("Joints", 66, 255, Pen.MINT);
        pen.label("Momentum x 6", 164, 255, Pen.GOLD);
        pen.label("Head's path", 282, 255, HEAD_PATH);
        pen.label("Tail's path", 394, 255, TAIL_PATH);
    }
}
