package juicebench.scenes.squirmer;

import java.util.List;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Info;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Toggle;
import juicebench.scenes.param.Vector;

/** The pictures, and where the head's parts join it. */
final class ArtParams {
    /** As a shell: the one that belongs to a built-in segment, or else the segment's picture enlarged. */
    static final Art MATCHING = new Art.Fileless("matching");

    static final Picture HEAD = Param.in("Art", "head")
            .when(Steps.ART)
            .help("Faces right. The mouth and antennae are drawn over it.")
            .picture(art("bone-head"), art("grub-head"), art("ember-head"));
    static final Picture SEGMENT = Param.in("Art", "segment")
            .when(Steps.ART)
            .help("Faces right. Its bright copy is made for you.")
            .picture(art("bone-segment"), art("grub-segment"), art("ember-segment"));
    static final Picture SHELL = Param.in("Art", "shell")
            .when(Steps.ART)
            .help("The larger piece between segments. Matching goes with the segment's picture.")
            .picture(MATCHING, art("bone-shell"), art("grub-shell"), art("ember-shell"));
    static final Picture BACKDROP = Param.in("Art", "backdrop")
            .help("What is behind the worm. Try a screenshot of your game.")
            .picture(art("cavern"), art("furnace"), art("abyss"));

    static final Vector MOUTH = anchor("mouth.position", "Mouth", "The middle of the mouth, from the head's middle.")
            .vector(11, 0)
            .slider(-50, 50);
    static final Vector ANTENNA_ROOT = anchor(
                    "antenna.root", "Antenna root", "Where the antennae grow; the other side mirrors it.")
            .when(Steps.ART)
            .vector(12, -22)
            .slider(-50, 50);
    static final Vector TENTACLE_ROOT = anchor(
                    "tentacle.root", "Tentacle root", "Where the tentacles are pinned; the other side mirrors it.")
            .when(Steps.TENTACLES)
            .vector(-6, 20)
            .slider(-50, 50);
    static final Vector SEGMENT_PIVOT = anchor(
                    "segment.pivot", "Segment pivot", "The point of a segment's picture that sits on its joint.")
            .when(Steps.ART)
            .vector(0, 0)
            .slider(-20, 20);

    static final List<Param<?>> ALL =
            List.of(HEAD, SEGMENT, SHELL, BACKDROP, MOUTH, ANTENNA_ROOT, TENTACLE_ROOT, SEGMENT_PIVOT);

    /** An export sets it, to draw large art from all of its pixels. It is in no sheet and no preset. */
    static final Toggle UNSHRUNK = Param.in("", "unshrunk").toggle(false);

    private ArtParams() {}

    static Art art(String name) {
        return new Art.BuiltIn(ArtParams.class, name);
    }

    private static Info anchor(String key, String label, String help) {
        return Param.in("Anchors", key).label(label).unit("px").help(help + " Drag it in the Parts view.");
    }
}
