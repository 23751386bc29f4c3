package juicebench.scenes.demo.rigidplayer.physics;

import juicebench.effects.player.Vector3;

/**
 * Where a probe overlaps a body.
 *
 * @param normal the way out of that body
 * @param depth how far, in metres
 */
public record BodyContact(Body body, Vector3 point, Vector3 normal, double depth) {}
