package juicebench.scenes.stack.effect.animation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.SpriteAnimations;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;

/** One of the subject's animations, once. */
public record AnimationEffect() implements Effect {
    private static final NameParam ANIMATION = Param.in("", "animation")
            .help(
                    "Which of the subject's animations plays. With none, it is the first that the subject does not rest in.")
            .naming(NameParam.Kind.ANIMATION);
    private static final ScalarParam DURATION =
            Timing.seconds("duration", "How long its frames take in all. At 0 they keep their own times.", 0, 2);
    private static final ScalarParam HOLD = Timing.seconds("hold", "How much longer its last frame shows.", 0, 2);

    // What games call the animations that our hero has.
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "hurt", "hurt|hit|damaged?|take.?hit|get.?hit",
            "jump", "jump(ing)?",
            "dash", "dash(ing)?|roll",
            "cheer", "cheer|celebrate|win|pick.?up",
            "die", "die|dying|death|dead");

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "animation",
                "Animation",
                ActsOn.BODY,
                "It shows one of the subject's other animations once, and then goes back. The game's own animation runs on underneath, so no script of yours is disturbed.");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(ANIMATION, DURATION, HOLD);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION, HOLD);
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        return chosen(values, subject)
                .map(frames -> playing(values, frames) + values.get(HOLD))
                .orElse(0.0);
    }

    @Override
    public Values stretched(Values values, double factor, Subject subject) {
        return Effect.super.stretched(
                values.with(
                        DURATION,
                        chosen(values, subject)
                                .map(frames -> playing(values, frames))
                                .orElse(0.0)),
                factor,
                subject);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> chosen(firing.values(), setup.subject())
                .map(frames -> {
                    double share = (firing.age() + Firing.ROUNDING) / playing(firing.values(), frames);
                    pose.show(new Pose.Shown(
                            frames, frames.frameAt(Math.min(share, 1 - Firing.ROUNDING) * frames.seconds())));
                    return 1.0;
                })
                .orElse(0.0);
    }

    @Override
    public Values suitedTo(Subject subject) {
        return Values.NONE.with(ANIMATION, nameOf(Values.NONE, subject));
    }

    @Override
    public Optional<Values> carriedTo(Subject subject, Values values) {
        String names = "(?i)" + OTHER_NAMES.getOrDefault(values.get(ANIMATION), Pattern.quote(values.get(ANIMATION)));
        return subject.animations().stream()
                .filter(name -> name.matches(names))
                .findFirst()
                .map(name -> values.with(ANIMATION, name));
    }

    @Override
    public Optional<String> lack(Values values, Subject subject) {
        return chosen(values, subject).isPresent()
                ? Optional.empty()
                : Optional.of("the subject has no "
                        + (values.get(ANIMATION).isEmpty()
                                ? "other animation"
                                : "animation " + Wording.quoted(values.get(ANIMATION))));
    }

    /** The game's sprite has the pictures. For a plain sheet, the script needs their places and times. A Sprite2D that changes its sheet may be on another one, so that needs copies. */
    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        chosen(values, setup.subject()).ifPresent(frames -> {
            List<Sprite.Step> steps = frames.animation().steps();
            node.with("animation", new Variant.Text("&", frames.animation().name()))
                    .with(
                            "frames",
                            Variant.call(
                                    "PackedInt32Array",
                                    steps.stream().map(Sprite.Step::frame).toList()))
                    .with(
                            "seconds",
                            Variant.call(
                                    "PackedFloat64Array",
                                    steps.stream().map(Sprite.Step::seconds).toList()))
                    .with("frame_size", frames.size());
            if (setup.subject().node().filter(Sprite.Node::changesSheet).isPresent()) {
                IntFunction<Variant> textures = SpriteAnimations.textures(out, frames, "animation");
                List<Variant> pictures =
                        steps.stream().map(step -> textures.apply(step.frame())).toList();
                node.with("pictures", Variant.typedArray("Texture2D", pictures));
            }
        });
    }

    /** The animation that these values play. */
    public static Optional<Flipbook> chosen(Values values, Subject subject) {
        return subject.animation(nameOf(values, subject));
    }

    private static String nameOf(Values values, Subject subject) {
        return values.get(ANIMATION).isEmpty()
                ? subject.animations().stream()
                        .filter(name ->
                                !name.equals(subject.selection().animation()) && !name.equals(Selection.ALL_FRAMES))
                        .findFirst()
                        .orElse("")
                : values.get(ANIMATION);
    }

    private static double playing(Values values, Flipbook frames) {
        return values.get(DURATION) > 0 ? values.get(DURATION) : frames.seconds();
    }
}
