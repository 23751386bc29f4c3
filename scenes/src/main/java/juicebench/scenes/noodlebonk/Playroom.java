package juicebench.scenes.noodlebonk;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.gl.Texture;

/** Draws the room, the box, the toys and the shadows. */
final class Playroom {
    /** How many of the scene's pixels one pixel of the built-in scenery covers. */
    static final int PIXEL = 2;

    private static final int GLOVE_SIDE = 17;
    private static final int SHADE = 0xff4a2a78;
    private static final int CORD = 0xff7a5a96;
    private static final Vec AWAY_FROM_THE_LIGHT = new Vec(6, 6);

    private Playroom() {}

    static void draw(Painter painter, Troupe troupe, Passes creatures, Values values, Assets assets) {
        painter.sprite(assets.covering(ArtParams.BACKDROP, values, NoodlebonkScene.WIDTH, NoodlebonkScene.HEIGHT))
                .draw();
        drawWallShadow(painter, creatures);
        picture(painter, "box").draw();
        troupe.creatures.forEach(creature -> drawShadow(painter, creature, MotionParams.scale(values)));
        for (Toy toy : Toy.values()) {
            Vec jolt = values.get(Steps.BONKS) ? troupe.jolts.offset(toy) : Vec.ZERO;
            Vec at = snapped(new Vec(toy.x, toy.y).plus(jolt));
            if (toy.form == Toy.Form.ROUND) {
                new Pen(painter, PIXEL).fill(new Box(at.x(), Arena.INSIDE.y(), PIXEL, at.y()), CORD);
            }
            picture(painter, toy.picture).centred().at(at.x(), at.y()).draw();
        }
    }

    static void drawGlove(Painter painter, Hand hand) {
        hand.shownAt()
                .map(Playroom::snapped)
                .ifPresent(at -> picture(painter, "glove")
                        .region(new Box(hand.isClosed() ? 0 : GLOVE_SIDE, 0, GLOVE_SIDE, GLOVE_SIDE))
                        .pivot(8, 13)
                        .at(at.x(), at.y())
                        .draw());
    }

    /** Darkened while it is small, which is a quarter of the work. */
    private static void drawWallShadow(Painter painter, Passes creatures) {
        Texture shapes = creatures.outlined();
        Texture shadow = painter.sheet(
                "shadow",
                shapes.width(),
                shapes.height(),
                () -> painter.sprite(shapes).wash(SHADE).tint(0x30ffffff).draw());
        painter.clip(
                Arena.INSIDE,
                () -> painter.sprite(shadow)
                        .scale(creatures.pixel())
                        .at(AWAY_FROM_THE_LIGHT.x(), AWAY_FROM_THE_LIGHT.y())
                        .draw());
    }

    /** On the floor, where it shrinks as the creature rises. */
    private static void drawShadow(Painter painter, Creature creature, double scale) {
        double nearness = 1 - 0.7 * (Arena.FLOOR - creature.centre().y()) / Arena.INSIDE.height();
        double reach = 44 * scale * nearness;
        Pen pen = new Pen(painter, PIXEL);
        for (int row = -2; row < 2; row++) {
            double half = reach * (row == -2 || row == 1 ? 0.7 : 1);
            Vec left = snapped(new Vec(creature.centre().x() + 4 - half, Arena.FLOOR + PIXEL * (row + 1)));
            pen.fill(new Box(left.x(), left.y(), PIXEL * Math.rint(half), PIXEL), SHADE & 0x38ffffff);
        }
    }

    private static Sprite picture(Painter painter, String name) {
        return painter.sprite(Assets.builtIn(ArtParams.art(name))).scale(PIXEL);
    }

    private static Vec snapped(Vec point) {
        return point.times(1.0 / PIXEL).rounded().times(PIXEL);
    }
}
