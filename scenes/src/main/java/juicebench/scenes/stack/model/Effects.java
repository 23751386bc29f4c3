package juicebench.scenes.stack.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.afterimage.AfterimageEffect;
import juicebench.scenes.stack.effect.animation.AnimationEffect;
import juicebench.scenes.stack.effect.blink.BlinkEffect;
import juicebench.scenes.stack.effect.dissolve.DissolveEffect;
import juicebench.scenes.stack.effect.flash.FlashEffect;
import juicebench.scenes.stack.effect.glow.GlowEffect;
import juicebench.scenes.stack.effect.hitstop.HitStopEffect;
import juicebench.scenes.stack.effect.kick.KickEffect;
import juicebench.scenes.stack.effect.knockback.KnockbackEffect;
import juicebench.scenes.stack.effect.lag.LagEffect;
import juicebench.scenes.stack.effect.outline.OutlineEffect;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.punch.PunchEffect;
import juicebench.scenes.stack.effect.recolor.RecolorEffect;
import juicebench.scenes.stack.effect.ring.RingEffect;
import juicebench.scenes.stack.effect.shader.ShaderEffect;
import juicebench.scenes.stack.effect.shake.ShakeEffect;
import juicebench.scenes.stack.effect.slowmotion.SlowMotionEffect;
import juicebench.scenes.stack.effect.sound.SoundEffect;
import juicebench.scenes.stack.effect.squash.SquashEffect;
import juicebench.scenes.stack.effect.sway.SwayEffect;
import juicebench.scenes.stack.effect.tail.TailEffect;
import juicebench.scenes.stack.effect.zoom.ZoomEffect;

/** Every kind of effect, in the order of the gallery. */
public final class Effects {
    public static final List<Effect> ALL = List.of(
            new HitStopEffect(),
            new SlowMotionEffect(),
            new AnimationEffect(),
            new SquashEffect(),
            new PunchEffect(),
            new KnockbackEffect(),
            new FlashEffect(),
            new BlinkEffect(),
            new OutlineEffect(),
            new RecolorEffect(),
            new SwayEffect(),
            new GlowEffect(),
            new DissolveEffect(),
            ShaderEffect.NONE,
            ParticlesEffect.NONE,
            new AfterimageEffect(),
            new RingEffect(),
            new TailEffect(),
            new LagEffect(),
            SoundEffect.NONE,
            new ShakeEffect(),
            new KickEffect(),
            new ZoomEffect());

    private static final Map<String, Effect> BY_TYPE =
            ALL.stream().collect(Collectors.toMap(effect -> effect.about().type(), Function.identity()));

    private Effects() {}

    public static Optional<Effect> find(String type) {
        return Optional.ofNullable(BY_TYPE.get(type));
    }

    public static List<String> types() {
        return ALL.stream().map(effect -> effect.about().type()).toList();
    }

    public static List<EffectChoice> choices() {
        return ALL.stream().flatMap(effect -> effect.choices().stream()).toList();
    }
}
