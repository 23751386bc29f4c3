package juicebench.scenes.demo.squirmer;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import juicebench.effects.chain.Chain;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.sim.Bolt;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Fight;
import juicebench.scenes.demo.squirmer.sim.Jaw;
import juicebench.scenes.demo.squirmer.sim.Joints;
import juicebench.scenes.demo.squirmer.sim.Laser;
import juicebench.scenes.demo.squirmer.sim.MiniWorm;
import juicebench.scenes.demo.squirmer.sim.SwimOrder;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** Plays the fight as a person does: it looks at the scene, holds arrow keys, points, and holds the button. */
final class FightAutopilot implements Take.Pilot {
    private static final List<Set<Input.Key>> MOVES = List.of(
            Set.of(),
            Set.of(Input.Key.LEFT),
            Set.of(Input.Key.RIGHT),
            Set.of(Input.Key.UP),
            Set.of(Input.Key.DOWN),
            Set.of(Input.Key.LEFT, Input.Key.UP),
            Set.of(Input.Key.LEFT, Input.Key.DOWN),
            Set.of(Input.Key.RIGHT, Input.Key.UP),
            Set.of(Input.Key.RIGHT, Input.Key.DOWN));
    private static final List<Double> SECONDS_AHEAD = List.of(0.08, 0.2, 0.36);
    private static final double SHOOTING_RANGE = 92;
    private static final double COMFORT = 30;
    private static final int MOST_SEGMENTS_WATCHED = 200;
    private static final int TICKS_ON_THE_RESULT = 330;

    private record Hazard(Vec at, Vec velocity, double radius) {}

    @Override
    public Input steer(int tick, Simulation simulation) {
        SquirmerSimulation run = (SquirmerSimulation) simulation;
        return run.fight()
                .filter(fight -> fight.outcome() == Fight.Outcome.OPEN)
                .map(fight -> play(fight))
                .orElse(Input.NONE);
    }

    @Override
    public boolean hasFinished(Simulation simulation) {
        return ((SquirmerSimulation) simulation)
                .fight()
                .filter(fight -> fight.ticksSinceEnd() > TICKS_ON_THE_RESULT)
                .isPresent();
    }

    private static Input play(Fight fight) {
        List<Hazard> hazards = hazards(fight);
        Set<Input.Key> held = EnumSet.of(Input.Key.HOVER, Input.Key.POINTER);
        held.addAll(Collections.min(MOVES, Comparator.comparingDouble(move -> cost(move, fight, hazards))));
        return new Input(held, Set.of(), aim(fight));
    }

    /** It judges sizes and its own speed by the defaults, as a person who had practised on them would. */
    private static List<Hazard> hazards(Fight fight) {
        List<Hazard> hazards = new ArrayList<>();
        Worm worm = fight.worm;
        double headroom = fight.boss.gait() == SwimOrder.Gait.CRUISE ? 8 : 16;
        hazards.add(new Hazard(worm.swimmer.at(), worm.swimmer.velocity(), Worm.radius(0, Values.NONE) + headroom));
        for (int joint = 2; joint <= Math.min(MOST_SEGMENTS_WATCHED, worm.chain.segments()); joint += 2) {
            hazards.add(new Hazard(Joints.at(worm.chain, joint), Vec.ZERO, Worm.radius(1, Values.NONE)));
        }
        fight.boss.minis.forEach(mini -> hazards.add(new Hazard(mini.at(), mini.swimmer.velocity(), MiniWorm.RADIUS)));
        for (Jaw jaw : fight.boss.jaws) {
            Vec lunge = Vec.heading(jaw.placement(Values.NONE).degrees()).times(jaw.move() == Jaw.Move.GUARD ? 0 : 220);
            hazards.add(new Hazard(jaw.at(), worm.swimmer.velocity().plus(lunge), jaw.radius(Values.NONE)));
        }
        return hazards;
    }

    private static double cost(Set<Input.Key> move, Fight fight, List<Hazard> hazards) {
        Vec velocity = new Input(move, Set.of(), Vec.ZERO).arrows().atMost(1).times(FightParams.SHIP_SPEED.initial());
        // Changing course costs a little, or it would dither.
        double cost = velocity.distanceTo(fight.ship.velocity()) / 2500;
        Vec perch = perch(fight);
        for (double ahead : SECONDS_AHEAD) {
            Vec at = CavernBounds.keptInside(fight.ship.at().plus(velocity.times(ahead)), 8);
            cost += at.distanceTo(perch) / 420 + at.distanceTo(CavernBounds.keptInside(at, 34)) / 90;
            for (Hazard hazard : hazards) {
                cost += dread(
                        at.distanceTo(hazard.at().plus(hazard.velocity().times(ahead))) - hazard.radius(), COMFORT);
            }
            for (Laser laser : fight.boss.lasers) {
                cost += laser.isLocked() ? dread(at.distanceTo(laser.nearest(at)) - Laser.HALF_WIDTH, 14) : 0;
            }
        }
        return cost;
    }

    private static double dread(double clearance, double comfort) {
        double closeness = Math.max(0, 1 - clearance / comfort);
        return closeness * closeness;
    }

    /** Behind the tail, where the body is not in the way. */
    private static Vec perch(Fight fight) {
        Chain chain = fight.worm.chain;
        double forwards =
                chain.segments() == 0 ? fight.worm.swimmer.heading() : Joints.degrees(chain, chain.segments());
        double range = SHOOTING_RANGE * (chain.segments() < 6 ? 1.5 : 1);
        return CavernBounds.keptInside(
                fight.worm.tail().minus(Vec.heading(forwards).times(range)), 24);
    }

    /** At a mini-worm that is close, or else ahead of the tail. */
    private static Vec aim(Fight fight) {
        Vec ship = fight.ship.at();
        Chain chain = fight.worm.chain;
        Vec tailVelocity = chain.segments() == 0
                ? fight.worm.swimmer.velocity()
                : new Vec(chain.momentumX(chain.segments()), chain.momentumY(chain.segments())).times(1 / TICK);
        Hazard target = fight.boss.minis.stream()
                .filter(mini -> mini.at().distanceTo(ship) < 70)
                .findFirst()
                .map(mini -> new Hazard(mini.at(), mini.swimmer.velocity(), MiniWorm.RADIUS))
                .orElse(new Hazard(fight.worm.tail(), tailVelocity, 0));
        Vec lead = target.velocity().times(target.at().distanceTo(ship) / Bolt.SPEED);
        return CavernBounds.keptInside(target.at().plus(lead), 0);
    }
}
