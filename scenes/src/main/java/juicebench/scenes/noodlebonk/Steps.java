package juicebench.scenes.noodlebonk;

import java.util.List;
import juicebench.scenes.param.Choice;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Toggle;

/** The technique's ingredients, in the order that turns a stiff white oval into the creature. */
final class Steps {
    static final Toggle WIGGLE =
            Param.step("wiggle", "Skins the oval to bones, and bends it the other way on each jump.");
    static final Toggle CROSS_FADE = Param.step("cross_fade", "Blends from one pose to the next, instead of cutting.")
            .label("Cross-fade")
            .when(WIGGLE);
    static final Toggle EYES = Param.step("eyes", "Adds a face that stays upright, blinks and reacts.");
    static final Toggle HORNS = Param.step("horns", "Adds antennae and spines that lag behind each turn.");
    static final Toggle LOW_RESOLUTION =
            Param.step("low_resolution", "Draws the creatures into a small target, which rounds them off.");
    static final Toggle KEY_COLOURS = Param.step("key_colours", "Tints the white pictures with pure key colours.");
    static final Toggle REPLACEMENT = Param.step(
                    "colour_replacement", "A pass that turns each key colour into one from the palette.")
            .label("Replace colours");
    static final Toggle OUTLINE = Param.step("outline", "A pass that inks the empty pixels beside the drawn ones.");
    static final Toggle BONKS = Param.step("bonks", "Our own touch: squash, stars and dust on a hit.");
    static final Choice VIEW = Param.view(
            "The parts with their anchors, the bones and weights, the live state machine, or each pass.",
            "parts",
            "bones",
            "states",
            "passes");

    static final List<Param<?>> ALL =
            List.of(WIGGLE, CROSS_FADE, EYES, HORNS, LOW_RESOLUTION, KEY_COLOURS, REPLACEMENT, OUTLINE, BONKS, VIEW);

    private Steps() {}
}
