package juicebench.scenes.demo.rigidplayer.model;

import juicebench.effects.player.Vector3;
import org.joml.Matrix4fc;

/** A box that bodies collide with. {@code pose} places its middle. */
public record Block(Matrix4fc pose, Vector3 size) {}
