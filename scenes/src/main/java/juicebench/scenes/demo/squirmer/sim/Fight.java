package juicebench.scenes.demo.squirmer.sim;

import java.util.ArrayList;
import java.util.List;
import juicebench.effects.flash.Flash;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The rules of one fight: damage, phases, speed, and who wins. */
public final class Fight {
    private static final Flash TAIL_FLASH = Flash.held(4);
    public static final int PHASES = 3;
    /** From the last hit on the head until it blows up. */
    public static final int THROES = 96;

    public enum Outcome {
        OPEN,
        WON,
        LOST
    }

    public final Worm worm;
    public final Boss boss;
    public final Ship ship = new Ship();
    public final List<Bolt> bolts = new ArrayList<>();

    private final BurstEffects effects;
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

    public Fight(long seed, Values values, BurstEffects effects) {
        this.effects = effects;
        fullLength = values.get(WormParams.SEGMENTS);
        startPhase = values.get(FightParams.START_PHASE);
        phase = startPhase;
        int lost = (int) Math.ceil((phase - 1.0) * fullLength / PHASES);
        worm = new Worm(fullLength - lost, values);
        boss = new Boss(seed, worm, effects);
    }

    /** Whether it was begun with these values. With others, it has to begin again. */
    public boolean suits(Values values) {
        return fullLength == values.get(WormParams.SEGMENTS) && startPhase == values.get(FightParams.START_PHASE);
    }

    public void step(Input input, Values values) {
        tick++;
        if (outcome == Outcome.WON) {
            writhe(values);
        } else {
            boss.step(ship.at(), outcome == Outcome.OPEN, phase, topSpeed(values), values);
        }
        if (outcome != Outcome.LOST) {
            ship.step(input, worm.tail(), values).ifPresent(bolt -> {
                bolts.add(bolt);
                effects.sounds.add(WormSound.SHOT);
            });
        }
        bolts.replaceAll(Bolt::flown);
        bolts.removeIf(bolt -> !CavernBounds.inFrame(bolt.at().x(), bolt.at().y(), 60)
                || (outcome == Outcome.OPEN && lands(bolt.at(), values)));
        if (outcome == Outcome.OPEN) {
            endanger(values);
        }
    }

    private boolean lands(Vec shot, Values values) {
        HitTests.Impact impact = HitTests.strike(shot, worm, boss, values);
        switch (impact) {
            case NONE -> {}
            case JAW -> {
                blocked++;
                effects.burst(Burst.GLANCE, shot);
            }
            case ARMOUR -> effects.burst(Burst.GLANCE, shot);
            case BROOD -> effects.burst(Burst.SMALL, shot);
            case TAIL -> damageTail(shot, values);
        }
        return impact != HitTests.Impact.NONE;
    }

    private void damageTail(Vec shot, Values values) {
        tailDamage++;
        lastTailHit = tick;
        effects.burst(Burst.WOUND, shot);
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
        effects.burst(earned > phase ? Burst.LARGE : Burst.MEDIUM, severed);
        if (earned > phase) {
            phase = earned;
            phaseBegan = tick;
            boss.loseBrood();
            ship.mend();
        }
    }

    private void endanger(Values values) {
        if (ship.shielded() == 0) {
            HitTests.on(ship, worm, boss, values).ifPresent(from -> {
                ship.wound(from);
                effects.burst(Burst.HURT, ship.at());
            });
        }
        if (ship.health(values) == 0) {
            end(Outcome.LOST);
            effects.burst(Burst.WRECK, ship.at());
        }
    }

    private void win() {
        end(Outcome.WON);
        boss.loseBrood();
        boss.jaws.forEach(jaw -> effects.burst(Burst.LARGE, jaw.at()));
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
            SwimOrder drift = new SwimOrder(Vec.centreOf(CavernBounds.FRAME), SwimOrder.Gait.REAR);
            worm.step(drift, topSpeed(values), values, effects.sounds);
            if (since % 8 == 0) {
                effects.burst(
                        since % 24 == 0 ? Burst.MEDIUM : Burst.SMALL,
                        worm.tail().plus(Vec.heading(17.2 * since).times(Worm.radius(0, values))));
            }
        } else if (since == THROES) {
            effects.burst(Burst.BOSS, worm.tail());
        }
    }

    public double topSpeed(Values values) {
        double rage = values.get(FightParams.RAGE_FROM_LOSSES) * (fullLength - segments()) / fullLength
                + values.get(FightParams.RAGE_FROM_PHASE) * (phase - 1);
        return values.get(WormParams.SPEED) * (1 + rage);
    }

    /** The shots that the tail can still take. The head is the last tail. */
    public int tailHealth(Values values) {
        return Math.max(0, fullTailHealth(values) - tailDamage);
    }

    public int fullTailHealth(Values values) {
        return values.get(segments() == 0 ? FightParams.HEAD_HEALTH : FightParams.TAIL_HEALTH);
    }

    public int segments() {
        return worm.chain.segments();
    }

    public boolean hasWorm() {
        return outcome != Outcome.WON || ticksSinceEnd() < THROES;
    }

    /** The pause keeps a last frantic click from starting another fight. */
    public boolean isOver() {
        return outcome != Outcome.OPEN && ticksSinceEnd() > (outcome == Outcome.WON ? THROES : 0) + 60;
    }

    public Outcome outcome() {
        return outcome;
    }

    public int phase() {
        return phase;
    }

    /** How many shots the jaws have stopped. */
    public int blocked() {
        return blocked;
    }

    /** How long the fight has lasted, or did. */
    public int ticksFought() {
        return outcome == Outcome.OPEN ? tick : ended;
    }

    public int ticksSinceEnd() {
        return tick - ticksFought();
    }

    public int ticksInPhase() {
        return tick - phaseBegan;
    }

    public boolean tailFlashes() {
        return TAIL_FLASH.at(tick - lastTailHit) > 0;
    }
}
