package juicebench.scenes.demo.tree;

import java.util.List;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** Which pictures make the tree, and where they stand. Each scene has its own defaults. */
public record TreeParams(PictureParam leaves, PictureParam bark, PictureParam backdrop, VectorParam foot) {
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

    public static TreeParams of(Art leaves, Art backdrop, Vec foot) {
        return new TreeParams(
                new PictureParam(
                        Param.in("Art", "leaves")
                                .help("The picture that sways. On a canvas of the bark's size, it keeps its place."),
                        leaves,
                        TreeArt.CROWNS),
                new PictureParam(
                        Param.in("Art", "bark").help("The picture that stays still."),
                        TreeArt.BARKS.get(0),
                        TreeArt.BARKS),
                new PictureParam(
                        Param.in("Art", "backdrop").help("What is behind the tree. Try a screenshot of your game."),
                        backdrop,
                        TreeArt.BACKDROPS),
                Param.in("Placement", "foot")
                        .unit("px")
                        .help("Where the trunk meets the ground.")
                        .vector(foot.x(), foot.y())
                        .slider(0, TreeArt.WIDTH)
                        .limits(-2000, 2000));
    }

    public List<Param<?>> all() {
        return List.of(leaves, bark, backdrop, LIGHT, foot, TRUNK, CROWN, SCALE, FIT);
    }
}
