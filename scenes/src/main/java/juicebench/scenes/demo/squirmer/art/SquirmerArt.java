package juicebench.scenes.demo.squirmer.art;

import juicebench.scenes.param.Art;

/** Finds the pictures that lie beside this class. */
public final class SquirmerArt {
    private SquirmerArt() {}

    public static Art named(String name) {
        return new Art.BuiltIn(SquirmerArt.class, name);
    }
}
