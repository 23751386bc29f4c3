package juicebench.scenes.demo.tree;

import java.util.List;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** Which pictures make the tree, and where they stand. Each scene has its own defaults. */
public record TreeParams(
        PictureParam leaves,
        PictureParam bark,
        PictureParam backdrop,
        VectorParam foot,
        ToggleParam stockParts,
        ChoiceParam rootSide,
        ScalarParam rootLength) {
    public static final ToggleParam FIT = Param.in("Placement", "fit")
            .label("Fit to scene")
            .help("Sizes your pictures to suit the scene. Off shows them pixel for pixel.")
            .toggle(true);
    static final ScalarParam SCALE = Param.in("Placement", "tree_scale")
            .unit("x")
            .help("Enlarges or shrinks the whole tree about its foot.")
            .scalar(1)
            .slider(0.25, 2)
            .limits(0.05, 16);
    static final VectorParam TRUNK = Param.in("Placement", "trunk")
            .unit("px")
            .help("Moves the bark alone, if its lowest pixels are not where it meets the ground.")
            .vector(0, 0)
            .slider(-100, 100)
            .limits(-2000, 2000);
    static final VectorParam CROWN = Param.in("Placement", "crown")
            .unit("px")
            .help("Moves the leaves alone, to seat them on the trunk.")
            .vector(0, 0)
            .slider(-100, 100)
            .limits(-2000, 2000);
    static final ColourParam LIGHT = Param.in("Art", "light")
            .help("Tints the tree to match the backdrop's light.")
            .colour(0xffffffff);

    public static TreeParams of(Art crown, Art backdrop, Vec foot) {
        PictureParam leaves = new PictureParam(
                Param.in("Art", "leaves")
                        .label("Tree or leaves")
                        .help("The picture that sways: a whole tree, grass, a flag, or a crown for your own bark."),
                crown,
                TreeArt.CROWNS);
        PictureParam bark = new PictureParam(
                Param.in("Art", "bark")
                        .help("The picture that stays still. On a canvas of the leaves' size, it keeps its place."),
                TreeArt.BARKS.get(0),
                TreeArt.BARKS);
        ToggleParam stockParts = Param.in("Art", "stock_parts")
                .when(values -> isStockBesideOwn(bark, leaves, values) || isStockBesideOwn(leaves, bark, values))
                .help("Brings back our bark under your leaves, or our leaves on your bark.")
                .toggle(false);
        ChoiceParam rootSide = Param.in("Placement", "root.side")
                .label("Rooted at")
                .when(SwayParams.STEP_SWAY)
                .when(values -> !shows(bark, leaves, stockParts, values))
                .help("The side that stays still when there is no bark. Auto is the bottom, or a flag's pole.")
                .choice("auto", "bottom", "top", "left", "right", "none");
        return new TreeParams(
                leaves,
                bark,
                new PictureParam(
                        Param.in("Art", "backdrop").help("What is behind the tree. Try a screenshot of your game."),
                        backdrop,
                        TreeArt.BACKDROPS),
                Param.in("Placement", "foot")
                        .unit("px")
                        .help("Where the trunk meets the ground.")
                        .vector(foot.x(), foot.y())
                        .slider(0, TreeArt.WIDTH)
                        .limits(-2000, 2000),
                stockParts,
                rootSide,
                Param.in("Placement", "root.length")
                        .label("Still part")
                        .when(rootSide.info().applies())
                        .when(rootSide.is("none").negate())
                        .help(
                                "Adds this share of the picture to the part that stays still. A trunk or a pole is found without it.")
                        .scalar(0)
                        .slider(-1, 1));
    }

    public List<Param<?>> all() {
        return List.of(leaves, bark, stockParts, backdrop, LIGHT, rootSide, rootLength, foot, TRUNK, CROWN, SCALE, FIT);
    }

    public List<Adaptation<?>> adaptations() {
        return List.of(
                new Adaptation<>(stockParts, true, List.of(leaves, bark)),
                new Adaptation<>(rootSide, "none", List.of()));
    }

    boolean showsBark(ValueLookup values) {
        return shows(bark, leaves, stockParts, values);
    }

    boolean showsLeaves(ValueLookup values) {
        return shows(leaves, bark, stockParts, values);
    }

    private static boolean shows(PictureParam part, PictureParam other, ToggleParam stockParts, ValueLookup values) {
        return !values.get(part).equals(Art.NONE) && (values.get(stockParts) || !isStockBesideOwn(part, other, values));
    }

    private static boolean isStockBesideOwn(PictureParam part, PictureParam other, ValueLookup values) {
        return values.get(part) instanceof Art.BuiltIn && values.get(other) instanceof Art.Own;
    }
}
