package juicebench.scenes.stack.effect.kick;

import java.util.List;
import juicebench.effects.tween.Kick;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Shove;

/** A camera's kick. */
public record KickEffect() implements Effect {
    private static final Shove SHOVE = Shove.of(20, 0.04, 0.2);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "kick",
                "Camera kick",
                ActsOn.CAMERA,
                "The camera jumps along the event's direction, and eases back. Unlike a shake, it tells the player where the blow came from.",
                Kick.class);
    }

    @Override
    public List<Param<?>> params() {
        return SHOVE.params();
    }

    @Override
    public List<ScalarParam> spans() {
        return SHOVE.spans();
    }

    @Override
    public EffectRun start(Setup setup) {
        return SHOVE.moving(Pose::moveCamera);
    }
}
