package juicebench.scenes.demo.squirmer.sim;

import juicebench.scenes.demo.squirmer.sound.WormSound;
import org.jspecify.annotations.Nullable;

/** Something that is seen, felt and heard at one spot. */
public enum Burst {
    /** A shot that does no harm. */
    GLANCE(10, 0, null),
    WOUND(14, 0.06, WormSound.HIT),
    SPIT(16, 0, WormSound.EGG_FIRED),
    HATCH(22, 0, WormSound.EGG_HATCHED),
    SMALL(22, 0.12, WormSound.HIT),
    MEDIUM(40, 0.3, WormSound.EXPLOSION),
    LARGE(56, 0.6, WormSound.EXPLOSION),
    HURT(26, 0.55, WormSound.EXPLOSION),
    WRECK(56, 0.8, WormSound.EXPLOSION),
    BOSS(130, 0.6, WormSound.EXPLOSION);

    public final int ticks;
    /** Its share of the strongest shake. */
    final double shake;

    final @Nullable WormSound sound;

    Burst(int ticks, double shake, @Nullable WormSound sound) {
        this.ticks = ticks;
        this.shake = shake;
        this.sound = sound;
    }
}
