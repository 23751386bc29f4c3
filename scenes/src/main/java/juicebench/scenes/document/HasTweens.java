package juicebench.scenes.document;

import juicebench.scenes.param.Param;
import juicebench.scenes.param.tween.TweenParams;

/** A scene whose values can be animated. */
public interface HasTweens extends Scene {

    /** It is asked only about numbers, vectors and colours. */
    boolean animates(Param<?> param);

    /** For a value that has just been animated. With nothing to fire it, once would be over before anyone looked. */
    default Document showingAnimation(Document document, Param<?> param) {
        return document.with(new TweenParams<>(param).repeat(), "ping_pong");
    }
}
