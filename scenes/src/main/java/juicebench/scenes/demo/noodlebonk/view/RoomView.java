package juicebench.scenes.demo.noodlebonk.view;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.CreatureGroup;
import juicebench.scenes.demo.noodlebonk.sim.PointerGrip;
import juicebench.scenes.demo.noodlebonk.sim.Toy;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** Draws the room, the box, the toys and the shadows. */
public final class RoomView {
    /** How many of the scene's pixels one pixel of the built-in scenery covers. */
    public static final int PIXEL = 2;

    private static final int GLOVE_SIDE = 17;
    private static final int SHADE = 0xff4a2a78;
    private static final int CORD = 0xff7a5a96;
    private static final Vec AWAY_FROM_THE_LIGHT = new Vec(6, 6);

    private RoomView() {}

    /** Our own room is drawn as coarsely as the creatures are, so that the scene has one size of pixel. */
    public static void draw(Canvas canvas, CreatureGroup group, ShaderPasses creatures, Values values, Assets assets) {
        double pixel =
                values.get(CreatureArtParams.BACKDROP) instanceof Art.Own ? PIXEL : Math.max(PIXEL, creatures.pixel());
        Runnable room = () -> {
            canvas.item(assets.covering(CreatureArtParams.BACKDROP, values, ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT))
                    .draw();
            drawWallShadow(canvas, creatures);
            picture(canvas, "box").draw();
            group.creatures.forEach(creature -> drawShadow(canvas, creature, MotionParams.scale(values)));
        };
        if (pixel == PIXEL) {
            room.run();
        } else {
            Texture fine = canvas.offscreen(ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT, room);
            Texture coarse = canvas.offscreen(
                    creatures.outlined().width(),
                    creatures.outlined().height(),
                    () -> canvas.item(fine).scale(1 / pixel).draw());
            canvas.item(coarse).scale(pixel).draw();
        }
        for (Toy toy : Toy.values()) {
            Vec shudder = values.get(CreatureSteps.BONKS) ? group.toyShakes.offset(toy) : Vec.ZERO;
            Vec at = snapped(new Vec(toy.x, toy.y).plus(shudder), pixel);
            if (toy.form == Toy.Form.ROUND) {
                Vec top = snapped(new Vec(at.x(), ToyBox.INSIDE.y()), pixel);
                new Pen(canvas, PIXEL).fill(new Box(top.x(), top.y(), pixel, at.y()), CORD);
            }
            Bitmap fine = Assets.builtIn(NoodlebonkArt.named(toy.picture));
            Bitmap picture = pixel == PIXEL ? fine : assets.getNow(toy.picture, new CoarseToy(fine, PIXEL / pixel));
            canvas.item(picture)
                    .pivot(picture.width() >> 1, picture.height() >> 1)
                    .scale(pixel)
                    .at(at.x(), at.y())
                    .draw();
        }
    }

    public static void drawGlove(Canvas canvas, PointerGrip grip) {
        grip.shownAt()
                .map(point -> snapped(point, PIXEL))
                .ifPresent(at -> picture(canvas, "glove")
                        .region(new Box(grip.isClosed() ? 0 : GLOVE_SIDE, 0, GLOVE_SIDE, GLOVE_SIDE))
                        .pivot(8, 13)
                        .at(at.x(), at.y())
                        .draw());
    }

    /** Darkened while it is small, which is a quarter of the work. */
    private static void drawWallShadow(Canvas canvas, ShaderPasses creatures) {
        Texture shapes = creatures.outlined();
        Texture shadow = canvas.offscreen(
                shapes.width(),
                shapes.height(),
                () -> canvas.item(shapes).wash(SHADE).tint(0x30ffffff).draw());
        canvas.clip(
                ToyBox.INSIDE,
                () -> canvas.item(shadow)
                        .scale(creatures.pixel())
                        .at(AWAY_FROM_THE_LIGHT.x(), AWAY_FROM_THE_LIGHT.y())
                        .draw());
    }

    /** On the floor, where it shrinks as the creature rises. */
    private static void drawShadow(Canvas canvas, Creature creature, double scale) {
        double nearness = 1 - 0.7 * (ToyBox.FLOOR - creature.centre().y()) / ToyBox.INSIDE.height();
        double reach = 44 * scale * nearness;
        Pen pen = new Pen(canvas, PIXEL);
        for (int row = -2; row < 2; row++) {
            double half = reach * (row == -2 || row == 1 ? 0.7 : 1);
            Vec left = snapped(new Vec(creature.centre().x() + 4 - half, ToyBox.FLOOR + PIXEL * (row + 1)), PIXEL);
            pen.fill(new Box(left.x(), left.y(), PIXEL * Math.rint(half), PIXEL), SHADE & 0x38ffffff);
        }
    }

    private static CanvasItem picture(Canvas canvas, String name) {
        return canvas.item(Assets.builtIn(NoodlebonkArt.named(name))).scale(PIXEL);
    }

    private static Vec snapped(Vec point, double pixel) {
        return point.times(1 / pixel).rounded().times(pixel);
    }
}
