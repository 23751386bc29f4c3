package juicebench.effects.particles;

/** Which slots bear a particle in a step. Both kinds of emitter go by this rule. */
final class BirthTimes {
    static final double NOT_BORN = -1;

    private BirthTimes() {}

    /** How far a slot's birth slips, in slots. One whose turn is still ahead keeps the slip of the cycle before. */
    static float slip(ParticleSettings.Births births, int slot, int cycle, boolean isAhead) {
        if (births.randomness() == 0) {
            return 0;
        }
        int number = (isAhead ? cycle - 1 : cycle) * births.amount() + slot;
        return births.randomness() * ((ParticleDraws.hash(number) & 0xffff) / 65_536f);
    }

    /** No lower slot has its turn between these two shares of the cycle, which spares most slots the exact test. */
    static double firstDue(ParticleSettings.Births births, double before, double now) {
        return before > 0 && now > before ? slotAt(births, before) - margin(births) : 0;
    }

    /** Nor has a higher one. */
    static double lastDue(ParticleSettings.Births births, double before, double now) {
        return now > before ? slotAt(births, now) + margin(births) : births.amount();
    }

    /**
     * How long before a step's end a moment of the cycle came, or {@link #NOT_BORN}.
     *
     * @param now below {@code before} if the step went past the cycle's end
     * @param anotherCycle whether births go on past that end
     */
    static double since(double moment, double before, double now, double cycleLength, boolean anotherCycle) {
        if (now > before) {
            return moment >= before && moment < now ? now - moment : NOT_BORN;
        } else if (moment >= before) {
            return cycleLength - moment + now;
        }
        return anotherCycle && moment < now ? now - moment : NOT_BORN;
    }

    private static double slotAt(ParticleSettings.Births births, double share) {
        return share * births.amount() / (1.0 - births.explosiveness());
    }

    private static double margin(ParticleSettings.Births births) {
        return 1 + Math.abs(births.randomness());
    }
}
