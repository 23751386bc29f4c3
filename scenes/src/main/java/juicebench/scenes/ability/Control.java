package juicebench.scenes.ability;

import java.util.Optional;
import java.util.function.Predicate;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.ValueLookup;

/**
 * Something the user can do, named on screen.
 *
 * @param keys as in "Click or Space"
 * @param action as in "Impact"
 * @param button what an on-screen button for it presses, if it should have one
 * @param applies whether it can be done, given the values
 */
public record Control(String keys, String action, Optional<Input.Key> button, Predicate<ValueLookup> applies) {
    public Control(String keys, String action, Optional<Input.Key> button) {
        this(keys, action, button, values -> true);
    }
}
