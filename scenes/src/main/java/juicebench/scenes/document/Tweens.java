package juicebench.scenes.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.tween.TweenParams;

/** Which of a document's values are animated. */
public final class Tweens {
    private Tweens() {}

    /** Whether its row offers to animate it. A setting of an animation cannot be animated in turn. */
    public static boolean isPossible(Document document, Param<?> param) {
        return TweenParams.suits(param)
                && document.scene()
                        .as(HasTweens.class)
                        .filter(scene -> scene.animates(param))
                        .isPresent()
                && !isSetting(document, param);
    }

    public static boolean isOn(Document document, Param<?> param) {
        return document.part(param.info().part()).animated().contains(param.name()) && TweenParams.suits(param);
    }

    /** Whether it says how another value is animated. */
    public static boolean isSetting(Document document, Param<?> param) {
        return TweenParams.ownerOf(param.name())
                .filter(document.part(param.info().part()).animated()::contains)
                .isPresent();
    }

    /** With the usual settings, unless it is animated already. */
    public static Document start(Document document, Param<?> param) {
        return isOn(document, param)
                ? document
                : document.animating(param, true).taking(new TweenParams<>(param).settings(), Values.NONE);
    }

    /** As {@link #start}, and with an end that shows at once. */
    public static <T> Document startVisibly(Document document, Param<T> param) {
        TweenParams<T> tween = new TweenParams<>(param);
        return document.scene()
                .as(HasTweens.class)
                .orElseThrow()
                .showingAnimation(start(document, param).with(tween.to(), tween.farEnd(document.get(param))), param);
    }

    /** It keeps the value that it started from. */
    public static Document stop(Document document, Param<?> param) {
        if (!isOn(document, param)) {
            return document;
        }
        Document still = document.animating(param, false);
        for (Param<?> setting : new TweenParams<>(param).settings()) {
            still = still.changing(param.info().part(), values -> values.without(setting));
        }
        return still;
    }

    /** If the key is a setting of an animation, such as amount.to, its value is animated. */
    public static Document startFor(Document document, String key) {
        return TweenParams.ownerOf(key)
                .flatMap(document::param)
                .filter(param -> isPossible(document, param))
                .map(param -> start(document, param))
                .orElse(document);
    }

    /** Those among {@code params} that are animated. */
    public static List<TweenParams<?>> among(Document document, List<Param<?>> params) {
        return params.stream()
                .filter(param -> isOn(document, param))
                .<TweenParams<?>>map(TweenParams::new)
                .toList();
    }

    /** With each of these where it is after so many seconds. */
    public static Values at(Values values, List<TweenParams<?>> tweens, double age) {
        Values now = values;
        for (TweenParams<?> tween : tweens) {
            now = with(now, tween, age);
        }
        return now;
    }

    /** As a preset has it: an animated value is one object. */
    public static Object write(Document document, Param<?> param, Path folder) {
        return isOn(document, param) ? new TweenParams<>(param).write(document, folder) : document.write(param, folder);
    }

    static Document read(Document document, Param<?> param, Map<?, ?> fields, Path folder) throws BadValueException {
        TweenParams<?> tween = new TweenParams<>(param);
        Document started = start(document, param);
        Values values = tween.read(fields, started.part(param.info().part()).values(), folder);
        return started.taking(List.of(param), values).taking(tween.settings(), values);
    }

    /** Each animated value is followed by its settings. */
    static List<Param<?>> withSettings(Document document, List<Param<?>> params) {
        if (document.parts().values().stream().allMatch(part -> part.animated().isEmpty())) {
            return params;
        }
        List<Param<?>> all = new ArrayList<>();
        for (Param<?> param : params) {
            all.add(param);
            all.addAll(isOn(document, param) ? new TweenParams<>(param).settings() : List.of());
        }
        return all;
    }

    private static <T> Values with(Values values, TweenParams<T> tween, double age) {
        return values.with(tween.from(), tween.at(values, age));
    }
}
