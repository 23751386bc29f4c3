package juicebench.scenes.squirmer;

import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Sprite;

/** Draws the fight's actors. */
final class FightView {

    private FightView() {}

    static void draw(Costume costume, Fight fight, int tick) {
        fight.boss.eggs.forEach(egg -> drawEgg(costume, egg));
        fight.boss.jaws.forEach(jaw -> drawStalk(costume, jaw));
        if (fight.hasWorm()) {
            WormView.draw(costume, fight.worm, joint -> wash(fight, joint, tick));
        }
        fight.boss.jaws.forEach(jaw -> drawJaw(costume, jaw, tick));
        fight.boss.minis.forEach(mini -> drawMini(costume, mini));
        fight.boss.lasers.forEach(laser -> drawLaser(costume, laser, tick));
        if (fight.outcome() == Fight.Outcome.OPEN) {
            markTail(costume, fight, tick);
        }
        Sprite shot = costume.part("bolt");
        fight.bolts.forEach(
                bolt -> new Stance(bolt.at(), bolt.degrees(), 1).put(shot).draw());
        if (fight.outcome() != Fight.Outcome.LOST) {
            drawShip(costume, fight.ship, tick);
        }
    }

    /** The tail throbs, and flashes when it is hit. The head reddens before a charge. */
    private static int wash(Fight fight, int joint, int tick) {
        if (fight.outcome() == Fight.Outcome.WON) {
            return Wash.of(Wash.WHITE, (double) fight.ticksSinceEnd() / Fight.THROES);
        }
        if (joint == fight.segments() && fight.tailFlashes()) {
            return Wash.of(Wash.WHITE, joint == 0 ? 0.5 : 0.85);
        }
        if (joint == 0 && fight.boss.gait() == Urge.Gait.REAR) {
            return Wash.of(Wash.DANGER, 0.3 + 0.2 * StrictMath.sin(tick * 0.3));
        }
        return joint == fight.segments() && joint > 0
                ? Wash.of(Wash.FIRE, 0.42 + 0.14 * StrictMath.sin(tick * 0.2))
                : 0;
    }

    private static void markTail(Costume costume, Fight fight, int tick) {
        double reach = Worm.radius(fight.segments(), costume.values()) + 8 + 1.5 * StrictMath.sin(tick * 0.2);
        Vec tail = fight.worm.tail().rounded();
        Sprite bracket = costume.part("bracket").pivot(Math.rint(reach), Math.rint(reach));
        for (int corner = 0; corner < 4; corner++) {
            new Stance(tail, 90 * corner, 1).put(bracket).draw();
        }
    }

    /** It throbs ever faster as it ripens. */
    private static void drawEgg(Costume costume, Egg egg) {
        double ripeness = egg.ripeness();
        double throb = ripeness * StrictMath.sin(34 * ripeness * ripeness);
        costume.part("egg")
                .at(Math.rint(egg.at().x()), Math.rint(egg.at().y()))
                .scale(1 + 0.2 * throb, 1 - 0.14 * throb)
                .wash(Wash.of(Wash.WHITE, 0.55 * throb))
                .draw();
    }

    private static void drawMini(Costume costume, Mini mini) {
        if (costume.isBare()) {
            ChainView.drawBare(costume.painter(), mini.chain, Pen.GOLD, 1);
            return;
        }
        WormView.drawFeeler(costume, mini.chain, Wash.ACID, 0.8, 0.35);
        new Stance(mini.at(), mini.swimmer.heading(), 1)
                .put(costume.part("mini-head"))
                .draw();
    }

    private static void drawStalk(Costume costume, Jaw jaw) {
        if (costume.isBare()) {
            ChainView.drawBare(costume.painter(), jaw.stalk, Pen.GOLD, 1);
            return;
        }
        Sprite vertebra = costume.part("vertebra");
        double scale = jaw.stance(costume.values()).scale();
        for (int joint = jaw.stalk.segments(); joint > 0; joint--) {
            new Stance(Joints.at(jaw.stalk, joint), Joints.degrees(jaw.stalk, joint), scale)
                    .put(vertebra)
                    .draw();
        }
    }

    private static void drawJaw(Costume costume, Jaw jaw, int tick) {
        Stance stance = jaw.stance(costume.values());
        int wash = jaw.move() == Jaw.Move.GAPE ? Wash.of(Wash.DANGER, 0.4 + 0.2 * StrictMath.sin(tick * 0.3)) : 0;
        new Stance(stance.place(new Vec(-7, 0), 1), stance.degrees(), stance.scale())
                .put(costume.part("knuckle"))
                .wash(wash)
                .draw();
        for (int side = -1; side <= 1; side += 2) {
            Vec hinge = stance.place(new Vec(-6, -5), side);
            costume.part("jaw")
                    .pivot(6, 10)
                    .at(hinge.x(), hinge.y())
                    .scale(stance.scale(), side * stance.scale())
                    .turn(stance.degrees() - side * (2 + 50 * jaw.gape()))
                    .wash(wash)
                    .draw();
        }
    }

    private static void drawLaser(Costume costume, Laser laser, int tick) {
        Painter painter = costume.painter();
        Vec from = laser.origin();
        Vec to = laser.end();
        if (!laser.isBurning()) {
            new Pen(painter, laser.isLocked() ? 2 : 1)
                    .line(from, to, Wash.of(Wash.DANGER, laser.isLocked() ? 0.85 : 0.45));
            return;
        }
        double girth = 2 * Laser.HALF_WIDTH * Math.min(1, 4 * (1 - laser.spent())) + tick / 2 % 2;
        new Pen(painter, (int) (2 * girth)).line(from, to, Wash.of(Wash.DANGER, 0.25));
        new Pen(painter, (int) (girth + 1)).line(from, to, Wash.DANGER);
        new Pen(painter, (int) (0.65 * girth)).line(from, to, 0xffffb0b8);
        new Pen(painter, (int) (0.35 * girth)).line(from, to, Wash.WHITE);
        new Stance(from, 0, 0.22 * girth)
                .put(costume.part("bead"))
                .wash(0xffffe6e6)
                .draw();
    }

    private static void drawShip(Costume costume, Ship ship, int tick) {
        Stance stance = new Stance(ship.at().rounded(), ship.facing(), 1);
        int shimmer = Wash.of(Wash.WHITE, ship.shielded() / 6 % 2 == 0 ? 1 : 0.35);
        new Stance(stance.at(), 0, 0.5).put(costume.part("halo")).tint(Wash.ICE).draw();
        stance.put(costume.part("flame"))
                .pivot(15 - tick / 3 % 2 * 2 + Math.min(2, ship.velocity().length() / 60), 2)
                .tint(shimmer)
                .draw();
        stance.put(costume.part("ship")).tint(shimmer).draw();
    }
}
