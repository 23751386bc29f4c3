package juicebench.scenes.demo.noodlebonk.art;

import juicebench.scenes.param.Art;

/** Finds the pictures that lie beside this class. */
public final class NoodlebonkArt {
    private NoodlebonkArt() {}

    public static Art named(String name) {
        return new Art.BuiltIn(NoodlebonkArt.class, name);
    }
}
