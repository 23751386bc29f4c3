package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.VectorParam;

/** The pictures, and where the head's parts join it. */
public final class WormArtParams {
    /** As a shell: the one that belongs to a built-in segment, or else the segment's picture enlarged. */
    static final Art MATCHING = new Art.Fileless("matching");

    public static final PictureParam HEAD = Param.in("Art", "head")
            .when(WormSteps.ART)
            .help("Faces right. The mouth and antennae are drawn over it.")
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
    public static final PictureParam BACKDROP = Param.in("Art", "backdrop")
            .help("What is behind the worm. Try a screenshot of your game.")
            .picture(SquirmerArt.named("cavern"), SquirmerArt.named("furnace"), SquirmerArt.named("abyss"));

    public static final VectorParam MOUTH = anchor(
                    "mouth.position", "Mouth", "The middle of the mouth, from the head's middle.")
            .vector(11, 0)
            .slider(-50, 50);
    public static final VectorParam ANTENNA_ROOT = anchor(
                    "antenna.root", "Antenna root", "Where the antennae grow; the other side mirrors it.")
            .when(WormSteps.ART)
            .vector(12, -22)
            .slider(-50, 50);
    public static final VectorParam TENTACLE_ROOT = anchor(
                    "tentacle.root", "Tentacle root", "Where the tentacles are pinned; the other side mirrors it.")
            .when(WormSteps.TENTACLES)
            .vector(-6, 20)
            .slider(-50, 50);
    public static final VectorParam SEGMENT_PIVOT = anchor(
                    "segment.pivot", "Segment pivot", "The point of a segment's picture that sits on its joint.")
            .when(WormSteps.ART)
            .vector(0, 0)
            .slider(-20, 20);

    public static final List<Param<?>> ALL =
            List.of(HEAD, SEGMENT, SHELL, BACKDROP, MOUTH, ANTENNA_ROOT, TENTACLE_ROOT, SEGMENT_PIVOT);

    private WormArtParams() {}

    private static ParamInfo anchor(String key, String label, String help) {
        return Param.in("Anchors", key).label(label).unit("px").help(help + " Drag it in the Parts view.");
    }
}
