package juicebench.scenes.stack.effect;

import java.util.List;
import java.util.Set;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;

/** The settings that say when an effect plays. Their names cannot be those of a shader's uniforms. */
public final class Timing {
    public static final String PREFIX = "effect.";
    public static final String REAL = "real";

    public static final NameParam ON = setting("on")
            .label("Event")
            .help("The event that fires it. With none, it is always on.")
            .naming(NameParam.Kind.EVENT);
    public static final ScalarParam DELAY =
            seconds(setting("delay").help("How long after the event it starts, on its own clock."), 0, 1);
    public static final ScalarParam DURATION =
            seconds(setting("duration").when(Timing::hasEvent).help("How long it shows after its event."), 0.5, 3);
    public static final ScalarParam EVERY = setting("every")
            .unit("s")
            .when(values -> !hasEvent(values))
            .help("With no event, how often it fires by itself.")
            .scalar(2)
            .slider(0.2, 6)
            .limits(0.05, 300);
    public static final ToggleParam BETWEEN = setting("between")
            .label("Between events")
            .when(Timing::hasEvent)
            .help("With an animated value, it also shows between events, with that value at its start.")
            .toggle(true);
    public static final ToggleParam MUTE =
            setting("mute").help("Switches it off.").toggle(false);
    public static final ToggleParam SOLO = setting("solo")
            .help("Switches off each effect that does not have this on.")
            .toggle(false);

    private static final ChoiceParam GAME_CLOCK = setting("clock")
            .help("Game time stops in a hit-stop and slows in slow motion. Real time goes on.")
            .choice("game", REAL);
    private static final ChoiceParam REAL_CLOCK =
            new ChoiceParam(GAME_CLOCK.info(), REAL, GAME_CLOCK.options(), List.of());

    private Timing() {}

    public static ChoiceParam clockOf(Effect effect) {
        return effect.followsRealTime() ? REAL_CLOCK : GAME_CLOCK;
    }

    /** One of an effect's own times. */
    public static ScalarParam seconds(String name, String help, double initial, double longest) {
        return seconds(Param.in("", name).help(help), initial, longest);
    }

    /** One of an effect's own distances, which a factory stack fits to the subject. */
    public static ScalarParam pixels(String name, String help, double initial, double furthest) {
        return Param.in("", name)
                .unit("px")
                .help(help)
                .scalar(initial)
                .slider(0, furthest)
                .limits(0, 2000);
    }

    /** To the nearest thousandth, and within its limits. */
    public static Values scaled(Values values, ScalarParam param, double factor) {
        return values.with(param, param.limits().clamp(Numbers.snap(values.get(param) * factor, 0.001)));
    }

    /** Whether it says how long an effect lasts. */
    public static boolean isTime(ScalarParam param) {
        return Set.of("s", "1/s", "1/s²").contains(param.info().unit());
    }

    public static boolean hasEvent(ValueLookup values) {
        return !values.get(ON).isEmpty();
    }

    private static ScalarParam seconds(ParamInfo info, double initial, double longest) {
        return info.unit("s").scalar(initial).slider(0, longest).limits(0, 60);
    }

    private static ParamInfo setting(String name) {
        return Param.in("", PREFIX + name);
    }
}
