package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ToggleParam;

/** The technique's ingredients, in the order that turns a row of dots into the worm. */
public final class WormSteps {
    static final ToggleParam MOMENTUM =
            Param.step("momentum", "Each joint keeps some of its movement, so the body swings out and slithers.");
    public static final ToggleParam ART =
            Param.step("art", "Draws a picture on each joint. Off shows the bare joints.");
    static final ToggleParam GLOW = onArt("glow", "Fades each segment's top sprite, to show a bright copy beneath.");
    public static final ToggleParam HEAD_ANIMATION =
            onArt("head_animation", "Turns the mouth, works the teeth, swells the skull and waves the antennae.");
    public static final ToggleParam TENTACLES = Param.step(
                    "tentacles", "Adds short chains, each pinned to the head by one end.")
            .info()
            .when(WormArtParams::hasStockFace)
            .toggle(true);
    public static final ChoiceParam VIEW = Param.view(
            "The joints with their momentum, the glow's two sprites, or the pictures with their anchors.",
            "chain",
            "glow",
            "parts");

    public static final List<Param<?>> ALL = List.of(MOMENTUM, ART, GLOW, HEAD_ANIMATION, TENTACLES, VIEW);

    private WormSteps() {}

    private static ToggleParam onArt(String name, String help) {
        return Param.step(name, help).when(ART);
    }
}
