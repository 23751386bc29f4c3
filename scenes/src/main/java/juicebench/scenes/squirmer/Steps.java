package juicebench.scenes.squirmer;

import java.util.List;
import juicebench.scenes.param.Choice;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Toggle;

/** The technique's ingredients, in the order that turns a row of dots into the worm. */
final class Steps {
    static final Toggle MOMENTUM =
            Param.step("momentum", "Each joint keeps some of its movement, so the body swings out and slithers.");
    static final Toggle ART = Param.step("art", "Draws a picture on each joint. Off shows the bare joints.");
    static final Toggle GLOW = onArt("glow", "Fades each segment's top sprite, to show a bright copy beneath.");
    static final Toggle HEAD_ANIMATION =
            onArt("head_animation", "Turns the mouth, works the teeth, swells the skull and waves the antennae.");
    static final Toggle TENTACLES = Param.step("tentacles", "Adds short chains, each pinned to the head by one end.");
    static final Choice VIEW = Param.view(
            "The joints with their momentum, the glow's two sprites, or the pictures with their anchors.",
            "chain",
            "glow",
            "parts");

    static final List<Param<?>> ALL = List.of(MOMENTUM, ART, GLOW, HEAD_ANIMATION, TENTACLES, VIEW);

    private Steps() {}

    private static Toggle onArt(String name, String help) {
        return Param.step(name, help).when(ART);
    }
}
