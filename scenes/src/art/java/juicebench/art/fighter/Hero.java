package juicebench.art.fighter;

import java.util.List;
import java.util.stream.Stream;
import juicebench.art.fighter.FoxHead.Face;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The sheet of a fox squire who faces right. */
public final class Hero {
    private static final int SIZE = 64;
    private static final int ACROSS = 6;
    private static final int SOLE = 59;

    /** Where a part's joint is in the frame, and how far the part is turned clockwise, in degrees. */
    private record At(int x, int y, int turn) {}

    private record Head(Face face, int x, int y, int turn, int ears) {}

    private record Feet(At back, At front) {}

    /** The sword is in the front hand unless it has been dropped. */
    private record Hands(At back, At front, At sword) {}

    private record Pose(Head head, At hip, int tail, Feet feet, Hands hands) {}

    private static final Feet STANCE = new Feet(new At(27, 56, 0), new At(36, 56, 0));

    private Hero() {}

    public static PixelCanvas portrait() {
        return frame(idle().get(0));
    }

    public static PixelCanvas sheet() {
        List<Pose> poses = Stream.of(idle(), hurt(), jump(), dash(), cheer(), die())
                .flatMap(List::stream)
                .toList();
        PixelCanvas sheet = new PixelCanvas(ACROSS * SIZE, poses.size() / ACROSS * SIZE);
        for (int index = 0; index < poses.size(); index++) {
            sheet.draw(frame(poses.get(index)), (index % ACROSS) * SIZE, (index / ACROSS) * SIZE);
        }
        return sheet;
    }

    // The head, hands and tail each trail the chest by a frame.
    private static List<Pose> idle() {
        return List.of(
                breath(Face.KEEN, 0, 0, 0),
                breath(Face.KEEN, 0, 0, 6),
                breath(Face.KEEN, 1, 0, 10),
                breath(Face.KEEN, 1, 1, 6),
                breath(Face.BLINK, 1, 1, 0),
                breath(Face.KEEN, 0, 1, -6));
    }

    private static Pose breath(Face face, int chest, int trail, int tail) {
        return new Pose(
                new Head(face, 32, 38 + trail, 0, 0),
                new At(32, 51 + chest, 0),
                tail,
                STANCE,
                hands(23, 47 + trail, 43, 47 + trail, 0));
    }

    // Hit-stop holds these frames, so the head stays upright and the face stays crisp.
    private static List<Pose> hurt() {
        return List.of(
                new Pose(
                        new Head(Face.WINCE, 27, 39, 0, 40),
                        new At(33, 51, -16),
                        -18,
                        new Feet(new At(29, 56, 0), new At(41, 53, -45)),
                        hands(19, 44, 44, 43, 0)),
                new Pose(
                        new Head(Face.WINCE, 29, 40, 0, 25),
                        new At(31, 52, -8),
                        -10,
                        new Feet(new At(26, 56, 0), new At(38, 55, -25)),
                        hands(21, 47, 43, 46, 15)),
                new Pose(new Head(Face.SORE, 31, 39, 0, 12), new At(32, 52, 0), 8, STANCE, hands(23, 48, 43, 48, 0)));
    }

    private static List<Pose> jump() {
        return List.of(
                new Pose(
                        new Head(Face.KEEN, 32, 36, 0, 25),
                        new At(32, 49, 0),
                        -40,
                        new Feet(new At(28, 55, 45), new At(37, 52, 20)),
                        hands(23, 47, 42, 46, 20)),
                new Pose(
                        new Head(Face.KEEN, 32, 37, 0, 0),
                        new At(32, 49, 0),
                        -10,
                        new Feet(new At(27, 53, 25), new At(38, 52, 0)),
                        hands(21, 42, 44, 43, 0)),
                new Pose(
                        new Head(Face.KEEN, 32, 37, 0, -14),
                        new At(32, 50, 0),
                        15,
                        new Feet(new At(28, 55, 20), new At(38, 56, -20)),
                        hands(20, 40, 45, 41, 0)));
    }

    private static List<Pose> dash() {
        return List.of(
                new Pose(
                        new Head(Face.KEEN, 37, 41, 0, 42),
                        new At(30, 50, 32),
                        -12,
                        new Feet(new At(21, 53, 70), new At(36, 56, 0)),
                        hands(25, 44, 40, 48, 45)),
                new Pose(
                        new Head(Face.KEEN, 37, 40, 0, 52),
                        new At(30, 49, 32),
                        -22,
                        new Feet(new At(23, 54, 45), new At(32, 55, 20)),
                        hands(24, 44, 40, 47, 45)));
    }

