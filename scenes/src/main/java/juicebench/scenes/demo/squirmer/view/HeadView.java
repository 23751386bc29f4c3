package juicebench.scenes.demo.squirmer.view;

import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.sim.Head;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.item.CanvasItem;

/** Draws the head from its parts: antennae, pincers, skull, throat, two rings of teeth, and the lip. */
final class HeadView {
    private static final int ANTENNA_JOINTS = 14;
    private static final int ANTENNA_PALE = 0xffe8dcbc;
    private static final Vec PINCER_HINGE = new Vec(7, -18);
    private static final double LIP_RADIUS = 18;

    private HeadView() {}

    /** {@code resting} is its stance before it swells. */
    static void draw(WormSprites sprites, Head head, double topAlpha, Placement resting, int wash) {
        Placement skull = resting.scaled(head.swell(sprites.values()));
        boolean stockFace = WormArtParams.hasStockFace(sprites.values());
        if (stockFace) {
            drawBehind(sprites, head, skull, wash);
        }
        HeadFacing facing = sprites.art().facing();
        // The stock face is seen from above, so the picture under it has no top to keep up.
        Vec mirroring = facing.mirroring(head.isLeftwards() && !stockFace);
        sprites.canvas()
                .group()
                .at(skull.at().x(), skull.at().y())
                .turn(facing.degrees(skull.degrees()))
                .scale(mirroring.x(), mirroring.y())
                .holding(() -> sprites.draw(
                        sprites.head(), new Placement(Vec.ZERO, 0, skull.scale()), Vec.ZERO, topAlpha, wash));
        if (stockFace) {
            drawInFront(sprites, head, skull, wash);
        }
    }

    /** The antennae and the pincers. */
    private static void drawBehind(WormSprites sprites, Head head, Placement skull, int wash) {
        Values values = sprites.values();
        Placement mouth = mouthOn(skull, values);
        for (int side = -1; side <= 1; side += 2) {
            for (int antenna = 0; antenna < values.get(LookParams.ANTENNAE); antenna++) {
                drawAntenna(sprites, head, skull, antenna, side);
            }
            Vec hinge = mouth.place(PINCER_HINGE, side);
            sprites.part("pincer")
                    .pivot(6, 17)
                    .at(hinge.x(), hinge.y())
                    .scale(mouth.scale(), side * mouth.scale())
                    .turn(mouth.degrees() + side * (14 - 40 * head.gape()))
                    .wash(wash)
                    .draw();
        }
    }

    private static Placement mouthOn(Placement skull, Values values) {
        return new Placement(
                skull.place(values.get(WormArtParams.MOUTH), 1),
                skull.degrees(),
                skull.scale() * values.get(LookParams.MOUTH_SIZE));
    }

    /** The mouth. */
    private static void drawInFront(WormSprites sprites, Head head, Placement skull, int wash) {
        Placement mouth = mouthOn(skull, sprites.values());
        Placement turned = new Placement(mouth.at(), mouth.degrees() + head.spin(), mouth.scale());
        Placement inner = new Placement(mouth.at(), mouth.degrees() - head.spin(), mouth.scale());
        WormSprites.place(inner, sprites.part("throat")).draw();
        drawTeeth(sprites, inner, 11 + head.gape(), 0.6 - 0.16 * head.gape(), 0xffb87c90, head.gape());
        drawTeeth(sprites, turned, LIP_RADIUS, 1.2 - 0.45 * head.gape(), Tints.WHITE, head.gape());
        WormSprites.place(turned, sprites.part("lip")).wash(wash).draw();
    }

    /** They point at the middle when clenched, and fold aside like an iris as they open. */
    private static void drawTeeth(
            WormSprites sprites, Placement ring, double radius, double length, int tint, double gape) {
        int count = sprites.values().get(LookParams.TEETH);
        CanvasItem tooth = sprites.part("tooth").pivot(0, 3.5).tint(tint);
        for (int i = 0; i < count; i++) {
            double bearing = 360.0 * i / count;
            Vec root = ring.place(Vec.heading(bearing).times(radius), 1);
            tooth.at(root.x(), root.y())
                    .turn(ring.degrees() + bearing + 182 + 14 * gape)
                    .scale(length * ring.scale(), Math.min(0.9, length + 0.05) * ring.scale())
                    .draw();
        }
    }

    private static void drawAntenna(WormSprites sprites, Head head, Placement skull, int antenna, int side) {
        Values values = sprites.values();
        double stride = values.get(LookParams.ANTENNA_LENGTH) * (1 - 0.14 * antenna) * skull.scale() / ANTENNA_JOINTS;
        Vec[] points = new Vec[ANTENNA_JOINTS + 1];
        points[0] = skull.place(values.get(WormArtParams.ANTENNA_ROOT).minus(new Vec(5.0 * antenna, 0)), side);
        for (int joint = 1; joint <= ANTENNA_JOINTS; joint++) {
            double along = (double) joint / ANTENNA_JOINTS;
            double splay = side * (-72 - 28 * antenna + 40 * along);
            double bend = head.antennaBend(2 * antenna + (side + 1) / 2, along);
            points[joint] = points[joint - 1].plus(
                    Vec.heading(skull.degrees() + splay + bend).times(stride));
        }
        for (boolean ink : new boolean[] {true, false}) {
            for (int joint = 1; joint <= ANTENNA_JOINTS; joint++) {
                int width = (int) Math.max(1, Math.round(skull.scale() * (joint < ANTENNA_JOINTS / 2 ? 2 : 1)));
                new Pen(sprites.canvas(), ink ? width + 2 : width)
                        .line(points[joint - 1], points[joint], ink ? Tints.INK : ANTENNA_PALE);
            }
        }
    }
}
