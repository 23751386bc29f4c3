package juicebench.scenes.stack.effect.tail;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.ChainSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.picture.Bitmap;

/** The squirmer's chain as a tail, a scarf or a ponytail. */
public record TailEffect() implements Effect {
    // In short steps, the chain is the same at any frame rate.
    private static final double STEPS_PER_SECOND = 240;
    private static final double STILL = 0.02;

    private static final PictureParam PICTURE =
            Param.in("", "picture").help("What each joint shows.").picture(StackArt.BEAD);
    private static final ColourParam COLOR = Param.in("", "color")
            .label("Colour")
            .help("What the picture is multiplied by.")
            .colour(0xffe8485c);
    private static final VectorParam ANCHOR = Param.in("", "anchor")
            .unit("px")
            .help("Where it hangs, from the middle of the body.")
            .vector(-6, 0)
            .slider(-60, 60)
            .limits(-4000, 4000);
    private static final ScalarParam ANGLE = Param.in("", "angle")
            .unit("°")
            .help("Which way it points at rest, clockwise from the right.")
            .scalar(150)
            .slider(-180, 180)
            .limits(-360, 360);
    private static final CountParam SEGMENTS =
            Param.in("", "segments").help("How many joints it has.").count(9, 1, 32);
    private static final ScalarParam LINK = Timing.pixels(
                    "link", "The longest that a link between two joints may be.", 2.5, 20)
            .limits(0.1, 500);
    private static final ScalarParam SIZE = Timing.pixels("size", "The width of the first joint's picture.", 8, 40);
    private static final ScalarParam TAPER = Param.in("", "taper")
            .help("The share of that width which the tip has lost.")
            .scalar(0.5);
    private static final ScalarParam MOMENTUM = Param.in("", "momentum")
            .help("The share of a movement that carries over into the next 1/60 s.")
            .scalar(0.8)
            .slider(0, 0.95);
    private static final ScalarParam STIFFNESS = Param.in("", "stiffness")
            .help("The share of the way back to its rest that it goes in each 1/60 s.")
            .scalar(0.08)
            .slider(0.02, 0.5)
            .limits(0.02, 1);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "tail",
                "Tail",
                ActsOn.SURROUNDINGS,
                "A chain hangs on the subject, and each joint coasts and is then pulled after the one before. It trails in a dash and whips on a hit, with no frames to draw.",
                Chain.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(PICTURE, COLOR, ANCHOR, ANGLE, SEGMENTS, LINK, SIZE, TAPER, MOMENTUM, STIFFNESS);
    }

    @Override
    public Values suitedTo(Subject subject) {
        return Values.NONE.with(ANCHOR, new Vec(-subject.body().width() / 5, 0).rounded());
    }

    @Override
    public Optional<Values> carriedTo(Subject subject, Values values) {
        return Optional.empty();
    }

    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        node.with("picture", out.picture("tail", setup.assets().picture(PICTURE, values)));
    }

    @Override
    public EffectRun start(Setup setup) {
        return new Hanging(setup.assets());
    }

    private static final class Hanging implements EffectRun {
        private final Assets assets;
        private final Chain chain = new Chain(0, 0, 0);

        Hanging(Assets assets) {
            this.assets = assets;
        }

        @Override
        public double step(Firing firing, double delta, Pose pose) {
            return 0;
        }

        /** Its probe is how far the tip is from its rest. */
        @Override
        public OptionalDouble follow(Firing firing, double delta, Placing placing) {
            Vec head = placing.at(placing.subject().middle().plus(firing.get(ANCHOR)));
            Vec heading = Vec.heading(firing.get(ANGLE));
            Vec link = new Vec(heading.x() * placing.facing(), heading.y()).times(firing.get(LINK));
            if (chain.segments() != firing.get(SEGMENTS)) {
                chain.resize(firing.get(SEGMENTS));
                rest(head, link);
            }
            Vec from = joint(0);
            ChainSettings settings =
                    new ChainSettings(firing.get(LINK), firing.get(MOMENTUM), ChainSettings.MomentumFrom.MOVE);
            int steps = (int) Math.ceil(delta * STEPS_PER_SECOND - 0.01);
            for (int step = 1; step <= steps; step++) {
                Vec now = from.towards(head, (double) step / steps);
                double share = 1 - StrictMath.pow(1 - firing.get(STIFFNESS), 60 * delta / steps);
                chain.step(settings, now.x(), now.y(), delta / steps);
                for (int i = 1; i <= chain.segments(); i++) {
                    chain.attract(i, now.x() + i * link.x(), now.y() + i * link.y(), share);
                }
            }
            if (IntStream.rangeClosed(0, chain.segments())
                    .allMatch(i -> joint(i).distanceTo(head.plus(link.times(i))) < STILL)) {
                rest(head, link);
            }
            return OptionalDouble.of(joint(chain.segments()).distanceTo(head.plus(link.times(chain.segments()))));
        }

        @Override
        public void end() {
            chain.resize(0);
        }

        @Override
        public void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {
            Bitmap picture = assets.picture(PICTURE, firing.values());
            for (int i = inFront ? 0 : chain.segments(); i > 0; i--) {
                double width = firing.get(SIZE) * (1 - firing.get(TAPER) * (i - 1) / Math.max(1, chain.segments() - 1));
                canvas.item(picture)
                        .sampling(placing.subject().sampling())
                        .centred()
                        .at(chain.x(i), chain.y(i))
                        .scale(width / picture.width())
                        .tint(firing.get(COLOR))
                        .draw();
            }
        }

        private Vec joint(int i) {
            return new Vec(chain.x(i), chain.y(i));
        }

        private void rest(Vec head, Vec link) {
            for (int i = 0; i <= chain.segments(); i++) {
                chain.place(i, head.x() + link.x() * i, head.y() + link.y() * i);
            }
        }
    }
}
