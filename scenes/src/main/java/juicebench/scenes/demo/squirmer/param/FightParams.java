package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import java.util.Locale;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;

/** The balance of the fight. */
public final class FightParams {
    public static final CountParam START_PHASE = in("Fight", "start_phase")
            .help("Begins in this phase, with the earlier phases' segments already gone.")
            .count(1, 1, 3);
    public static final CountParam SHIP_HEALTH = in("Fight", "ship.health")
            .label("Ship health")
            .help("How many hits end the ship. It gets two back with each new phase.")
            .count(6, 1, 12);
    public static final ScalarParam SHIP_SPEED = in("Fight", "ship.speed")
            .label("Ship speed")
            .unit("px/s")
            .help("How fast the ship flies.")
            .scalar(165)
            .slider(40, 400);
    public static final ScalarParam FIRE_RATE = in("Fight", "ship.fire_rate")
            .unit("1/s")
            .help("Shots a second, while the button is held.")
            .scalar(8)
            .slider(1, 30);
    public static final CountParam TAIL_HEALTH = in("Fight", "tail.health")
            .label("Tail health")
            .help("How many shots destroy one segment.")
            .count(9, 1, 50);
    public static final CountParam HEAD_HEALTH = in("Fight", "head.health")
            .label("Head health")
            .help("How many shots destroy the head, once it is all that is left.")
            .count(20, 1, 200);
    public static final ScalarParam RAGE_FROM_LOSSES = in("Fight", "rage.losses")
            .label("Rage: losses")
            .help("The share of its top speed that it gains over the loss of all its segments.")
            .scalar(0.24)
            .slider(0.01, 2);
    public static final ScalarParam RAGE_FROM_PHASE = in("Fight", "rage.phase")
            .label("Rage: phase")
            .help("The share of its top speed that it gains with each phase.")
            .scalar(0.08)
            .slider(0.01, 1);
    public static final ScalarParam CHARGE_INTERVAL = seconds(
                    "Fight", "charge.interval", "How long it prowls between charges.", 3.5)
            .slider(0.5, 12);
    public static final ScalarParam SHAKE = in("Fight", "shake.strength")
            .label("Screen shake")
            .unit("px")
            .help("The strength of the shake from the largest explosion.")
            .scalar(22)
            .slider(0, 60);

    public static final ScalarParam EGG_INTERVAL = seconds(
                    "Attacks", "egg.interval", "The time between eggs, in phase 1.", 1.6)
            .slider(0.2, 8);
    public static final ScalarParam EGG_FUSE = seconds("Attacks", "egg.fuse", "How long an egg takes to hatch.", 1.7)
            .slider(0.2, 6);
    public static final ScalarParam MINI_SPEED = in("Attacks", "mini.speed")
            .label("Mini speed")
            .unit("px/s")
            .help("How fast a mini-worm swims at the ship.")
            .scalar(140)
            .slider(30, 400);
    public static final CountParam JAWS = in("Attacks", "jaw.count")
            .label("Jaws")
            .help("How many it grows in phase 2.")
            .count(2, 1, 6);
    public static final ScalarParam JAW_SIZE = in("Attacks", "jaw.size")
            .label("Jaw size")
            .unit("x")
            .help("A larger jaw bites wider, and blocks more.")
            .scalar(1)
            .slider(0.5, 2);
    public static final ScalarParam JAW_REACH = in("Attacks", "jaw.reach")
            .label("Jaw reach")
            .unit("px")
            .help("The length of a stalk.")
            .scalar(104)
            .slider(40, 220);
    public static final ScalarParam JAW_INTERVAL = seconds(
                    "Attacks", "jaw.interval", "How long a jaw guards between bites.", 2.4)
            .slider(0.3, 8);
    public static final ScalarParam FRENZY = in("Attacks", "jaw.frenzy")
            .label("Jaw frenzy")
            .unit("x")
            .help("Multiplies the jaws' size, reach and rate of attack in phase 3.")
            .scalar(1.25)
            .slider(1, 2);
    public static final CountParam LASERS = in("Attacks", "laser.count")
            .label("Lasers")
            .help("How many beams fan out of the mouth, in phase 3.")
            .count(3, 1, 7);
    public static final ScalarParam LASER_INTERVAL = seconds(
                    "Attacks", "laser.interval", "The time between volleys.", 2.8)
            .slider(0.3, 12);
    public static final ScalarParam LASER_WARNING = seconds(
                    "Attacks", "laser.warning", "How long a beam shows as a harmless line first.", 0.9)
            .slider(0.1, 3);

    public static final List<Param<?>> ALL = List.of(
            START_PHASE,
            SHIP_HEALTH,
            SHIP_SPEED,
            FIRE_RATE,
            TAIL_HEALTH,
            HEAD_HEALTH,
            RAGE_FROM_LOSSES,
            RAGE_FROM_PHASE,
            CHARGE_INTERVAL,
            SHAKE,
            EGG_INTERVAL,
            EGG_FUSE,
            MINI_SPEED,
            JAWS,
            JAW_SIZE,
            JAW_REACH,
            JAW_INTERVAL,
            FRENZY,
            LASERS,
            LASER_INTERVAL,
            LASER_WARNING);

    private FightParams() {}

    private static ParamInfo in(String group, String key) {
        return Param.in(group, key).when(WormParams.FIGHTS);
    }

    private static ScalarParam seconds(String group, String key, String help, double initial) {
        String label =
                key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('.', ' ');
        return in(group, key).label(label).unit("s").help(help).scalar(initial);
    }
}
