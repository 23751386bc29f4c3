package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import java.util.function.Consumer;

/** Every mesh. One texture lets all that stands still be a single one. */
public enum Model {
    YARD(Yard::build),
    /** The only one with a picture of its own. */
    SIGN(House::signFace),
    PLANK(Machines::plank),
    LIFT_DECK(Machines::liftDeck),
    LIFT_ARM(Machines::liftArm),
    ROPE_LINK(Crane::ropeLink),
    PLATFORM(Crane::platform),
    FERRY(Machines::ferry),
    CRATE(Props::crate),
    TORSO(Courier::torso),
    HEAD(Courier::head),
    EYES(Courier::eyes),
    ARM(Courier::arm),
    LEG(Courier::leg),
    /** The dark line that sets the courier off from the yard. */
    TORSO_LINE(Courier::torsoLine),
    HEAD_LINE(Courier::headLine),
    ARM_LINE(Courier::armLine),
    LEG_LINE(Courier::legLine),
    PUFF(model -> model.ball(Swatch.CLOUD, 1)),
    /** These two show colliders. */
    CUBE(model -> model.at(0, -0.5, 0).box(Swatch.WHITE, 1, 1, 1)),
    CAPSULE(Courier::capsule);

    @SuppressWarnings("ImmutableEnumChecker") // A copy, and its faces never change.
    private final List<MeshFace> faces;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Block> blocks;

    Model(Consumer<Modeller> build) {
        Modeller modeller = new Modeller();
        build.accept(modeller);
        faces = List.copyOf(modeller.faces);
        blocks = List.copyOf(modeller.blocks);
    }

    public List<MeshFace> faces() {
        return faces;
    }

    public List<Block> blocks() {
        return blocks;
    }
}
