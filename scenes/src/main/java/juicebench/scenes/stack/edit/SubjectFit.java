package juicebench.scenes.stack.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;

/** Fits what was tuned on our hero to the user's subject, so that a hit reads the same on 16 px as on 256. */
public final class SubjectFit {
    private static final double OTHER_SIZE = 1.5;

    private SubjectFit() {}

    /** Without the effects that make sense only on our hero, and on the stage that the user has set up. */
    public static Document factory(Document factory, Document current) {
        Art art = current.get(StackParams.SUBJECT);
        if (!(art instanceof Art.Own)) {
            return factory;
        }
        Subject subject = Subjects.read(art).orElse(Subjects.HERO);
        Document carried = factory;
        for (StackedEffect effect : StackedEffect.allOf(factory)) {
            Optional<Values> values = effect.kind().carriedTo(subject, effect.values());
            carried = values.isPresent()
                    ? StackEdits.withValues(carried, effect, values.get())
                    : StackEdits.remove(carried, effect.id());
        }
        return fitted(carried.taking(StackParams.STAGE, current), art, Subjects.sizeOf(subject));
    }

    /** Values that the user tuned on a subject of their own stay as they are, unless the new one is of another size altogether. */
    public static Document replacing(Document document, Art art) {
        Art before = document.get(StackParams.SUBJECT);
        double factor = Subjects.read(art)
                .flatMap(now -> Subjects.read(before).map(then -> Subjects.sizeOf(now) / Subjects.sizeOf(then)))
                .orElse(1.0);
        boolean similar = before instanceof Art.Own && Math.max(factor, 1 / factor) < OTHER_SIZE;
        return fitted(document, art, similar ? 1 : factor);
    }

    /** With each of its distances so many times as long. */
    static Document scaled(Document document, StackedEffect effect, double factor) {
        Optional<Values> whole =
                effect.effect().filter(unused -> factor != 1).flatMap(kind -> kind.resized(effect.values(), factor));
        if (whole.isPresent()) {
            return StackEdits.withValues(document, effect, whole.get());
        }
        Document result = document;
        List<Param<?>> params = new ArrayList<>(effect.params().own());
        effect.tweens().forEach(tween -> params.add(tween.to()));
        for (Param<?> param : factor == 1 ? List.<Param<?>>of() : params) {
            double by = switch (param.info().unit()) {
                case "px", "px/s" -> factor;
                case "°/px" -> 1 / factor;
                default -> 1;
            };
            if (by != 1 && param instanceof ScalarParam scalar) {
                result = result.with(scalar, scalar.limits().clamp(length(document.get(scalar), by)));
            } else if (by != 1 && param instanceof VectorParam vector) {
                result = result.with(vector, document.get(vector).times(by).rounded());
            }
        }
        return result;
    }

    /** Our arena is drawn for our hero's size. */
    private static Document fitted(Document document, Art art, double factor) {
        Document result = document.with(StackParams.SUBJECT, art);
        for (StackedEffect effect : StackedEffect.allOf(document)) {
            result = scaled(result, effect, factor);
        }
        result = result.arranged(result.arrangement()
                .withEvents(result.arrangement().events().stream()
                        .map(event -> new Arrangement.Event(
                                event.time(),
                                event.name(),
                                event.strength(),
                                event.direction(),
                                factor == 1
                                        ? event.move()
                                        : event.move().times(factor).rounded(),
                                factor == 1 ? event.hop() : Math.rint(event.hop() * factor),
                                event.over(),
                                event.unread()))
                        .toList()));
        return art instanceof Art.Own && result.get(StackParams.BACKDROP).equals(StackArt.ARENA)
                ? result.with(StackParams.BACKDROP, StackParams.GRID)
                : result;
    }

    /** A whole number of pixels stays one, and never becomes none. */
    private static double length(double value, double factor) {
        return value == Math.rint(value)
                ? Math.signum(value) * Math.max(1, Math.rint(Math.abs(value) * factor))
                : Numbers.snap(value * factor, 0.1);
    }
}
