package juicebench.scenes.stack.effect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.shaders.godot.GodotShader;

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

    /** Whether one that is added is given an event. Otherwise it is always on. */
    default boolean waitsForEvent() {
        return !spans().equals(List.of(Timing.DURATION));
    }

    /** Whether one of {@link Timing}'s settings, by its name, counts with these values. */
    default boolean heeds(String setting, Values values) {
        return true;
    }

    /** A freeze that followed the game's clock would never end. */
    default boolean hasChoiceOfClock() {
        return about().actsOn() != ActsOn.TIME;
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

    /** The same effect, so many times as large. Empty if scaling each of its distances does that. */
    default Optional<Values> resized(Values values, double factor) {
        return Optional.empty();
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

    /** Others that it could take in the place of its file. */
    default List<String> filesBesideItsOwn() {
        return List.of();
    }

    /** Whether the value of this name goes on following its file until it is tuned, and is dropped for another file. */
    default boolean takesFromItsFile(String name) {
        return false;
    }

    /** One of the user's that it draws with, and that is not its {@link #look}. */
    default Optional<GodotShader> shaderOfItsOwn() {
        return Optional.empty();
    }

    /** Why it is past a limit with these values, as the end of a sentence. */
    default Optional<String> refusal(Values values) {
        return Optional.empty();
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
    default void export(Values values, Setup setup, GodotObject node, GodotExport out) throws UnfitException {}

    /** TYPE.gd lies beside its class. */
    default String scriptName() {
        return about().type() + ".gd";
    }
}
