package juicebench.scenes.demo.noodlebonk.sim;

import java.util.Optional;
import juicebench.scenes.param.Vec;

/**
 * A creature's contact with something.
 *
 * @param push the way that it pushes the creature, of length 1
 * @param speed how fast the two were closing, in px/s
 */
record CreatureContact(With with, Optional<Toy> toy, Vec point, Vec push, double speed) {
    enum With {
        FLOOR,
        /** A toy, a wall or the lid. */
        BARRIER,
        CREATURE
    }

    /** Whether one could stand on it. */
    boolean supports() {
        return push.y() < -0.5;
    }
}
