package juicebench.scenes.demo.squirmer.view;

import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.sim.Egg;
import juicebench.scenes.demo.squirmer.sim.Fight;
import juicebench.scenes.demo.squirmer.sim.Jaw;
import juicebench.scenes.demo.squirmer.sim.Joints;
import juicebench.scenes.demo.squirmer.sim.Laser;
import juicebench.scenes.demo.squirmer.sim.MiniWorm;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.demo.squirmer.sim.Ship;
import juicebench.scenes.demo.squirmer.sim.SwimOrder;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.item.CanvasItem;

/** Draws the fight's actors. */
public final class FightView {

    private FightView() {}

    public static void draw(WormSprites sprites, Fight fight, int tick) {
        fight.boss.eggs.forEach(egg -> drawEgg(sprites, egg));
        fight.boss.jaws.forEach(jaw -> drawStalk(sprites, jaw));
        if (fight.hasWorm()) {
            WormView.draw(sprites, fight.worm, joint -> wash(fight, joint, tick));
        }
        fight.boss.jaws.forEach(jaw -> drawJaw(sprites, jaw, tick));
        fight.boss.minis.forEach(mini -> drawMini(sprites, mini));
        fight.boss.lasers.forEach(laser -> drawLaser(sprites, laser, tick));
        if (fight.outcome() == Fight.Outcome.OPEN) {
            markTail(sprites, fight, tick);
        }
        CanvasItem shot = sprites.part("bolt");
        fight.bolts.forEach(bolt -> WormSprites.place(new Placement(bolt.at(), bolt.degrees(), 1), shot)
                .draw());
        if (fight.outcome() != Fight.Outcome.LOST) {
            drawShip(sprites, fight.ship, tick);
        }
    }

    /** The tail throbs, and flashes when it is hit. The head reddens before a charge. */
    private static int wash(Fight fight, int joint, int tick) {
        if (fight.outcome() == Fight.Outcome.WON) {
            return Tints.of(Tints.WHITE, (double) fight.ticksSinceEnd() / Fight.THROES);
        }
        if (joint == fight.segments() && fight.tailFlashes()) {
            return Tints.of(Tints.WHITE, joint == 0 ? 0.5 : 0.85);
        }
        if (joint == 0 && fight.boss.gait() == SwimOrder.Gait.REAR) {
            return Tints.of(Tints.DANGER, 0.3 + 0.2 * StrictMath.sin(tick * 0.3));
        }
        return joint == fight.segments() && joint > 0
                ? Tints.of(Tints.FIRE, 0.42 + 0.14 * StrictMath.sin(tick * 0.2))
                : 0;
    }

    private static void markTail(WormSprites sprites, Fight fight, int tick) {
        double reach = Worm.radius(fight.segments(), sprites.values()) + 8 + 1.5 * StrictMath.sin(tick * 0.2);
        Vec tail = fight.worm.tail().rounded();
        CanvasItem bracket = sprites.part("bracket").pivot(Math.rint(reach), Math.rint(reach));
        for (int corner = 0; corner < 4; corner++) {
            WormSprites.place(new Placement(tail, 90 * corner, 1), bracket).draw();
        }
    }

    /** It throbs ever faster as it ripens. */
    private static void drawEgg(WormSprites sprites, Egg egg) {
        double ripeness = egg.ripeness();
        double throb = ripeness * StrictMath.sin(34 * ripeness * ripeness);
        sprites.part("egg")
                .at(Math.rint(egg.at().x()), Math.rint(egg.at().y()))
                .scale(1 + 0.2 * throb, 1 - 0.14 * throb)
                .wash(Tints.of(Tints.WHITE, 0.55 * throb))
                .draw();
    }

    private static void drawMini(WormSprites sprites, MiniWorm mini) {
        if (sprites.isBare()) {
            ChainView.drawBare(sprites.canvas(), mini.chain, Pen.GOLD, 1);
            return;
        }
        WormView.drawFeeler(sprites, mini.chain, Tints.ACID, 0.8, 0.35);
        WormSprites.place(new Placement(mini.at(), mini.swimmer.heading(), 1), sprites.part("mini-head"))
                .draw();
    }

    private static void drawStalk(WormSprites sprites, Jaw jaw) {
        if (sprites.isBare()) {
            ChainView.drawBare(sprites.canvas(), jaw.stalk, Pen.GOLD, 1);
            return;
        }
        CanvasItem vertebra = sprites.part("vertebra");
        double scale = jaw.placement(sprites.values()).scale();
        for (int joint = jaw.stalk.segments(); joint > 0; joint--) {
            WormSprites.place(
                            new Placement(Joints.at(jaw.stalk, joint), Joints.degrees(jaw.stalk, joint), scale),
                            vertebra)
                    .draw();
        }
    }

    private static void drawJaw(WormSprites sprites, Jaw jaw, int tick) {
        Placement placement = jaw.placement(sprites.values());
        int wash = jaw.move() == Jaw.Move.GAPE ? Tints.of(Tints.DANGER, 0.4 + 0.2 * StrictMath.sin(tick * 0.3)) : 0;
        WormSprites.place(
                        new Placement(placement.place(new Vec(-7, 0), 1), placement.degrees(), placement.scale()),
                        sprites.part("knuckle"))
                .wash(wash)
                .draw();
        for (int side = -1; side <= 1; side += 2) {
            Vec hinge = placement.place(new Vec(-6, -5), side);
            sprites.part("jaw")
                    .pivot(6, 10)
                    .at(hinge.x(), hinge.y())
                    .scale(placement.scale(), side * placement.scale())
                    .turn(placement.degrees() - side * (2 + 50 * jaw.gape()))
                    .wash(wash)
                    .draw();
        }
    }

    private static void drawLaser(WormSprites sprites, Laser laser, int tick) {
        Canvas canvas = sprites.canvas();
        Vec from = laser.origin();
        Vec to = laser.end();
        if (!laser.isBurning()) {
            new Pen(canvas, laser.isLocked() ? 2 : 1)
                    .line(from, to, Tints.of(Tints.DANGER, laser.isLocked() ? 0.85 : 0.45));
            return;
        }
        double girth = 2 * Laser.HALF_WIDTH * Math.min(1, 4 * (1 - laser.spent())) + tick / 2 % 2;
        new Pen(canvas, (int) (2 * girth)).line(from, to, Tints.of(Tints.DANGER, 0.25));
        new Pen(canvas, (int) (girth + 1)).line(from, to, Tints.DANGER);
        new Pen(canvas, (int) (0.65 * girth)).line(from, to, 0xffffb0b8);
        new Pen(canvas, (int) (0.35 * girth)).line(from, to, Tints.WHITE);
        WormSprites.place(new Placement(from, 0, 0.22 * girth), sprites.part("bead"))
                .wash(0xffffe6e6)
                .draw();
    }

    private static void drawShip(WormSprites sprites, Ship ship, int tick) {
        Placement placement = new Placement(ship.at().rounded(), ship.facing(), 1);
        int shimmer = Tints.of(Tints.WHITE, ship.shielded() / 6 % 2 == 0 ? 1 : 0.35);
        WormSprites.place(new Placement(placement.at(), 0, 0.5), sprites.part("halo"))
                .tint(Tints.ICE)
                .draw();
        WormSprites.place(placement, sprites.part("flame"))
                .pivot(15 - tick / 3 % 2 * 2 + Math.min(2, ship.velocity().length() / 60), 2)
                .tint(shimmer)
                .draw();
        WormSprites.place(placement, sprites.part("ship")).tint(shimmer).draw();
    }
}
