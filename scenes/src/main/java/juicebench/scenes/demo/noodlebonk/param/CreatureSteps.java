package juicebench.scenes.demo.noodlebonk.param;

import java.util.List;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ToggleParam;

/** The technique's ingredients, in the order that turns a stiff white oval into the creature. */
public final class CreatureSteps {
    public static final ToggleParam WIGGLE =
            Param.step("wiggle", "Skins the oval to bones, and bends it the other way on each jump.");
    static final ToggleParam CROSS_FADE = Param.step(
                    "cross_fade", "Blends from one pose to the next, instead of cutting.")
            .label("Cross-fade")
            .when(WIGGLE);
    public static final ToggleParam EYES = Param.step("eyes", "Adds a face that stays upright, blinks and reacts.");
    public static final ToggleParam HORNS = Param.step("horns", "Adds antennae and spines that lag behind each turn.");
    public static final ToggleParam LOW_RESOLUTION =
            Param.step("low_resolution", "Draws the creatures into a small target, which rounds them off.");
    public static final ToggleParam KEY_COLOURS =
            Param.step("key_colours", "Tints the white pictures with pure key colours.");
    public static final ToggleParam REPLACEMENT = Param.step(
                    "colour_replacement", "A pass that turns each key colour into one from the palette.")
            .label("Replace colours");
    public static final ToggleParam OUTLINE =
            Param.step("outline", "A pass that inks the empty pixels beside the drawn ones.");
    public static final ToggleParam BONKS = Param.step("bonks", "Our own touch: squash, stars and dust on a hit.");
    public static final ChoiceParam VIEW = Param.view(
            "The parts with their anchors, the bones and weights, the live state machine, or each pass.",
            "parts",
            "bones",
            "states",
            "passes");

    public static final List<Param<?>> ALL =
            List.of(WIGGLE, CROSS_FADE, EYES, HORNS, LOW_RESOLUTION, KEY_COLOURS, REPLACEMENT, OUTLINE, BONKS, VIEW);

    private CreatureSteps() {}
}
