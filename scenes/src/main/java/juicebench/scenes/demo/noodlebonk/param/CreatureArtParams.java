package juicebench.scenes.demo.noodlebonk.param;

import java.util.List;
import java.util.function.Predicate;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.VectorParam;

/** The pictures, and where they join. An anchor is an offset from where the body's shape suggests. */
public final class CreatureArtParams {

    public static final PictureParam BODY = Param.in("Art", "body")
            .help("Faces right. If it is mostly white, its white takes the key colour.")
            .picture(NoodlebonkArt.named("oval"), NoodlebonkArt.named("sausage"), NoodlebonkArt.named("dumpling"));
    public static final ToggleParam STOCK_PARTS = Param.in("Art", "stock_parts")
            .when(values -> values.get(BODY) instanceof Art.Own)
            .help("Brings our eyes, horns, spines and markings back on your body, and tints all its white.")
            .toggle(false);
    public static final ToggleParam OWN_PIXELS = Param.in("Art", "own_pixels")
            .label("Keep my pixels")
            .when(STOCK_PARTS.info().applies())
            .help("The small target has your body's own pixels, in place of the pixel size.")
            .toggle(true);
    public static final Predicate<ValueLookup> SHOWS_STOCK =
            STOCK_PARTS.info().applies().negate().or(values -> values.get(STOCK_PARTS));
    public static final Predicate<ValueLookup> KEEPS_PIXELS =
            OWN_PIXELS.info().applies().and(values -> values.get(OWN_PIXELS));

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

    public static final List<PictureParam> ON_THE_BODY = List.of(HORN, SPINE, MARKINGS);
    static final Predicate<ValueLookup> SHOWS_HORNS = SHOWS_STOCK
            .or(values -> values.get(HORN) instanceof Art.Own || values.get(SPINE) instanceof Art.Own)
            .and(values -> values.get(CreatureSteps.HORNS));

    public static final VectorParam FACE = anchor(
            "eyes.position",
            "Eyes",
            SHOWS_STOCK.and(values -> values.get(CreatureSteps.EYES)),
            "Moves the face on the body.");
    public static final VectorParam HORN_ROOT =
            anchor("horn.root", "Horn root", SHOWS_HORNS, "Moves the antennae on the body.");
    public static final VectorParam SPINE_ROOT =
            anchor("spine.root", "Spine root", SHOWS_HORNS, "Moves the row of spines on the body.");
    public static final VectorParam HORN_PIVOT = anchor(
            "horn.pivot", "Horn pivot", SHOWS_HORNS, "Moves the point of the antenna's picture that it turns about.");
    public static final VectorParam SPINE_PIVOT = anchor(
            "spine.pivot", "Spine pivot", SHOWS_HORNS, "Moves the point of the spine's picture that it turns about.");

    public static final List<Param<?>> ALL = List.of(
            BODY,
            STOCK_PARTS,
            OWN_PIXELS,
            HORN,
            SPINE,
            MARKINGS,
            BACKDROP,
            FACE,
            HORN_ROOT,
            SPINE_ROOT,
            HORN_PIVOT,
            SPINE_PIVOT);

    private CreatureArtParams() {}

    private static VectorParam anchor(String key, String label, Predicate<ValueLookup> shown, String help) {
        return Param.in("Anchors", key)
                .label(label)
                .unit("px")
                .when(shown)
                .help(help + " Drag it in the Parts view.")
                .vector(0, 0)
                .slider(-40, 40)
                .limits(-120, 120);
    }
}
