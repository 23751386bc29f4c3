package juicebench.art.fighter;

import java.util.List;
import juicebench.art.fighter.TrollHead.Mood;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The strip of a mossy troll who faces left and swings a club. */
public final class Troll {
    private static final int WIDTH = 144;
    private static final int HEIGHT = 112;
    private static final int SOLE = 103;
    private static final Ramp SKIN = TrollParts.SKIN;

    private record Point(int x, int y) {}

    private record Arm(int elbowX, int elbowY, int handX, int handY) {}

    /** The club's angle is in degrees, clockwise from upright. */
    private record Pose(Mood mood, Point head, Point chest, Arm clubArm, int club, Arm freeArm) {}

    private static final List<Pose> POSES = List.of(
            breath(0, 0),
            breath(1, 0),
            breath(2, 1),
            breath(1, 2),
            new Pose(
                    Mood.GRUMPY,
                    new Point(87, 43),
                    new Point(104, 51),
                    new Arm(64, 52, 60, 34),
                    52,
                    new Arm(127, 66, 122, 82)),
            new Pose(
                    Mood.ROARING,
                    new Point(92, 42),
                    new Point(107, 52),
                    new Arm(70, 38, 78, 19),
                    85,
                    new Arm(130, 64, 124, 78)),
            new Pose(
                    Mood.ROARING,
                    new Point(72, 46),
                    new Point(92, 55),
                    new Arm(72, 74, 59, 77),
                    -75,
                    new Arm(120, 58, 128, 68)),
            new Pose(
                    Mood.SPENT,
                    new Point(76, 49),
                    new Point(97, 55),
                    new Arm(72, 74, 62, 80),
                    -110,
                    new Arm(122, 68, 123, 84)));

    private Troll() {}

    public static PixelCanvas strip() {
        PixelCanvas strip = new PixelCanvas(POSES.size() * WIDTH, HEIGHT);
        for (int index = 0; index < POSES.size(); index++) {
            PixelCanvas figure = figure(POSES.get(index));
            PixelCanvas frame = new PixelCanvas(WIDTH, HEIGHT);
            frame.oval(96, SOLE, 39, 4.6, Trinkets.SHADE);
            if (POSES.get(index).club() < -45) {
                frame.oval(46, SOLE, 22, 2.6, Trinkets.SHADE);
            }
            frame.rows(0, HEIGHT, (x, y) -> Cutout.borders(figure, x, y) ? Cutout.INK : figure.get(x, y));
            strip.draw(frame, index * WIDTH, 0);
        }
        return strip;
    }

    // The head and hands trail the chest by a frame.
    private static Pose breath(int chest, int trail) {
        return new Pose(
                Mood.GRUMPY,
                new Point(81, 42 + trail),
                new Point(101, 50 + chest),
                new Arm(69, 72 + chest, 56, 74 + trail),
                -18,
                new Arm(124, 68 + chest, 120, 85 + trail));
    }

    private static PixelCanvas figure(Pose pose) {
        // It ends a row short, which flattens the feet and leaves room for their outline.
        PixelCanvas canvas = new PixelCanvas(WIDTH, SOLE);
        Point chest = pose.chest();
        Arm clubArm = pose.clubArm();
        int hip = (chest.x() + 190) / 3;
        arm(canvas, chest.x() - 18, chest.y() + 4, clubArm, -0.05);
        // He steps into the blow.
        leg(canvas, hip - 10, pose.club() < -45 ? 75 : 82, -0.12);
        leg(canvas, hip + 10, 111, 0);
        new Clay(SKIN, -0.04)
                .ball(chest.x(), chest.y(), 25, 23)
                .ball(hip - 2, 72, 24, 17)
                .lay(canvas);
        TrollParts.NAVEL.pin(canvas, hip - 11, 75);
        Clay.lay(canvas, TrollParts.LOINCLOTH, hip + 1, 80, Cutout.INK);
        TrollParts.NECKLACE.pin(
                canvas, (pose.head().x() + chest.x()) / 2 - 16, pose.head().y() + 15);
        freeArm(canvas, chest, pose.freeArm());
        Clay.lay(canvas, TrollParts.mantle(), chest.x(), chest.y() - 23, TrollParts.MOSS.step(0));
        TrollParts.club(canvas, clubArm.handX(), clubArm.handY(), pose.club());
        Cutout fist = TrollParts.FIST.turned(Math.rint(pose.club() / 90.0) * 90);
        Clay.lay(canvas, fist, clubArm.handX(), clubArm.handY(), SKIN.step(0));
        Clay.lay(
                canvas,
                TrollHead.draw(pose.mood()),
                pose.head().x(),
                pose.head().y(),
                Cutout.INK);
        return canvas;
    }

    private static void freeArm(PixelCanvas canvas, Point chest, Arm arm) {
        // The arm is put together apart, so that one crease runs round it and its hand.
        Cutout limb = new Cutout(new PixelCanvas(WIDTH, SOLE));
        arm(limb.picture(), chest.x() + 13, chest.y() + 1, arm, 0.08);
        TrollParts.HAND.pin(limb.picture(), arm.handX(), arm.handY() + 1);
        Clay.lay(canvas, limb, 0, 0, SKIN.step(0));
        TrollParts.WARTS.pin(canvas, (chest.x() + 13 + arm.elbowX()) / 2 - 4, (chest.y() + arm.elbowY()) / 2 - 3);
    }

    private static void arm(PixelCanvas canvas, int x, int y, Arm arm, double light) {
        new Clay(SKIN, light)
                .rod(x, y, 10.5, arm.elbowX(), arm.elbowY(), 6.5)
                .rod(arm.elbowX(), arm.elbowY(), 7.8, arm.handX(), arm.handY(), 5.5)
                .lay(canvas);
    }

    private static void leg(PixelCanvas canvas, int hipX, int footX, double light) {
        new Clay(SKIN, light)
                .rod(hipX, 84, 9.5, footX, 97, 6.5)
                .ball(footX - 3, 101, 11.5, 5.5)
                .lay(canvas);
        TrollParts.TOENAILS.pin(canvas, footX - 14, SOLE - 2);
    }
}
