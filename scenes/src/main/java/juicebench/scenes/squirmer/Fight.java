package juicebench.scenes.squirmer;

import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.contract.Cue;
import juicebench.scenes.contract.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The rules of one fight: damage, phases, speed, and who wins. */
final class Fight {
    private static final int FLASH_TICKS = 4;
    static final int PHASES = 3;
    /** From the last hit on the head until it blows up. */
    static final int THROES = 96;

    enum Outcome {
        OPEN,
        WON,
        LOST
    }

    final Worm worm;
    final Boss boss;
    final Ship ship = new Ship();
    final List<Bolt> bolts = new ArrayList<>();

    private final Feedback feedback;
    private final int fullLength;
    private final int startPhase;
    private Outcome outcome = Outcome.OPEN;
    private int phase;
    private int tailDamage;
    private int blocked;
    private int tick;
    private int phaseBegan;
    private int ended;
    private int lastTailHit = Integer.MIN_VALUE / 2;

    Fight(long seed, Values values, Feedback feedback) {
        this.feedback = feedback;
        fullLength = values.get(WormParams.SEGMENTS);
        startPhase = values.get(FightParams.START_PHASE);
        phase = startPhase;
        int lost = (int) Math.ceil((phase - 1.0) * fullLength / PHASES);
        worm = new Worm(fullLength - lost, values);
        boss = new Boss(seed, worm, feedback);
    }

    /** Whether it was begun with these values. With others, it has to begin again. */
    boolean suits(Values values) {
        return fullLength == values.get(WormParams.SEGMENTS) && startPhase == values.get(FightParams.START_PHASE);
    }

    void step(Input input, Values values) {
        tick++;
        if (outcome == Outcome.WON) {
            writhe(values);
        } else {
            boss.step(ship.at(), outcome == Outcome.OPEN, phase, topSpeed(values), values);
        }
        if (outcome != Outcome.LOST) {
            ship.step(input, worm.tail(), values).ifPresent(bolt -> {
                bolts.add(bolt);
                feedback.cues.add(Cue.SHOT);
            });
        }
        bolts.replaceAll(Bolt::flown);
        bolts.removeIf(bolt -> !SquirmerScene.inFrame(bolt.at().x(), bolt.at().y(), 60)
                || (outcome == Outcome.OPEN && lands(bolt.at(), values)));
        if (outcome == Outcome.OPEN) {
            endanger(values);
        }
    }

    private boolean lands(Vec shot, Values values) {
        Hits.Impact impact = Hits.strike(shot, worm, boss, values);
        switch (impact) {
            case NONE -> {}
            case JAW -> {
                blocked++;
                feedback.burst(Burst.GLANCE, shot);
            }
            case ARMOUR -> feedback.burst(Burst.GLANCE, shot);
            case BROOD -> feedback.burst(Burst.SMALL, shot);
            case TAIL -> damageTail(shot, values);
        }
        return impact != Hits.Impact.NONE;
    }

    private void damageTail(Vec shot, Values values) {
        tailDamage++;
        lastTailHit = tick;
        feedback.burst(Burst.WOUND, shot);
        if (tailHealth(values) > 0) {
            return;
        }
        if (segments() == 0) {
            win();
            return;
        }
        Vec severed = worm.tail();
        worm.chain.resize(segments() - 1);
        tailDamage = 0;
        int earned = Math.min(PHASES, 1 + PHASES * (fullLength - segments()) / fullLength);
        feedback.burst(earned > phase ? Burst.LARGE : Burst.MEDIUM, severed);
        if (earned > phase) {
            phase = earned;
            phaseBegan = tick;
            boss.loseBrood();
            ship.mend();
        }
    }

    private void endanger(Values values) {
        if (ship.shielded() == 0) {
            Hits.on(ship, worm, boss, values).ifPresent(from -> {
                ship.wound(from);
                feedback.burst(Burst.HURT, ship.at());
            });
        }
        if (ship.health(values) == 0) {
            end(Outcome.LOST);
            feedback.burst(Burst.WRECK, ship.at());
        }
    }

    private void win() {
        end(Outcome.WON);
        boss.loseBrood();
        boss.jaws.forEach(jaw -> feedback.burst(Burst.LARGE, jaw.at()));
        boss.jaws.clear();
    }

    private void end(Outcome how) {
        outcome = how;
        ended = tick;
    }

    /** The dying head drifts to the middle, bursting all over. */
    private void writhe(Values values) {
        int since = ticksSinceEnd();
        if (since < THROES) {
            Urge drift = new Urge(Vec.centreOf(SquirmerScene.FRAME), Urge.Gait.REAR);
            worm.step(drift, topSpeed(values), values, feedback.cues);
            if (since % 8 == 0) {
                feedback.burst(
                        since % 24 == 0 ? Burst.MEDIUM : Burst.SMALL,
                        worm.tail().plus(Vec.heading(17.2 * since).times(Worm.radius(0, values))));
            }
        } else if (since == THROES) {
            feedback.burst(Burst.BOSS, worm.tail());
        }
    }

    double topSpeed(Values values) {
        double rage = values.get(FightParams.RAGE_FROM_LOSSES) * (fullLength - segments()) / fullLength
                + values.get(FightParams.RAGE_FROM_PHASE) * (phase - 1);
        return values.get(WormParams.SPEED) * (1 + rage);
    }

    /** The shots that the tail can still take. The head is the last tail. */
    int tailHealth(Values values) {
        return Math.max(0, fullTailHealth(values) - tailDamage);
    }

    int fullTailHealth(Values values) {
        return values.get(segments() == 0 ? FightParams.HEAD_HEALTH : FightParams.TAIL_HEALTH);
    }

    int segments() {
        return worm.chain.segments();
    }

    boolean hasWorm() {
        return outcome != Outcome.WON || ticksSinceEnd() < THROES;
    }

    /** The pause keeps a last frantic click from starting another fight. */
    boolean isOver() {
        return outcome != Outcome.OPEN && ticksSinceEnd() > (outcome == Outcome.WON ? THROES : 0) + 60;
    }

    Outcome outcome() {
        return outcome;
    }

    int phase() {
        return phase;
    }

    /** How many shots the jaws have stopped. */
    int blocked() {
        return blocked;
    }

    /** How long the fight has lasted, or did. */
    int ticksFought() {
        return outcome == Outcome.OPEN ? tick : ended;
    }

    int ticksSinceEnd() {
        return tick - ticksFought();
    }

    int ticksInPhase() {
        return tick - phaseBegan;
    }

    boolean tailFlashes() {
        return tick - lastTailHit < FLASH_TICKS;
    }
}
