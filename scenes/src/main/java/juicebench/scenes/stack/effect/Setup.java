package juicebench.scenes.stack.effect;

import juicebench.scenes.canvas.Assets;

/**
 * What an effect runs with.
 *
 * @param seed its own, and fit for Godot's generators
 * @param assets its own
 */
public record Setup(int seed, Subject subject, Assets assets) {}
