package juicebench.scenes.stack.effect;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import juicebench.effects.squash.Squash;
import juicebench.scenes.document.Sound;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.shaders.gl.Transform;

/** What all effects together make of the subject and the camera in one step. The order of the effects does not matter. */
public final class Pose {
    private final Set<Sound> sounds = new LinkedHashSet<>();
    private Vec offset = Vec.ZERO;
    private double height = 1;
    private double size = 1;
    private double turn;
    private Vec camera = Vec.ZERO;
    private double zoom = 1;
    private Optional<Shown> shown = Optional.empty();

    /** One frame of an animation, by its place in the file. */
    public record Shown(Flipbook animation, int frame) {}

    public void move(Vec by) {
        offset = offset.plus(by);
    }

    /** About the feet, keeping the area. */
    public void stretch(double factor) {
        height *= factor;
    }

    /** About the middle of the body, and clockwise on the stage whichever way it faces. */
    public void swell(double factor, double degrees) {
        size *= factor;
        turn += degrees;
    }

    public void moveCamera(Vec by) {
        camera = camera.plus(by);
    }

    public void zoomBy(double factor) {
        zoom *= factor;
    }

    /** In place of the subject's own frame. The last effect in the stack wins. */
    public void show(Shown frame) {
        shown = Optional.of(frame);
    }

    public void play(Sound sound) {
        sounds.add(sound);
    }

    public Vec offset() {
        return offset;
    }

    public Vec scale() {
        Squash squash = new Squash(height);
        return new Vec(squash.acrossKeepingArea(), squash.along()).times(size);
    }

    public double turn() {
        return turn;
    }

    public Vec camera() {
        return camera;
    }

    public double zoom() {
        return zoom;
    }

    public Optional<Shown> shown() {
        return shown;
    }

    public Set<Sound> sounds() {
        return sounds;
    }

    /** From the subject's own pixels to the stage's, given where the game has it. */
    public Transform on(Transform rest, Subject subject) {
        Vec feet = subject.feet();
        Vec middle = subject.middle();
        return Transform.moving(offset.x(), offset.y())
                .after(rest)
                .after(Transform.turning(turn * Math.signum(rest.xx()), middle.x(), middle.y()))
                .after(Transform.scaling(size))
                .after(Transform.moving(feet.x() - middle.x(), feet.y() - middle.y()))
                .after(Transform.scaling(1 / height, height))
                .after(Transform.moving(-feet.x(), -feet.y()));
    }
}
