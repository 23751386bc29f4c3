package juicebench.effects.leaves;

import java.util.Objects;
import juicebench.effects.noise.WhiteNoise;

/**
 * Flying leaves, by the rules of Godot's particles. One leaf is born every lifetime / amount seconds, and each is born
 * again as it dies, with fresh random numbers. A leaf's place follows from its age alone, so nothing is stored per leaf,
 * a step costs the same for any amount, and a change of settings shows at once.
 */
public final class LeafEmitter {
    // Godot moves a leaf on the frame of its birth, but starts to age it on the next. This is that frame at 60 Hz.
    private static final double FIRST_FRAME = 1.0 / 60;
    // Summed steps fall a hair to either side of a birth that is due exactly on one.
    private static final double ROUNDING = 1e-9;

    private enum Dice {
        X(0),
        Y(1),
        HEADING(2),
        SPEED(3),
        ANGLE(4),
        SPIN(5),
        SCALE(6),
        FLUTTER(7);

        private final int index;

        Dice(int index) {
            this.index = index;
        }

        double roll(long life) {
            return WhiteNoise.unit(life, index);
        }

        double rollSigned(long life) {
            return WhiteNoise.signed(life, index);
        }
    }

    private final long seed;
    private double lifetimes;
    private double seconds;

    public LeafEmitter(long seed) {
        this.seed = seed;
    }

    /** Advances by {@code delta} seconds. */
    public void step(EmitterSettings settings, double delta) {
        lifetimes += delta / settings.lifetime();
        seconds += delta;
    }

    /** How many leaves are in the air. They have the indices from 0 up. */
    public int alive(EmitterSettings settings) {
        return (int) Math.max(0, Math.min(settings.amount(), Math.ceil(clock(settings) * settings.amount())));
    }

    /** The leaf at an {@code index} below {@link #alive}. */
    public Leaf leaf(EmitterSettings settings, int index) {
        return leaf(settings, index, 0);
    }

    /** For a loop: a leaf draws the same random numbers again after {@code repeatAfter} lives, or never if that is 0. */
    public Leaf leaf(EmitterSettings settings, int index, int repeatAfter) {
        Objects.checkIndex(index, alive(settings));
        double sinceFirstBirth = clock(settings) - (double) index / settings.amount();
        long rebirths = (long) sinceFirstBirth;
        long life =
                WhiteNoise.branch(WhiteNoise.branch(seed, index), repeatAfter > 0 ? rebirths % repeatAfter : rebirths);
        double flown = (sinceFirstBirth - rebirths + ROUNDING) * settings.lifetime();
        double age = Math.max(0, flown - FIRST_FRAME);

        EmitterSettings.Launch launch = settings.launch();
        double heading = Math.toRadians(launch.direction() + launch.spread() * Dice.HEADING.rollSigned(life));
        double along = flown * vary(launch.speed(), Dice.SPEED.roll(life));

        EmitterSettings.Air air = settings.air();
        along += blown(air, seconds + settings.preprocess(), flown);
        double across = flutter(air, Dice.FLUTTER.roll(life), flown);
        // The sum of Godot's steps, each of which speeds the leaf up before it moves it.
        double fall = age * (age + FIRST_FRAME) / 2;
        double cos = StrictMath.cos(heading);
        double sin = StrictMath.sin(heading);
        double x = launch.extentX() * Dice.X.rollSigned(life) + along * cos - across * sin + air.gravityX() * fall;
        double y = launch.extentY() * Dice.Y.rollSigned(life) + along * sin + across * cos + air.gravityY() * fall;

        EmitterSettings.Look look = settings.look();
        double angle = vary(look.angle(), Dice.ANGLE.roll(life)) + age * vary(look.spin(), Dice.SPIN.rollSigned(life));
        double size = look.scale().value();
        size += (1 - size) * look.scale().randomness() * Dice.SCALE.roll(life);
        double lived = age / settings.lifetime();
        return new Leaf(
                x,
                y,
                angle,
                Math.max(0, size * look.scaleCurve().at(lived)),
                look.colours().at(lived));
    }

    private double clock(EmitterSettings settings) {
        return lifetimes + settings.preprocess() / settings.lifetime() - ROUNDING;
    }

    private static double vary(EmitterSettings.Varied varied, double roll) {
        return varied.value() * (1 - varied.randomness() + varied.randomness() * roll);
    }

    /** The wind's speed swells as (1 - cos) / 2, for all leaves together. This is its sum over a leaf's flight. */
    private static double blown(EmitterSettings.Air air, double now, double flown) {
        if (air.gust() == 0) {
            return 0;
        }
        double rate = 2 * Math.PI / air.gustPeriod();
        return air.gust() / 2 * (flown - (StrictMath.sin(rate * now) - StrictMath.sin(rate * (now - flown))) / rate);
    }

    private static double flutter(EmitterSettings.Air air, double phase, double flown) {
        if (air.flutter() == 0) {
            return 0;
        }
        double swings = air.flutterRate() * flown;
        // It grows over the first swing, so that the leaf still starts inside the box.
        return air.flutter() * Math.min(1, swings) * StrictMath.sin(2 * Math.PI * (swings + phase));
    }
}
