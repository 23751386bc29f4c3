package juicebench.scenes.demo.noodlebonk.sim;

import juicebench.scenes.param.Vec;

/** The barriers that stand in the box. A toy's picture is centred on its shape. */
public enum Toy {
    BLOCKS("blocks", new Vec(30, 196), new Vec(40, 80), Form.BOX, 0.3),
    DRUM("drum", new Vec(240, 220), new Vec(56, 32), Form.BOX, 0.8),
    SLIDE("slide", new Vec(430, 208), new Vec(80, 56), Form.WEDGE, 0.3),
    BALL("ball", new Vec(120, 66), new Vec(40, 40), Form.ROUND, 0.9),
    STAR("star-ball", new Vec(360, 58), new Vec(40, 40), Form.ROUND, 0.9);

    public enum Form {
        BOX,
        /** Rises to the right. */
        WEDGE,
        /** Hangs from the lid. */
        ROUND
    }

    public final String picture;
    public final double x;
    public final double y;
    final double width;
    final double height;
    public final Form form;
    final double bounce;

    Toy(String picture, Vec centre, Vec size, Form form, double bounce) {
        this.picture = picture;
        x = centre.x();
        y = centre.y();
        width = size.x();
        height = size.y();
        this.form = form;
        this.bounce = bounce;
    }
}
