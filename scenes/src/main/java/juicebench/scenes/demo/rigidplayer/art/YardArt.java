package juicebench.scenes.demo.rigidplayer.art;

import juicebench.scenes.param.Art;

/** Finds the pictures that lie beside this class. */
public final class YardArt {
    private YardArt() {}

    public static Art named(String name) {
        return new Art.BuiltIn(YardArt.class, name);
    }
}
