package juicebench.scenes.contract;

import java.util.Optional;

/**
 * Something the user can do, named on screen.
 *
 * @param keys as in "Click or Space"
 * @param action as in "Impact"
 * @param button what an on-screen button for it presses, if it should have one
 */
public record Control(String keys, String action, Optional<Input.Key> button) {}
