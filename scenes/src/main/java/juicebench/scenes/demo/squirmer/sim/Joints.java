package juicebench.scenes.demo.squirmer.sim;

import java.util.stream.IntStream;
import juicebench.effects.chain.Chain;
import juicebench.scenes.param.Vec;

/** Reads a chain in the scene's terms. */
public final class Joints {
    private Joints() {}

    public static Vec at(Chain chain, int joint) {
        return new Vec(chain.x(joint), chain.y(joint));
    }

    /** The way that a joint faces: along the line through its neighbours, towards the head. */
    public static double degrees(Chain chain, int joint) {
        return at(chain, Math.max(0, joint - 1))
                .minus(at(chain, Math.min(chain.segments(), joint + 1)))
                .degrees();
    }

    /** The segments worth drawing, tail first: not those out of the frame, nor those coiled under the one before. */
    public static int[] visible(Chain chain, double margin) {
        return IntStream.iterate(chain.segments(), joint -> joint > 0, joint -> joint - 1)
                .filter(joint -> CavernBounds.inFrame(chain.x(joint), chain.y(joint), margin)
                        && Math.abs(chain.x(joint) - chain.x(joint - 1)) + Math.abs(chain.y(joint) - chain.y(joint - 1))
                                > 0.25)
                .toArray();
    }
}
