package juicebench.scenes.stack.effect;

import java.util.List;
import java.util.function.BiConsumer;
import juicebench.effects.tween.Kick;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;

/** The values of an effect that pushes something along the event's direction and lets it back. */
public record Shove(ScalarParam distance, ScalarParam out, ScalarParam back) {

    public static Shove of(double distance, double out, double back) {
        return new Shove(
                Timing.pixels("distance", "How far it goes.", distance, 60),
                Timing.seconds("out", "How long it takes to get there.", out, 0.5),
                Timing.seconds("back", "How long it takes to come back.", back, 1));
    }

    public List<Param<?>> params() {
        return List.of(distance, out, back);
    }

    public List<ScalarParam> spans() {
        return List.of(out, back);
    }

    public EffectRun moving(BiConsumer<Pose, Vec> move) {
        return (firing, delta, pose) -> {
            double share = firing.strength() * new Kick(firing.get(out), firing.get(back)).at(firing.age());
            move.accept(pose, firing.direction().times(share * firing.get(distance)));
            return share;
        };
    }
}