    private static List<Pose> cheer() {
        return List.of(
                new Pose(new Head(Face.BLINK, 32, 41, 0, 15), new At(32, 53, 0), -8, STANCE, hands(24, 49, 43, 49, 0)),
                new Pose(
                        new Head(Face.GLAD, 30, 36, -12, 5),
                        new At(32, 49, 0),
                        -15,
                        new Feet(new At(28, 55, 35), new At(36, 55, 35)),
                        hands(19, 41, 49, 38, -15)),
                new Pose(
                        new Head(Face.GLAD, 30, 36, 0, -8),
                        new At(32, 49, 0),
                        0,
                        new Feet(new At(27, 55, 20), new At(39, 52, -25)),
                        hands(19, 40, 52, 36, -45)),
                new Pose(new Head(Face.GLAD, 31, 38, 0, 0), new At(32, 51, 0), 10, STANCE, hands(23, 46, 46, 42, -10)));
    }

    private static List<Pose> die() {
        Feet sprawled = new Feet(new At(35, 56, -90), new At(44, 56, -90));
        Hands limp = new Hands(new At(22, 57, 0), new At(39, 52, 0), new At(55, 45, 135));
        return List.of(
                new Pose(
                        new Head(Face.WINCE, 28, 39, -22, 35),
                        new At(32, 51, -16),
                        -18,
                        new Feet(new At(28, 56, 0), new At(40, 53, -45)),
                        hands(19, 44, 44, 42, -10)),
                new Pose(
                        new Head(Face.SORE, 29, 39, 0, 20),
                        new At(30, 52, -5),
                        0,
                        new Feet(new At(24, 56, 0), new At(34, 56, 0)),
                        hands(21, 49, 41, 48, 15)),
                new Pose(
                        new Head(Face.OUT, 34, 41, 12, 30),
                        new At(31, 52, 12),
                        -8,
                        STANCE,
                        new Hands(new At(25, 50, 0), new At(40, 50, 0), new At(45, 46, 90))),
                new Pose(
                        new Head(Face.OUT, 31, 42, 0, 5),
                        new At(31, 55, 0),
                        8,
                        new Feet(new At(32, 56, -45), new At(41, 55, -45)),
                        new Hands(new At(21, 48, 0), new At(41, 48, 0), new At(55, 41, 135))),
                new Pose(new Head(Face.OUT, 30, 48, 0, 35), new At(30, 58, 0), 0, sprawled, limp),
                new Pose(new Head(Face.OUT, 30, 47, 0, 62), new At(30, 58, 0), -20, sprawled, limp));
    }

    private static Hands hands(int backX, int backY, int frontX, int frontY, int sword) {
        return new Hands(new At(backX, backY, 0), new At(frontX, frontY, 0), new At(frontX, frontY, sword));
    }

    private static PixelCanvas frame(Pose pose) {
        // Whatever would sink below the soles is cut off, and the cut is inked.
        PixelCanvas canvas = new PixelCanvas(SIZE, SOLE + 1);
        At hip = pose.hip();
        Head head = pose.head();
        Hands hands = pose.hands();
        int chestX = hip.x() + hip.turn() / 7;
        int chestY = hip.y() - 9;
        pin(canvas, FoxParts.TAIL, new At(hip.x() - 7, hip.y() - 1, pose.tail()));
        limb(canvas, hip.x() + 3, hip.y(), pose.feet().front(), FoxHead.FUR, 1);
        limb(canvas, hip.x() - 3, hip.y(), pose.feet().back(), FoxHead.FUR, 1);
        limb(canvas, chestX + 4, chestY, hands.front(), FoxParts.CLOTH, 1);
        pin(canvas, FoxParts.TUNIC, hip);
        At sword = hands.sword();
        FoxParts.sword(sword.turn()).inked().pin(canvas, sword.x(), sword.y());
        pin(canvas, FoxParts.BOOT, pose.feet().front());
        pin(canvas, FoxParts.BOOT, pose.feet().back());
        limb(canvas, chestX - 6, chestY, hands.back(), FoxParts.CLOTH, 2);
        pin(canvas, FoxHead.draw(head.face(), head.ears()), new At(head.x(), head.y(), head.turn()));
        pin(canvas, FoxParts.PAW, hands.front());
        pin(canvas, FoxParts.PAW, hands.back());
        canvas.rows(SOLE, SOLE + 1, (x, y) -> canvas.get(x, y) == PixelCanvas.NONE ? PixelCanvas.NONE : Cutout.INK);
        return canvas;
    }

    private static void pin(PixelCanvas canvas, Cutout part, At at) {
        part.turned(at.turn()).inked().pin(canvas, at.x(), at.y());
    }

    /** A sleeve or a leg in two steps of a ramp, from this one up. */
    private static void limb(PixelCanvas canvas, int x, int y, At end, Ramp ramp, int step) {
        Cutout limb = Cutout.blank(20);
        for (int lit = 0; lit < 2; lit++) {
            for (int dab = 0; dab <= 10; dab++) {
                double across = Noise.mix(-0.5, end.x() - x - 0.5, dab / 10.0);
                double down = Noise.mix(-0.5, end.y() - y - 0.5, dab / 10.0);
                limb.picture().box(across - 0.5, down - 0.5, 3 - lit, 3 - lit, ramp.step(step + lit));
            }
        }
        limb.inked().pin(canvas, x, y);
    }
}
