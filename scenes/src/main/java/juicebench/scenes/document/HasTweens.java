package juicebench.scenes.document;

import juicebench.scenes.param.Param;

/** A scene whose values can be animated. */
public interface HasTweens extends Scene {

    /** It is asked only about numbers, vectors and colours. */
    boolean animates(Param<?> param);
}
