package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.List;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.player.Vector3;
import juicebench.effects.squash.Squash;
import juicebench.effects.squash.SquashSpring;
import juicebench.scenes.param.Range;

/** The courier's animation, which follows the body and never moves it. */
public final class CourierAnimation {
    static final int PUFF_TICKS = 24;

    private static final double STRIDE = 2.1;
    private static final int TICKS_BEFORE_A_GLANCE = 20;
    private static final double FURTHEST_GLANCE = 70;

    /** Dust from a footfall or a landing. */
    public record Puff(Vector3 from, Vector3 drift, double size, int born) {}

    public final List<Puff> puffs = new ArrayList<>();

    private final long seed;
    private final SquashSpring spring = new SquashSpring(520, 22);
    private int tick;
    private double strides;
    private double pace;
    private double aloft;

    private double glance;
    private double fallSpeed;
    private int idleTicks = TICKS_BEFORE_A_GLANCE;

    CourierAnimation(long seed) {
        this.seed = seed;
    }

    void step(Player player, double cameraYaw) {
        tick++;
        double speed = player.walk().length();
        int footfalls = (int) (2 * strides);
        strides += speed * TICK / STRIDE;
        pace += (Math.signum(speed) - pace) * Easing.share(0.06);
        aloft += ((player.isGrounded() ? 0 : 1) - aloft) * Easing.share(0.05);
        idleTicks = speed > 0 ? 0 : idleTicks + 1;
        double toCamera = Math.IEEEremainder(cameraYaw - Controller.yawOf(player.body()), 360);
        double wanted =
                idleTicks < TICKS_BEFORE_A_GLANCE ? 0 : new Range(-FURTHEST_GLANCE, FURTHEST_GLANCE).clamp(toCamera);
        glance += (wanted - glance) * Easing.share(0.1);

        puffs.removeIf(puff -> age(puff) >= 1);
        player.floor().ifPresent(floor -> {
            if (fallSpeed > 3) {
                land(floor.point());
            } else if ((int) (2 * strides) > footfalls) {
                puffs.add(new Puff(floor.point(), player.walk().times(-0.05).withY(0.3), 0.15, tick));
            }
        });
        fallSpeed = player.isGrounded() ? 0 : -player.velocity().y();
        double stretch = Math.min(0.14, Math.abs(fallSpeed) / 70);
        spring.step(-stretch, TICK);
    }

    private void land(Vector3 at) {
        spring.kick(Math.min(11, 0.9 * fallSpeed));
        for (int i = 0; i < 6; i++) {
            Vector3 outwards = Coordinates.direction(60 * (i + WhiteNoise.unit(seed, tick)), 12);
            puffs.add(new Puff(at.plus(outwards.times(0.3)), outwards.times(0.7), i % 2 == 0 ? 0.2 : 0.14, tick));
        }
    }

    /** From 0 to 1. */
    public double age(Puff puff) {
        return (double) (tick - puff.born()) / PUFF_TICKS;
    }

    /** How far the left leg is forward, from -1 to 1. */
    public double swing() {
        return pace * (1 - aloft) * StrictMath.sin(2 * Math.PI * strides) + 0.7 * aloft;
    }

    /** In metres, with each footfall or breath. */
    public double bob() {
        return 0.07 * pace * Math.abs(StrictMath.sin(2 * Math.PI * strides)) + 0.012 * StrictMath.sin(tick / 20.0);
    }

    /** From 0 when standing to 1 when walking. */
    public double pace() {
        return pace;
    }

    /** From 0 on the ground to 1 in the air. */
    public double aloft() {
        return aloft;
    }

    /** Along its height. */
    public Squash squash() {
        return spring.squash();
    }

    /** The degrees that the head is turned, to look at the viewer. */
    public double glance() {
        return glance;
    }

    /** Once in every three seconds, at a random moment. */
    public boolean blinks() {
        int since = tick % 180 - 30 - (int) (140 * WhiteNoise.unit(seed, -1 - tick / 180));
        return since >= 0 && since < 7;
    }
}
