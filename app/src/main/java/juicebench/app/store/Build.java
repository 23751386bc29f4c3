package juicebench.app.store;

import juicebench.shaders.Resources;

/** Facts that the build writes in. */
public final class Build {
    public static final String VERSION =
            Resources.text(Build.class, "version.txt").strip();

    private Build() {}
}
