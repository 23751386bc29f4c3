package juicebench.scenes.stack.effect.knockback;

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

/** Knock-back. */
public record KnockbackEffect() implements Effect {
    private static final Shove SHOVE = Shove.of(12, 0.05, 0.18);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "knockback",
                "Knock-back",
                ActsOn.BODY,
                "The sprite is shoved along the event's direction, and eases back. Only the picture moves, so it cannot push the body through a wall.",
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
        return SHOVE.moving(Pose::move);
    }
}
