package juicebench.scenes.stack.effect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;

/** One kind of effect. A stack may hold several of it. It has no state, and knows no other effect. */
public interface Effect {

    EffectAbout about();

    List<Param<?>> params();

    /** By default it shows as strongly as it was fired, which is all that a steady look needs. */
    default EffectRun start(Setup setup) {
        return (firing, delta, pose) -> Math.min(1, firing.strength());
    }

    /** The times that add up to its length. */
    default List<ScalarParam> spans() {
        return List.of(Timing.DURATION);
    }

    /** Whether, with no event, it just stays on. Otherwise it is fired over and over. */
    default boolean isSteady() {
        return spans().contains(Timing.DURATION);
    }

    /** Whether it goes on through a freeze, unless the user says otherwise. */
    default boolean followsRealTime() {
        return about().actsOn() == ActsOn.TIME || about().actsOn() == ActsOn.CAMERA;
    }

    /** In seconds of its clock. */
    default double length(Values values, double strength, Subject subject) {
        return spans().stream().mapToDouble(values::get).sum();
    }

    /** The same effect, so many times as long. */
    default Values stretched(Values values, double factor, Subject subject) {
        Values result = values;
        for (ScalarParam span : spans()) {
            result = Timing.scaled(result, span, factor);
        }
        return result;
    }

    /** Whether it keeps its last state once it is over. */
    default boolean stays(Values values) {
        return false;
    }

    /** Its shader, if it changes the subject's or the screen's pixels. */
    default Optional<Look> look() {
        return this instanceof Look own ? Optional.of(own) : Optional.empty();
    }

    /** The files that come with it, if it needs one. The first is the default. */
    default List<String> builtInFiles() {
        return List.of();
    }

    /** What the gallery offers of it. */
    default List<EffectChoice> choices() {
        String file = builtInFiles().stream()
                .findFirst()
                .map(EffectChoice.BUILT_IN::concat)
                .orElse("");
        return List.of(new EffectChoice(this, about().title(), file, Map.of()));
    }

    /** The effect of that file: one of its own, by name, or the user's. */
    default Effect ofBuiltIn(String name) {
        return this;
    }

    /** {@code beforeReading} hears of any further file that the result depends on. */
    default Effect ofFile(Path file, Consumer<Path> beforeReading) throws BadInputException {
        return this;
    }

    /** The values to start with when it is added, where the defaults would show nothing on this subject. */
    default Values suitedTo(Subject subject) {
        return Values.NONE;
    }

    /** A factory stack's values for the user's subject, or none if they make sense only on our hero. */
    default Optional<Values> carriedTo(Subject subject, Values values) {
        return Optional.of(values);
    }

    /** The subject without what this draws of it itself. */
    default Subject leaving(Subject subject, Values values) {
        return subject;
    }

    /** What the subject lacks for these values, as the end of a sentence. */
    default Optional<String> lack(Values values, Subject subject) {
        return Optional.empty();
    }

    /** Whether its script has an exported variable for each of its plain values. */
    default boolean hasValuesInItsScript() {
        return true;
    }

    /** Adds what its script needs besides its plain values, which are there already. */
    default void export(Values values, Setup setup, GodotObject node, GodotExport out) {}

    /** TYPE.gd lies beside its class. */
    default String scriptName() {
        return about().type() + ".gd";
    }
}
