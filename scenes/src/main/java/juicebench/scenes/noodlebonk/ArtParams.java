package juicebench.scenes.noodlebonk;

import java.util.List;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Toggle;
import juicebench.scenes.param.Vector;

/** The pictures, and where they join. An anchor is an offset from where the body's shape suggests. */
final class ArtParams {

    static final Picture BODY = Param.in("Art", "body")
            .help("Faces right. Its white takes the key colour, and other colours stay.")
            .picture(art("oval"), art("sausage"), art("dumpling"));
    static final Picture HORN = Param.in("Art", "horn")
            .when(Steps.HORNS)
            .help("An antenna, pointing up from its root.")
            .picture(art("antenna"), art("ear"), art("prong"), art("sprout"), Art.NONE);
    static final Picture SPINE = Param.in("Art", "spine")
            .when(Steps.HORNS)
            .help("A spine, pointing up from its root.")
            .picture(art("spike"), art("plate"), art("tuft"), Art.NONE);
    static final Picture MARKINGS = Param.in("Art", "markings")
            .when(Steps.KEY_COLOURS)
            .help("Stretched over the body's white, in the accent colour.")
            .picture(art("spots"), art("stripes"), Art.NONE);
    static final Picture BACKDROP = Param.in("Art", "backdrop")
            .help("What is behind the toys. Try a screenshot of your game.")
            .picture(art("playroom"), art("bedtime"));

    static final Vector FACE = anchor("eyes.position", "Eyes", Steps.EYES, "Moves the face on the body.");
    static final Vector HORN_ROOT = anchor("horn.root", "Horn root", Steps.HORNS, "Moves the antennae on the body.");
    static final Vector SPINE_ROOT =
            anchor("spine.root", "Spine root", Steps.HORNS, "Moves the row of spines on the body.");
    static final Vector HORN_PIVOT = anchor(
            "horn.pivot", "Horn pivot", Steps.HORNS, "Moves the point of the antenna's picture that it turns about.");
    static final Vector SPINE_PIVOT = anchor(
            "spine.pivot", "Spine pivot", Steps.HORNS, "Moves the point of the spine's picture that it turns about.");

    static final List<Param<?>> ALL =
            List.of(BODY, HORN, SPINE, MARKINGS, BACKDROP, FACE, HORN_ROOT, SPINE_ROOT, HORN_PIVOT, SPINE_PIVOT);

    private ArtParams() {}

    static Art art(String name) {
        return new Art.BuiltIn(ArtParams.class, name);
    }

    private static Vector anchor(String key, String label, Toggle step, String help) {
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
