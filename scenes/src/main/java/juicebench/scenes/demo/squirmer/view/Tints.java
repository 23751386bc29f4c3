package juicebench.scenes.demo.squirmer.view;

import java.util.function.IntUnaryOperator;
import juicebench.scenes.param.Range;

/** Colours with a strength, as 0xAARRGGBB: for a sprite's wash, or its tint. */
public final class Tints {
    /** No segment is washed. */
    public static final IntUnaryOperator NONE = joint -> 0;

    static final int WHITE = 0xffffffff;
    static final int DANGER = 0xffff3b5c;
    static final int ACID = 0xffb4f03c;
    static final int FIRE = 0xffffb030;
    static final int ICE = 0xff7df3ff;
    static final int INK = 0xff100a24;

    private Tints() {}

    /** {@code strength} is kept within 0 to 1. */
    static int of(int colour, double strength) {
        int alpha = (int) Math.round(255 * Range.UNIT.clamp(strength));
        return alpha == 0 ? 0 : (alpha << 24) | (colour & 0xffffff);
    }
}
