package juicebench.scenes.demo.noodlebonk.param;

import java.util.List;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.VectorParam;

/** The pictures, and where they join. An anchor is an offset from where the body's shape suggests. */
public final class CreatureArtParams {

    public static final PictureParam BODY = Param.in("Art", "body")
            .help("Faces right. Its white takes the key colour, and other colours stay.")
            .picture(NoodlebonkArt.named("oval"), NoodlebonkArt.named("sausage"), NoodlebonkArt.named("dumpling"));
    public static final PictureParam HORN = Param.in("Art", "horn")
            .when(CreatureSteps.HORNS)
            .help("An antenna, pointing up from its root.")
            .picture(
                    NoodlebonkArt.named("antenna"),
                    NoodlebonkArt.named("ear"),
                    NoodlebonkArt.named("prong"),
                    NoodlebonkArt.named("sprout"),
                    Art.NONE);
    public static final PictureParam SPINE = Param.in("Art", "spine")
            .when(CreatureSteps.HORNS)
            .help("A spine, pointing up from its root.")
            .picture(NoodlebonkArt.named("spike"), NoodlebonkArt.named("plate"), NoodlebonkArt.named("tuft"), Art.NONE);
    public static final PictureParam MARKINGS = Param.in("Art", "markings")
            .when(CreatureSteps.KEY_COLOURS)
            .help("Stretched over the body's white, in the accent colour.")
            .picture(NoodlebonkArt.named("spots"), NoodlebonkArt.named("stripes"), Art.NONE);
    public static final PictureParam BACKDROP = Param.in("Art", "backdrop")
            .help("What is behind the toys. Try a screenshot of your game.")
            .picture(NoodlebonkArt.named("playroom"), NoodlebonkArt.named("bedtime"));

    public static final VectorParam FACE =
            anchor("eyes.position", "Eyes", CreatureSteps.EYES, "Moves the face on the body.");
    public static final VectorParam HORN_ROOT =
            anchor("horn.root", "Horn root", CreatureSteps.HORNS, "Moves the antennae on the body.");
    public static final VectorParam SPINE_ROOT =
            anchor("spine.root", "Spine root", CreatureSteps.HORNS, "Moves the row of spines on the body.");
    public static final VectorParam HORN_PIVOT = anchor(
            "horn.pivot",
            "Horn pivot",
            CreatureSteps.HORNS,
            "Moves the point of the antenna's picture that it turns about.");
    public static final VectorParam SPINE_PIVOT = anchor(
            "spine.pivot",
            "Spine pivot",
            CreatureSteps.HORNS,
            "Moves the point of the spine's picture that it turns about.");

    public static final List<Param<?>> ALL =
            List.of(BODY, HORN, SPINE, MARKINGS, BACKDROP, FACE, HORN_ROOT, SPINE_ROOT, HORN_PIVOT, SPINE_PIVOT);

    private CreatureArtParams() {}

    private static VectorParam anchor(String key, String label, ToggleParam step, String help) {
        return Param.in("Anchors", key)
                .label(label)
                .unit("px")
                .when(step)
                .help(help + " Drag it in the Parts view.")
                .vector(0, 0)
                .slider(-40, 40)
                .limits(-120, 120);
    }
}
