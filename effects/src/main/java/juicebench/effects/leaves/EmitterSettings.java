package juicebench.effects.leaves;

import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;

/**
 * How a tree sheds leaves, in the terms of Godot 3's Particles2D. Distances are pixels with y down, and times seconds.
 *
 * @param amount how many leaves are in the air
 * @param lifetime how long each lives
 * @param preprocess how long the emitter has already run when it starts
 * @param launch how a leaf sets out
 * @param look how a leaf turns, shrinks and is coloured
 * @param air what acts on a leaf in flight
 */
public record EmitterSettings(int amount, double lifetime, double preprocess, Launch launch, Look look, Air air) {
    public EmitterSettings {
        if (amount < 0 || !(lifetime > 0) || !(preprocess >= 0)) {
            throw new IllegalArgumentException(
                    "An emitter needs a lifetime above 0, and no negative amount or preprocess");
        }
    }

    /** A value, and how much of it is left to chance, 0..1. */
    public record Varied(double value, double randomness) {}

    /**
     * How a leaf sets out.
     *
     * @param extentX half the width of the box that leaves are born in
     * @param extentY half its height
     * @param direction degrees clockwise from +x
     * @param spread the most that a heading differs from the direction, in degrees
     * @param speed pixels a second; randomness only slows
     */
    public record Launch(double extentX, double extentY, double direction, double spread, Varied speed) {}

    /**
     * How a leaf turns, shrinks and is coloured.
     *
     * @param angle degrees anticlockwise at birth; randomness only lessens it
     * @param spin degrees anticlockwise a second; full randomness turns either way
     * @param scale a factor; randomness pulls it towards 1
     * @param scaleCurve a further factor over the leaf's life
     * @param colours the tint over the leaf's life
     */
    public record Look(Varied angle, Varied spin, Varied scale, CubicCurve scaleCurve, ColourRamp colours) {}

    /**
     * What acts on a leaf in flight. Gusts and flutter are not in Godot.
     *
     * @param gravityX pixels a second squared, to the right
     * @param gravityY the same, downwards
     * @param gust the extra speed along the direction at a gust's peak, in pixels a second
     * @param gustPeriod seconds from one gust to the next
     * @param flutter how far a leaf swings across its heading, in pixels
     * @param flutterRate swings a second
     */
    public record Air(
            double gravityX, double gravityY, double gust, double gustPeriod, double flutter, double flutterRate) {
        public static final Air STILL = new Air(0, 0, 0, 1, 0, 1);

        public Air {
            if (!(gustPeriod > 0)) {
                throw new IllegalArgumentException("gustPeriod must be above 0, not " + gustPeriod);
            }
        }
    }
}
