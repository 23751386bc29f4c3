package juicebench.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.particles.model.EmitterKind;
import org.apache.commons.lang3.StringUtils;

/** Carries out one --set. */
final class Assignments {
    private Assignments() {}

    /** A plain value takes the place of an animation. KEY.from, KEY.to and the like change one, or start it. */
    static Document apply(Document document, String assignment) throws BadValueException {
        String[] keyAndValue = assignment.split("=", 2);
        if (keyAndValue.length < 2) {
            throw new BadValueException("expected KEY=VALUE");
        }
        String typed = keyAndValue[0].strip();
        String key = document.param(typed).isPresent() ? typed : typed.replaceFirst("^shader_parameter/", "");
        Document started = Tweens.startFor(document, key);
        Optional<Param<?>> animated =
                TweenParams.ownerOf(key).flatMap(started::param).filter(owner -> Tweens.isOn(started, owner));
        if (animated.isPresent()) {
            return started.read(
                    animated.get(),
                    Map.of(StringUtils.substringAfterLast(key, '.'), listOrText(keyAndValue[1])),
                    Path.of(""));
        }
        Param<?> param = started.param(key).orElse(null);
        if (param == null) {
            return setInTexture(document, key, keyAndValue[1]);
        }
        String text = param instanceof PictureParam ? FlagChecks.withHome(keyAndValue[1]) : keyAndValue[1];
        Object plain = param instanceof CurveParam
                        || param instanceof RampParam
                        || (param instanceof PictureParam && text.startsWith("[["))
                        || (text.startsWith("{") && !(param instanceof NameParam))
                ? Json.parse(text).orElse(text)
                : text;
        Document result = Tweens.stop(started, param).read(param, plain, Path.of(""));
        for (HasEmitters.Ends ends : HasEmitters.endsIn(result)) {
            result = ends.pushedBy(param, result);
        }
        return result;
    }

    /** A key that is no parameter's can still be a texture's setting, as in pattern.noise.frequency. */
    private static Document setInTexture(Document preset, String key, String text) throws BadValueException {
        for (Param<?> each : preset.params()) {
            if (key.startsWith(each.key() + ".")
                    && each instanceof PictureParam picture
                    && preset.get(picture) instanceof Generated texture) {
                return preset.with(
                        picture, texture.withPart(key.substring(each.key().length() + 1), listOrText(text)));
            }
        }
        List<String> holders = preset.scene() instanceof HasNodes ? EmitterKind.holdersOf(key) : List.of();
        throw new BadValueException(preset.scene()
                        .as(HasFile.class)
                        .map(HasFile::noun)
                        .orElse(preset.scene().id())
                + " has no such key; "
                + (holders.isEmpty()
                        ? Wording.didYouMean(
                                key, preset.params().stream().map(Param::key).toList())
                        : "it is one of " + String.join(" or ", holders) + ".")
                + (preset.scene() instanceof HasNodes ? " For another node's keys, add --node." : ""));
    }

    private static Object listOrText(String text) {
        return text.startsWith("[[") ? Json.parse(text).orElse(text) : text;
    }
}
