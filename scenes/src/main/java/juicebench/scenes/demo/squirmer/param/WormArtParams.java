package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.VectorParam;

/** The pictures, and where the head's parts join it. */
public final class WormArtParams {
    /** As a shell: the one that belongs to a built-in segment, or else the segment's picture enlarged. */
    static final Art MATCHING = new Art.Fileless("matching");

    public static final PictureParam HEAD = Param.in("Art", "head")
            .when(WormSteps.ART)
            .help("A picture of your own shows whole, and the body takes its colours.")
            .picture(SquirmerArt.named("bone-head"), SquirmerArt.named("grub-head"), SquirmerArt.named("ember-head"));
    public static final PictureParam SEGMENT = Param.in("Art", "segment")
            .when(WormSteps.ART)
            .help("Faces right. Its bright copy is made for you.")
            .picture(
                    SquirmerArt.named("bone-segment"),
                    SquirmerArt.named("grub-segment"),
                    SquirmerArt.named("ember-segment"));
    public static final PictureParam SHELL = Param.in("Art", "shell")
            .when(WormSteps.ART)
            .help("The larger piece between segments. Matching goes with the segment's picture.")
            .picture(
                    MATCHING,
                    SquirmerArt.named("bone-shell"),
                    SquirmerArt.named("grub-shell"),
                    SquirmerArt.named("ember-shell"));
    public static final ToggleParam STOCK_FACE = Param.in("Art", "stock_face")
            .when(WormSteps.ART)
            .when(values -> isOwn(HEAD, values))
            .help("Gives a head of your own the built-in mouth, antennae and tentacles.")
            .toggle(false);
    public static final ChoiceParam FACING = Param.in("Art", "head.facing")
            .label("Head faces")
            .when(WormSteps.ART)
            .when(values -> isOwn(HEAD, values))
            .help("Which way your picture looks. One that faces front stays upright. Auto goes by its symmetry.")
            .choice("auto", "right", "left", "up", "down", "front");
    public static final ToggleParam STOCK_PLATES = Param.in("Art", "stock_plates")
            .when(WormSteps.ART)
            .when(values -> Stream.of(HEAD, SEGMENT, SHELL).anyMatch(slot -> isOwn(slot, values)))
            .help("Leaves the built-in plates and spine as they are, instead of matching them to your art.")
            .toggle(false);
    public static final PictureParam BACKDROP = Param.in("Art", "backdrop")
            .help("What is behind the worm. Try a screenshot of your game.")
            .picture(SquirmerArt.named("cavern"), SquirmerArt.named("furnace"), SquirmerArt.named("abyss"));

    public static final VectorParam MOUTH = anchor(
                    "mouth.position", "Mouth", "The middle of the mouth, from the head's middle.")
            .when(WormParams.FIGHTS.or(WormArtParams::hasStockFace))
            .vector(11, 0)
            .slider(-50, 50);
    public static final VectorParam ANTENNA_ROOT = anchor(
                    "antenna.root", "Antenna root", "Where the antennae grow; the other side mirrors it.")
            .when(WormSteps.ART)
            .when(WormArtParams::hasStockFace)
            .vector(12, -22)
            .slider(-50, 50);
    public static final VectorParam TENTACLE_ROOT = anchor(
                    "tentacle.root", "Tentacle root", "Where the tentacles are pinned; the other side mirrors it.")
            .when(WormArtParams::hasTentacles)
            .vector(-6, 20)
            .slider(-50, 50);
    public static final VectorParam SEGMENT_PIVOT = anchor(
                    "segment.pivot", "Segment pivot", "The point of a segment's picture that sits on its joint.")
            .when(WormSteps.ART)
            .vector(0, 0)
            .slider(-20, 20);

    public static final List<Param<?>> ALL = List.of(
            HEAD,
            FACING,
            STOCK_FACE,
            SEGMENT,
            SHELL,
            STOCK_PLATES,
            BACKDROP,
            MOUTH,
            ANTENNA_ROOT,
            TENTACLE_ROOT,
            SEGMENT_PIVOT);

    private WormArtParams() {}

    /** The mouth, the antennae and the tentacles are made for the built-in heads, and would hide another. */
    public static boolean hasStockFace(ValueLookup values) {
        return !values.get(WormSteps.ART) || !isOwn(HEAD, values) || values.get(STOCK_FACE);
    }

    public static boolean hasTentacles(ValueLookup values) {
        return values.get(WormSteps.TENTACLES) && hasStockFace(values);
    }

    private static boolean isOwn(PictureParam slot, ValueLookup values) {
        return values.get(slot) instanceof Art.Own;
    }

    private static ParamInfo anchor(String key, String label, String help) {
        return Param.in("Anchors", key).label(label).unit("px").help(help + " Drag it in the Parts view.");
    }
}
