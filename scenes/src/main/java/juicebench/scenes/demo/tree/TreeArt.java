package juicebench.scenes.demo.tree;

import java.util.List;
import juicebench.scenes.document.About;
import juicebench.scenes.param.Art;

/** The built-in trees and landscapes. */
public final class TreeArt {
    public static final int WIDTH = 480;
    public static final int HEIGHT = 270;
    public static final About.Credit CREDIT =
            new About.Credit("Nekoto", "Fluffy 2D Pixel Art Trees!", "https://nekotoarts.github.io");

    public static final Art OAK_LEAVES = art("oak-leaves");
    public static final Art AUTUMN_LEAVES = art("autumn-leaves");
    public static final Art MEADOW = art("meadow");
    public static final Art EVENING = art("evening");

    public static final List<Art> BARKS = List.of(art("oak-bark"), art("cherry-bark"), Art.NONE);
    public static final List<Art> CROWNS = List.of(OAK_LEAVES, AUTUMN_LEAVES, art("cherry-leaves"));
    public static final List<Art> BACKDROPS = List.of(MEADOW, EVENING, art("dawn"), art("storm"), Art.NONE);

    private TreeArt() {}

    private static Art art(String name) {
        return new Art.BuiltIn(TreeArt.class, name);
    }
}
