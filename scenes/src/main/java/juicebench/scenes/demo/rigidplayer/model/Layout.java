package juicebench.scenes.demo.rigidplayer.model;

import juicebench.effects.player.Vector3;
import juicebench.shaders.gl.Box;

/** Where things are, for the models and the physics alike. The ground is at y = 0. */
public final class Layout {
    /** The islands seen from above: a box's y is the world's z. */
    public static final Box WEST = new Box(-12, -6, 15, 11);

    public static final Box EAST = new Box(10, -6, 7.5, 11);

    public static final Vector3 HINGE = new Vector3(-4.6, 0.9, 1.2);
    public static final double PLANK_LENGTH = 6;

    public static final Vector3 ELEVATOR = new Vector3(-2.7, 0, -3.1);
    public static final double ELEVATOR_BOTTOM = 0.3;
    public static final double ROOF = 3.2;

    /** The middle of the hanging platform's deck, at rest. */
    public static final Vector3 PLATFORM = new Vector3(6.5, 0, -2.4);

    public static final double SLING_HEIGHT = 2.7;
    public static final int ROPE_LINKS = 4;
    public static final double ROPE_LINK = 1.1;
    public static final Vector3 ROPE_TOP = PLATFORM.withY(SLING_HEIGHT + ROPE_LINKS * ROPE_LINK);

    /** The middle of the ferry's deck, halfway across. */
    public static final Vector3 FERRY = new Vector3(6.5, 0, 2.7);

    public static final double FERRY_WIDTH = 2.6;
    /** How far it goes to each side. */
    public static final double FERRY_REACH = 2.15;

    public static final double CRATE = 0.9;
    /** The thickness of the plank and of each deck. */
    public static final double DECK = 0.2;

    static final Vector3 TOWER = new Vector3(1.3, 0, -4.6);
    static final Vector3 SIGN = new Vector3(-7.6, 4.1, -4.9);
    static final double SIGN_WIDTH = 3.8;

    private Layout() {}
}
